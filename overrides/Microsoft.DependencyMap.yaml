# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DependencyMap/maps
      - Microsoft.DependencyMap/maps/discoverySources
    reason: It holds the dependencies that were discovered over time.
    evidence: inference
    holdsData: true
