# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Scheduler/jobCollections
      - Microsoft.Scheduler/jobCollections/jobs
    reason: It holds the history of the jobs that ran.
    evidence: inference
    holdsData: true
