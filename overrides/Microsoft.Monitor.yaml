# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Monitor/accounts
    reason: A workspace holds its metrics.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Monitor/pipelineGroups
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
