# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Impact/workloadImpacts
      - Microsoft.Impact/workloadImpacts/insights
    reason: It is the record of a reported impact, and of what was found out about it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Impact/connectors
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
