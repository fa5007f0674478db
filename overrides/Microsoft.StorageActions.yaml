# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.StorageActions/storageTasks
    reason: A task holds the history of its runs.
    evidence: inference
    holdsData: true
