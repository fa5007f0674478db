# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.NetworkCloud/volumes
      - Microsoft.NetworkCloud/virtualMachines
      - Microsoft.NetworkCloud/bareMetalMachines
      - Microsoft.NetworkCloud/storageAppliances
    reason: It holds what is on its disks.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.NetworkCloud/clusters
      - Microsoft.NetworkCloud/clusterManagers
      - Microsoft.NetworkCloud/racks
      - Microsoft.NetworkCloud/kubernetesClusters
      - Microsoft.NetworkCloud/kubernetesClusters/agentPools
      - Microsoft.NetworkCloud/cloudServicesNetworks
    reason: It takes machines or storage with it, and the workloads' data on them.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.NetworkCloud/clusters/bareMetalMachineKeySets
      - Microsoft.NetworkCloud/clusters/bmcKeySets
      - Microsoft.NetworkCloud/clusters/metricsConfigurations
      - Microsoft.NetworkCloud/kubernetesClusters/features
      - Microsoft.NetworkCloud/l2Networks
      - Microsoft.NetworkCloud/l3Networks
      - Microsoft.NetworkCloud/trunkedNetworks
      - Microsoft.NetworkCloud/virtualMachines/consoles
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.NetworkCloud/volumes
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/networkcloud/resource-manager/Microsoft.NetworkCloud/stable/2025-02-01/networkcloud.json#L13764
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.sizeMiB

  - resource: Microsoft.NetworkCloud/virtualMachines
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/networkcloud/resource-manager/Microsoft.NetworkCloud/stable/2025-02-01/networkcloud.json#L13424
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/networkcloud/resource-manager/Microsoft.NetworkCloud/stable/2025-02-01/networkcloud.json#L13475
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/networkcloud/resource-manager/Microsoft.NetworkCloud/stable/2025-02-01/networkcloud.json#L13547
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.cpuCores
      - properties.memorySizeGB
      - properties.sshPublicKeys
