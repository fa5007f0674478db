# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.IoTOperationsDataProcessor/instances
      - Microsoft.IoTOperationsDataProcessor/instances/datasets
    reason: It holds the reference data that pipelines have written.
    evidence: inference
    holdsData: true

  - resource: Microsoft.IoTOperationsDataProcessor/instances/pipelines
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
