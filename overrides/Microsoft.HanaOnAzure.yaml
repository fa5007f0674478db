# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.HanaOnAzure/hanaInstances
    reason: An instance holds its databases.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HanaOnAzure/sapMonitors
    reason: A monitor takes its managed resource group with it, and the telemetry that is kept there.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HanaOnAzure/sapMonitors/providerInstances
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
