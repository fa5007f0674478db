# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DevSpaces/controllers
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
