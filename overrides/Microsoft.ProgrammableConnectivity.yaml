# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ProgrammableConnectivity/operatorApiConnections
    reason: A connection holds a purchased plan and the approval of its operator.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ProgrammableConnectivity/gateways
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
