# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.HealthDataAIServices/deidServices
    reason: A service holds its jobs and their history.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HealthDataAIServices/deidServices/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
