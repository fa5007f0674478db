# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ResourceConnector/appliances
    reason: An appliance holds the identity and keys that tie it to the machine on your premises.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ResourceConnector/appliances
    reason: The public key can be set only once.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resourceconnector/resource-manager/Microsoft.ResourceConnector/stable/2022-10-27/appliances.json#L1030
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.publicKey, when: valueChanges}

  - resource: Microsoft.ResourceConnector/appliances
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/arc_resource_bridge_appliance.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - identity.type
      - properties.infrastructureConfig.provider

  - resource: Microsoft.ResourceConnector/appliances
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/arc_resource_bridge_appliance.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h}
