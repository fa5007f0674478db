# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Dynamics365FraudProtection/instances
    reason: An instance holds its rules, lists and the history of transactions.
    evidence: inference
    holdsData: true
