# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AzurePlaywrightService/accounts
    reason: A workspace holds its test results and access tokens.
    evidence: inference
    holdsData: true
