# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.WeightsAndBiases/instances
    reason: An instance holds its experiments and models.
    evidence: inference
    holdsData: true
