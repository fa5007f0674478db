# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.KubernetesRuntime/storageClasses
    reason: A storage class may take the storage behind its volumes with it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.KubernetesRuntime/bgpPeers
      - Microsoft.KubernetesRuntime/loadBalancers
      - Microsoft.KubernetesRuntime/services
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
