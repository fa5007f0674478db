# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ServiceNetworking/trafficControllers/frontends
    reason: A frontend holds a host name that the service made, to which DNS records point.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ServiceNetworking/trafficControllers
      - Microsoft.ServiceNetworking/trafficControllers/associations
      - Microsoft.ServiceNetworking/trafficControllers/securityPolicies
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
