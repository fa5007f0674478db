# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Peering/peerAsns
      - Microsoft.Peering/peerings
    reason: It holds an approval by Microsoft, or the connections that were set up on the strength of one.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Peering/peerings/registeredPrefixes
    reason: A registered prefix holds a key that the service made, with which customers activate it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Peering/peerings/registeredAsns
      - Microsoft.Peering/peeringServices
      - Microsoft.Peering/peeringServices/connectionMonitorTests
      - Microsoft.Peering/peeringServices/prefixes
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
