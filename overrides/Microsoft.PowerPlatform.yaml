# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.PowerPlatform/accounts
    reason: An account holds the billing link of the environments that use it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.PowerPlatform/enterprisePolicies
    reason: A policy holds the identity through which environments reach their encryption key or network.
    evidence: inference
    holdsData: true

  - resource: Microsoft.PowerPlatform/enterprisePolicies/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
