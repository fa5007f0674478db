# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AgriculturePlatform/agriServices
    reason: A service holds the farm data that was loaded into it.
    evidence: inference
    holdsData: true
