# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Chaos/experiments
    reason: An experiment holds the history of its runs.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Chaos/privateAccesses
      - Microsoft.Chaos/targets
      - Microsoft.Chaos/targets/capabilities
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
