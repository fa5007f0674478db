# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ContainerStorage/pools
      - Microsoft.ContainerStorage/pools/volumes
      - Microsoft.ContainerStorage/pools/snapshots
    reason: It holds the contents of volumes.
    evidence: inference
    holdsData: true
