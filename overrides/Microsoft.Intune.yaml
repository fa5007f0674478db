# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Intune/locations/androidPolicies
      - Microsoft.Intune/locations/androidPolicies/apps
      - Microsoft.Intune/locations/androidPolicies/groups
      - Microsoft.Intune/locations/iosPolicies
      - Microsoft.Intune/locations/iosPolicies/apps
      - Microsoft.Intune/locations/iosPolicies/groups
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
