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
