# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.IoTOperations/instances
      - Microsoft.IoTOperations/instances/brokers
    reason: A broker holds retained and queued messages and its state store, and goes with its instance.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.IoTOperations/instances/brokers/authentications
      - Microsoft.IoTOperations/instances/brokers/authorizations
      - Microsoft.IoTOperations/instances/brokers/listeners
      - Microsoft.IoTOperations/instances/dataflowEndpoints
      - Microsoft.IoTOperations/instances/dataflowProfiles
      - Microsoft.IoTOperations/instances/dataflowProfiles/dataflows
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
