# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.GraphServices/accounts
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
