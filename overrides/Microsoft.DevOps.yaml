# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DevOps/pipelines
    reason: It stands for a pipeline and the history of its runs.
    evidence: inference
    holdsData: true
