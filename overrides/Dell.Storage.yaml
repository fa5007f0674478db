# yaml-language-server: $schema=schema.json
overrides:
  - resource: Dell.Storage/filesystems
    reason: A file system holds files.
    evidence: inference
    holdsData: true
