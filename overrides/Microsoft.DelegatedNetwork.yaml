# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DelegatedNetwork/controller
      - Microsoft.DelegatedNetwork/delegatedSubnets
      - Microsoft.DelegatedNetwork/orchestrators
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
