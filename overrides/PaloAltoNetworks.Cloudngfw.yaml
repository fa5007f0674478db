# yaml-language-server: $schema=schema.json
overrides:
  - resource: PaloAltoNetworks.Cloudngfw/firewalls
    reason: A firewall holds its marketplace subscription and its registration with the vendor.
    evidence: inference
    holdsData: true

  - resource:
      - PaloAltoNetworks.Cloudngfw/globalRulestacks
      - PaloAltoNetworks.Cloudngfw/localRulestacks
    reason: A rulestack holds the rules that were committed to it, and their history.
    evidence: inference
    holdsData: true

  - resource:
      - PaloAltoNetworks.Cloudngfw/globalRulestacks/certificates
      - PaloAltoNetworks.Cloudngfw/localRulestacks/certificates
    reason: It can hold a self-signed certificate that the service made, and that clients trust.
    evidence: inference
    holdsData: true

  - resource:
      - PaloAltoNetworks.Cloudngfw/globalRulestacks/fqdnlists
      - PaloAltoNetworks.Cloudngfw/globalRulestacks/postRules
      - PaloAltoNetworks.Cloudngfw/globalRulestacks/prefixlists
      - PaloAltoNetworks.Cloudngfw/globalRulestacks/preRules
      - PaloAltoNetworks.Cloudngfw/localRulestacks/fqdnlists
      - PaloAltoNetworks.Cloudngfw/localRulestacks/localRules
      - PaloAltoNetworks.Cloudngfw/localRulestacks/prefixlists
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: PaloAltoNetworks.Cloudngfw/firewalls
    reason: A firewall cannot move between a virtual network and a virtual WAN.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/paloaltonetworks/resource-manager/PaloAltoNetworks.Cloudngfw/stable/2023-09-01/PaloAltoNetworks.Cloudngfw.json#L6078
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.networkProfile.networkType

  - resource: PaloAltoNetworks.Cloudngfw/firewalls
    reason: >-
      The service may reject or ignore a change of the marketplace offer, the hub or the appliance. If it does, the
      change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/palo_alto_next_generation_firewall_virtual_hub_local_rulestack.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.marketplaceDetails.offerId
      - properties.networkProfile.vwanConfiguration.networkVirtualApplianceId
      - properties.networkProfile.vwanConfiguration.vHub.resourceId

  - resource: PaloAltoNetworks.Cloudngfw/localRulestacks/certificates
    reason: The service may reject or ignore a change of the source. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/palo_alto_local_rulestack_certificate.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.certificateSelfSigned
      - properties.certificateSignerResourceId

  - resource: PaloAltoNetworks.Cloudngfw/firewalls
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/palo_alto_next_generation_firewall_virtual_hub_local_rulestack.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/palo_alto_next_generation_firewall_virtual_network_panorama.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 3h, update: 3h, delete: 3h}

  - resource: PaloAltoNetworks.Cloudngfw/localRulestacks
    reason: The service gives the rulestack a new tag with each write.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/palo-alto-networks/azext_palo_alto_networks/tests/latest/recordings/test_palo_alto_networks_cloudngfw_local_rulestack.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - properties.panEtag
