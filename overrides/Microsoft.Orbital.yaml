# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Orbital/spacecrafts
      - Microsoft.Orbital/groundStations
    reason: It holds an authorization that Microsoft granted after a review.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Orbital/spacecrafts/contacts
    reason: A contact is a reserved pass, which others may take once it is free.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Orbital/l2Connections
    reason: A connection has a circuit that a partner has provisioned.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Orbital/contactProfiles
      - Microsoft.Orbital/edgeSites
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
