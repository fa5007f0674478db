# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.OnlineExperimentation/workspaces
    reason: A workspace holds its metrics and the results of its experiments.
    evidence: inference
    holdsData: true
