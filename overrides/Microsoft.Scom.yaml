# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Scom/managedInstances
    reason: An instance holds its management servers and the management packs that were imported.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Scom/managedInstances/managedGateways
      - Microsoft.Scom/managedInstances/monitoredResources
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
