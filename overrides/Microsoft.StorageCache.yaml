# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.StorageCache/amlFilesystems
      - Microsoft.StorageCache/caches
      - Microsoft.StorageCache/caches/storageTargets
    reason: It holds the files that have not been written back to other storage.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.StorageCache/amlFilesystems/autoExportJobs
      - Microsoft.StorageCache/amlFilesystems/importJobs
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.StorageCache/amlFilesystems
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storagecache/resource-manager/Microsoft.StorageCache/stable/2024-07-01/amlfilesystem.json#L1221
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storagecache/resource-manager/Microsoft.StorageCache/stable/2024-07-01/amlfilesystem.json#L1329
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storagecache/resource-manager/Microsoft.StorageCache/stable/2024-07-01/amlfilesystem.json#L1244
    evidence: inference
    checked: 2026-12-26
    refuse:
      - identity
      - properties.hsm.settings
      - properties.storageCapacityTiB

  - resource: Microsoft.StorageCache/caches
    versions: ">=2021-05-01"
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storagecache/resource-manager/Microsoft.StorageCache/stable/2024-07-01/storagecache.json#L2078
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storagecache/resource-manager/Microsoft.StorageCache/stable/2024-07-01/storagecache.json#L2091
    evidence: inference
    checked: 2026-12-26
    refuse:
      - identity
      - properties.cacheSizeGB
