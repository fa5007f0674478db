# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.StorageMover/storageMovers
      - Microsoft.StorageMover/storageMovers/projects/jobDefinitions
    reason: It holds the history of the migrations that ran.
    evidence: inference
    holdsData: true

  - resource: Microsoft.StorageMover/storageMovers/agents
    reason: An agent holds a registration that only the machine itself can make again.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.StorageMover/storageMovers/endpoints
      - Microsoft.StorageMover/storageMovers/projects
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
