# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ConnectedVMwarevSphere/virtualMachines
      - Microsoft.ConnectedVMwarevSphere/virtualMachineInstances
    reason: Deleting a machine can take its disks with it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ConnectedVMwarevSphere/clusters
      - Microsoft.ConnectedVMwarevSphere/datastores
      - Microsoft.ConnectedVMwarevSphere/hosts
      - Microsoft.ConnectedVMwarevSphere/resourcePools
      - Microsoft.ConnectedVMwarevSphere/vcenters
      - Microsoft.ConnectedVMwarevSphere/vcenters/inventoryItems
      - Microsoft.ConnectedVMwarevSphere/virtualMachineInstances/guestAgents
      - Microsoft.ConnectedVMwarevSphere/virtualMachines/extensions
      - Microsoft.ConnectedVMwarevSphere/virtualMachines/guestAgents
      - Microsoft.ConnectedVMwarevSphere/virtualMachines/hybridIdentityMetadata
      - Microsoft.ConnectedVMwarevSphere/virtualMachineTemplates
      - Microsoft.ConnectedVMwarevSphere/virtualNetworks
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
