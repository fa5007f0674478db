# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.SaaS/resources
      - Microsoft.SaaS/saasresources
    reason: It stands for a paid subscription, and for the account that the publisher keeps for it.
    evidence: inference
    holdsData: true
