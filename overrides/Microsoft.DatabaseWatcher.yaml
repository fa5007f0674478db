# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DatabaseWatcher/watchers
      - Microsoft.DatabaseWatcher/watchers/alertRuleResources
      - Microsoft.DatabaseWatcher/watchers/sharedPrivateLinkResources
      - Microsoft.DatabaseWatcher/watchers/targets
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
