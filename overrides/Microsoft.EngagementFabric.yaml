# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.EngagementFabric/Accounts
    reason: An account has access keys that the service made.
    evidence: inference
    holdsData: true

  - resource: Microsoft.EngagementFabric/Accounts/Channels
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
