# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ProfessionalService/resources
    reason: It stands for a purchase, which a delete ends.
    evidence: inference
    holdsData: true
