# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AzureStackHCI/virtualHardDisks
      - Microsoft.AzureStackHCI/virtualMachineInstances
      - Microsoft.AzureStackHCI/virtualmachines
      - Microsoft.AzureStackHCI/storageContainers
      - Microsoft.AzureStackHCI/galleryImages
    reason: It is a disk or holds disks, whose contents go with it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AzureStackHCI/marketplaceGalleryImages
    reason: It holds a downloaded image, which the marketplace may no longer offer.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AzureStackHCI/clusters
      - Microsoft.AzureStackHCI/clusters/arcSettings
      - Microsoft.AzureStackHCI/clusters/deploymentSettings
      - Microsoft.AzureStackHCI/edgeDevices
    reason: It holds the registration and deployment record of hardware that runs workloads.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AzureStackHCI/clusters/updates/updateRuns
      - Microsoft.AzureStackHCI/edgeDevices/jobs
    reason: It holds the history of a run.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AzureStackHCI/clusters/arcSettings/extensions
      - Microsoft.AzureStackHCI/clusters/securitySettings
      - Microsoft.AzureStackHCI/clusters/updates
      - Microsoft.AzureStackHCI/clusters/updateSummaries
      - Microsoft.AzureStackHCI/logicalNetworks
      - Microsoft.AzureStackHCI/networkInterfaces
      - Microsoft.AzureStackHCI/networkSecurityGroups
      - Microsoft.AzureStackHCI/networkSecurityGroups/securityRules
      - Microsoft.AzureStackHCI/virtualMachineInstances/guestAgents
      - Microsoft.AzureStackHCI/virtualMachines/extensions
      - Microsoft.AzureStackHCI/virtualMachines/guestAgents
      - Microsoft.AzureStackHCI/virtualMachines/hybridIdentityMetadata
      - Microsoft.AzureStackHCI/virtualNetworks
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.AzureStackHCI/clusters/arcSettings
    reason: The service takes and returns a boolean and a list among the connectivity properties.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/stack-hci/azext_stack_hci/tests/latest/recordings/test_stack_hci_arc_setting_crud.yaml
    evidence: recording
    checked: 2026-12-26
    schema:
      properties.connectivityProperties: {type: any}

  - resource: Microsoft.AzureStackHCI/clusters/arcSettings/extensions
    reason: An extension keeps its publisher and type.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurestackhci/resource-manager/Microsoft.AzureStackHCI/StackHCI/stable/2024-04-01/extensions.json#L188
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_extension.html.markdown
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - path: properties.extensionParameters.publisher
        when: valueChanges
      - path: properties.extensionParameters.type
        when: valueChanges

  - resource: Microsoft.AzureStackHCI/clusters/arcSettings/extensions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurestackhci/resource-manager/Microsoft.AzureStackHCI/StackHCI/stable/2024-04-01/extensions.json#L188
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_extension.html.markdown
    evidence: spec
    checked: 2026-12-26
    warn:
      - properties.extensionParameters.autoUpgradeMinorVersion

  - resource: Microsoft.AzureStackHCI/clusters/arcSettings/extensions
    reason: A GET may leave out the version of the extension's handler.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/stack-hci/azext_stack_hci/tests/latest/recordings/test_stack_hci_extension_crud.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.extensionParameters.typeHandlerVersion

  - resource: Microsoft.AzureStackHCI/clusters/deploymentSettings
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_deployment_setting.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.arcNodeResourceIds
      - properties.deploymentConfiguration.version
      - properties.deploymentConfiguration.scaleUnits

  - resource: Microsoft.AzureStackHCI/logicalNetworks
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_logical_network.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.vmSwitchName
      - properties.subnets
      - properties.dhcpOptions.dnsServers

  - resource: Microsoft.AzureStackHCI/marketplaceGalleryImages
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_marketplace_gallery_image.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.hyperVGeneration
      - properties.identifier.offer
      - properties.identifier.publisher
      - properties.identifier.sku
      - properties.osType
      - properties.version.name
      - properties.containerId

  - resource: Microsoft.AzureStackHCI/networkInterfaces
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_network_interface.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.macAddress
      - properties.dnsSettings.dnsServers
      - properties.ipConfigurations[].properties.privateIPAddress
      - properties.ipConfigurations[].properties.subnet.id

  - resource: Microsoft.AzureStackHCI/storageContainers
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_storage_path.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.path

  - resource: Microsoft.AzureStackHCI/virtualHardDisks
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_virtual_hard_disk.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.blockSizeBytes
      - properties.diskFileFormat
      - properties.dynamic
      - properties.hyperVGeneration
      - properties.logicalSectorBytes
      - properties.physicalSectorBytes
      - properties.containerId

  - resource: Microsoft.AzureStackHCI/virtualHardDisks
    reason: A disk grows in place, and the service may reject a smaller size.
    links:
      - https://github.com/MicrosoftDocs/azure-stack-docs/blob/08d552463eeeb2e3225a0c5f7a8da9e17402fdf1/azure-local/manage/manage-arc-virtual-machine-resources.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_virtual_hard_disk.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.diskSizeGB, when: decreases}

  - resource: Microsoft.AzureStackHCI/clusters/deploymentSettings
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_deployment_setting.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 6h, delete: 1h}

  - resource: Microsoft.AzureStackHCI/marketplaceGalleryImages
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_marketplace_gallery_image.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 3h, update: 30m, delete: 1h}

  - resource: Microsoft.AzureStackHCI/clusters
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stack_hci_cluster.html.markdown
    evidence: provider
    warn:
      - {path: properties.aadClientId, when: valueChanges}
      - {path: properties.aadTenantId, when: valueChanges}

  - resource: Microsoft.AzureStackHCI/logicalNetworks
    reason: Name servers are asked in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurestackhci/resource-manager/Microsoft.AzureStackHCI/stable/2024-01-01/logicalNetworks.json#L318
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.dhcpOptions.dnsServers, as: ordered}

  - resource: Microsoft.AzureStackHCI/networkInterfaces
    reason: Name servers are asked in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurestackhci/resource-manager/Microsoft.AzureStackHCI/stable/2024-01-01/networkInterfaces.json#L314
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.dnsSettings.dnsServers, as: ordered}
