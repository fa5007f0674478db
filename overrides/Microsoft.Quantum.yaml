# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Quantum/workspaces
    reason: A workspace holds the history of its jobs, and its plans with providers.
    evidence: inference
    holdsData: true
