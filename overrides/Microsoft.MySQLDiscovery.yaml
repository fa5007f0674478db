# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.MySQLDiscovery/MySQLSites
    reason: A site holds the servers that were discovered in it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.MySQLDiscovery/MySQLSites/MySQLServers
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
