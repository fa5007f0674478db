# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ManagedNetwork/managedNetworks
      - Microsoft.ManagedNetwork/managedNetworks/managedNetworkGroups
      - Microsoft.ManagedNetwork/managedNetworks/managedNetworkPeeringPolicies
      - Microsoft.ManagedNetwork/scopeAssignments
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
