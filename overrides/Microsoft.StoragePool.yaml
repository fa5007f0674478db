# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.StoragePool/diskPools
    reason: A pool holds the addresses through which hosts reach their disks.
    evidence: inference
    holdsData: true

  - resource: Microsoft.StoragePool/diskPools/iscsiTargets
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
