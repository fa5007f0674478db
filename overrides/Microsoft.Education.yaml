# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Education/labs
      - Microsoft.Education/labs/students
    reason: A lab and each of its students have a subscription and a budget, with the work done in it.
    evidence: inference
    holdsData: true
