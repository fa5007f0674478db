# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Community/communityTrainings
    reason: An instance holds its courses and its learners' progress.
    evidence: inference
    holdsData: true
