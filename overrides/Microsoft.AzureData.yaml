# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AzureData/sqlServerRegistrations
      - Microsoft.AzureData/sqlServerRegistrations/sqlServers
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
