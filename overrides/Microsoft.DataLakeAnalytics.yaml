# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DataLakeAnalytics/accounts
    reason: An account holds its job history.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataLakeAnalytics/accounts/computePolicies
      - Microsoft.DataLakeAnalytics/accounts/dataLakeStoreAccounts
      - Microsoft.DataLakeAnalytics/accounts/firewallRules
      - Microsoft.DataLakeAnalytics/accounts/storageAccounts
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
