# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Attestation/attestationProviders
    reason: A provider holds its attestation policies and the keys that sign its tokens.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Attestation/attestationProviders/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Attestation/attestationProviders
    reason: The certificates that sign policies are given only when the provider is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/attestation/resource-manager/Microsoft.Attestation/stable/2021-06-01/attestation.json#L168
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/attestation_provider.html.markdown
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - properties.policySigningCertificates

  - resource: Microsoft.Attestation/attestationProviders
    reason: These are the private parts of a JSON web key.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/common-types/rfcs/rfc7517.json#L23
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.policySigningCertificates.keys[].d
      - properties.policySigningCertificates.keys[].dp
      - properties.policySigningCertificates.keys[].dq
      - properties.policySigningCertificates.keys[].p
      - properties.policySigningCertificates.keys[].q
      - properties.policySigningCertificates.keys[].qi
      - properties.policySigningCertificates.keys[].k
