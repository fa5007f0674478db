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

  - resource: Microsoft.IoTCentral/iotApps
    reason: >-
      It says only what the resource was first made from. Another value is no reason to delete it with its data, so
      restore or import under a new name instead.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/iotcentral/resource-manager/Microsoft.IoTCentral/stable/2021-06-01/iotcentral.json#L509
    evidence: inference
    checked: 2026-12-26
    refuse:
      - {path: properties.template, when: valueChanges}
