# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DurableTask/schedulers
      - Microsoft.DurableTask/schedulers/taskHubs
    reason: It holds the state and history of orchestrations.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DurableTask/schedulers/retentionPolicies
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
