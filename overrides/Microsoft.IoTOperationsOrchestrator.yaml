# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.IoTOperationsOrchestrator/instances
      - Microsoft.IoTOperationsOrchestrator/solutions
      - Microsoft.IoTOperationsOrchestrator/targets
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
