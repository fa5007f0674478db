# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ManufacturingPlatform/manufacturingDataServices
    reason: A service takes its managed resource group with it, and the factory data that is kept there.
    evidence: inference
    holdsData: true
