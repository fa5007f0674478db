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

  - resource: PureStorage.Block/storagePools
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/purestorage/resource-manager/PureStorage.Block/preview/2024-11-01-preview/purestorage.json#L3866
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.reservationResourceId
