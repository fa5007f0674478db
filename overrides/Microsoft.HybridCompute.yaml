# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.HybridCompute/machines
    reason: >-
      A machine has the identity that its agent signs in with, and must be connected again from the machine itself.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HybridCompute/licenses
    reason: A license is a paid commitment, and a new one is billed back to the end of support.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.HybridCompute/gateways
      - Microsoft.HybridCompute/machines/extensions
      - Microsoft.HybridCompute/machines/licenseProfiles
      - Microsoft.HybridCompute/machines/runCommands
      - Microsoft.HybridCompute/privateLinkScopes
      - Microsoft.HybridCompute/privateLinkScopes/privateEndpointConnections
      - Microsoft.HybridCompute/privateLinkScopes/scopedResources
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.HybridCompute/machines/extensions
    reason: >-
      Once an extension exists, the service may not change its publisher or its type. If it rejects or ignores the
      update, replace the extension.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/arc_machine_extension.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.publisher
      - properties.type

  - resource: Microsoft.HybridCompute/machines/extensions
    reason: Protected settings hold an extension's secrets, and a GET is not expected to return them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hybridcompute/resource-manager/Microsoft.HybridCompute/stable/2025-01-13/HybridCompute.json#L4773
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.protectedSettings
    notReturned:
      - properties.protectedSettings

  - resource: Microsoft.HybridCompute/machines/licenseProfiles
    reason: The service returns the subscription status Enable as Enabled.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/connectedmachine/azext_connectedmachine/tests/latest/recordings/test_esu_license.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - path: properties.productProfile.productFeatures[].subscriptionStatus
        aliases: [[Enable, Enabled]]

  - resource: Microsoft.HybridCompute/machines/licenseProfiles
    reason: The service enrols a subscribed Windows Server in management by Azure Arc.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/connectedmachine/azext_connectedmachine/tests/latest/recordings/test_esu_license.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.productProfile.productFeatures, item: {name: WindowsServerAzureArcMgmt}}

  - resource: Microsoft.HybridCompute/machines/runCommands
    reason: Protected parameters are a script's secrets, and a GET is not expected to return them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hybridcompute/resource-manager/Microsoft.HybridCompute/stable/2025-01-13/HybridCompute.json#L5559
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.protectedParameters[].value
    notReturned:
      - properties.protectedParameters

  - resource: Microsoft.HybridCompute/settings
    reason: The settings exist for as long as their machine, and a GET returns the gateway that they name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hybridcompute/resource-manager/Microsoft.HybridCompute/stable/2025-01-13/HybridCompute.json#L2802
    evidence: spec
    delete: restore

  - resource: Microsoft.HybridCompute/machines
    reason: >-
      The service may not change a machine's kind after creation. If it rejects or ignores the update, replace the
      machine.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/arc_machine.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - kind
