# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Purview/accounts
    reason: An account holds its data map and glossary.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Purview/accounts/kafkaConfigurations
      - Microsoft.Purview/accounts/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
