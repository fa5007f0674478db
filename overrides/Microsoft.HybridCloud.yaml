# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.HybridCloud/cloudConnections
      - Microsoft.HybridCloud/cloudConnectors
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
