# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Management/managementGroups
    reason: A management group holds the role assignments, policies and deployment history at its scope.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Management/managementGroups/settings
      - Microsoft.Management/managementGroups/subscriptions
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
