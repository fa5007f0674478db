# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ScVmm/virtualMachineInstances
      - Microsoft.ScVmm/virtualMachines
    reason: A machine holds what was written to its disks.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ScVmm/availabilitySets
      - Microsoft.ScVmm/clouds
      - Microsoft.ScVmm/virtualMachineInstances/guestAgents
      - Microsoft.ScVmm/virtualMachines/extensions
      - Microsoft.ScVmm/virtualMachines/guestAgents
      - Microsoft.ScVmm/virtualMachines/hybridIdentityMetadata
      - Microsoft.ScVmm/virtualMachineTemplates
      - Microsoft.ScVmm/virtualNetworks
      - Microsoft.ScVmm/vmmServers
      - Microsoft.ScVmm/vmmServers/inventoryItems
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ScVmm/availabilitySets
    reason: The service may reject or ignore a change of the server. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_availability_set.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.vmmServerId

  - resource:
      - Microsoft.ScVmm/clouds
      - Microsoft.ScVmm/virtualMachineTemplates
      - Microsoft.ScVmm/virtualNetworks
    reason: >-
      The service may reject or ignore a change of the inventory item that the resource stands for. If it does, the
      change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_cloud.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_virtual_machine_template.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_virtual_network.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.inventoryItemId

  - resource: Microsoft.ScVmm/virtualMachineInstances
    reason: The administrator's password is set when the machine is created. Change it inside the guest.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/scvmm/resource-manager/Microsoft.ScVmm/stable/2025-03-13/scvmm.json#L220
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_virtual_machine_instance.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.osProfile.adminPassword
        when: valueChanges

  - resource: Microsoft.ScVmm/virtualMachineInstances/guestAgents
    reason: >-
      The service may reject or ignore a change of the credentials or the provisioning action. If it does, the change
      takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_virtual_machine_instance_guest_agent.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.credentials.username
      - properties.credentials.password
      - properties.provisioningAction

  - resource: Microsoft.ScVmm/vmmServers
    reason: >-
      The service may reject or ignore a change of the address or the credentials. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_server.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.fqdn
      - properties.port
      - properties.credentials.username
      - properties.credentials.password

  - resource: Microsoft.ScVmm/virtualMachineInstances
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_virtual_machine_instance.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.ScVmm/virtualMachineInstances
    reason: >-
      The service may reject or ignore a change of the machine's hardware. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_virtual_machine_instance.html.markdown
    evidence: provider
    warn:
      - properties.hardwareProfile

  - resource: Microsoft.ScVmm/vmmServers
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/system_center_virtual_machine_manager_server.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 3h, update: 3h, delete: 3h}
