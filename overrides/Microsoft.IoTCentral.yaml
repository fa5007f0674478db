# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.IoTCentral/iotApps
    reason: An application holds its devices, their templates and their telemetry.
    evidence: inference
    holdsData: true

  - resource: Microsoft.IoTCentral/iotApps/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
