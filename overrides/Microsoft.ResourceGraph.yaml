# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ResourceGraph/queries
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
