# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.HybridContainerService/provisionedClusters
      - Microsoft.HybridContainerService/provisionedClusterInstances
    reason: A cluster holds its workloads and their volumes.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.HybridContainerService/provisionedClusters/agentPools
      - Microsoft.HybridContainerService/provisionedClusterInstances/agentPools
    reason: A pool holds what is on the disks of its nodes.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HybridContainerService/storageSpaces
    reason: A storage space holds the disks of the clusters that use it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.HybridContainerService/kubernetesVersions
      - Microsoft.HybridContainerService/provisionedClusterInstances/hybridIdentityMetadata
      - Microsoft.HybridContainerService/provisionedClusters/hybridIdentityMetadata
      - Microsoft.HybridContainerService/skus
      - Microsoft.HybridContainerService/virtualNetworks
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
