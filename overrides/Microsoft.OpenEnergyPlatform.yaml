# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.OpenEnergyPlatform/energyServices
    reason: An instance holds its data partitions.
    evidence: inference
    holdsData: true
