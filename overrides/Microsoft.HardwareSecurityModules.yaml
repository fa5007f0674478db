# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.HardwareSecurityModules/dedicatedHSMs
      - Microsoft.HardwareSecurityModules/cloudHsmClusters
    reason: An HSM holds its keys, and what a lost key encrypted cannot be read.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HardwareSecurityModules/cloudHsmClusters/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.HardwareSecurityModules/dedicatedHSMs
    reason: >-
      Once an HSM exists, the service may not change its SKU, place or network. If it rejects or ignores the update,
      replace the HSM.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/dedicated_hardware_security_module.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: sku.name
        when: valueChanges
      - path: properties.stampId
        when: valueChanges
      - zones
      - path: properties.networkProfile.subnet.id
        when: valueChanges
      - path: properties.managementNetworkProfile.subnet.id
        when: valueChanges
      - properties.networkProfile.networkInterfaces
      - properties.managementNetworkProfile.networkInterfaces
