# yaml-language-server: $schema=schema.json
overrides:
  - resource: SplitIO.Experimentation/experimentationWorkspaces
    reason: A workspace holds its experiments and their results.
    evidence: inference
    holdsData: true
