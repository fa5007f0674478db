# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - PureStorage.Block/storagePools
      - PureStorage.Block/storagePools/avsStorageContainers/volumes
      - PureStorage.Block/storagePools/avsVms
      - PureStorage.Block/storagePools/avsVms/avsVmVolumes
    reason: It holds the data of volumes.
    evidence: inference
    holdsData: true

  - resource: PureStorage.Block/reservations
    reason: A reservation is a paid commitment.
    evidence: inference
    holdsData: true
