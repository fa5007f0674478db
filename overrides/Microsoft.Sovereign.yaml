# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Sovereign/landingZoneAccounts
    reason: An account holds its configurations and registrations.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Sovereign/landingZoneAccounts/landingZoneConfigurations
      - Microsoft.Sovereign/landingZoneAccounts/landingZoneRegistrations
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
