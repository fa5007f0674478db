# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Addons/supportProviders/supportPlanTypes
    reason: A support plan is a purchase, which a delete cancels.
    evidence: inference
    holdsData: true
