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
