# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.HealthBot/healthBots
    reason: A bot holds its scenarios and conversation logs.
    evidence: inference
    holdsData: true
