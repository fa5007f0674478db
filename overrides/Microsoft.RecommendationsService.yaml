# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.RecommendationsService/accounts
      - Microsoft.RecommendationsService/accounts/modeling
    reason: It holds trained models and their results.
    evidence: inference
    holdsData: true

  - resource: Microsoft.RecommendationsService/accounts/serviceEndpoints
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
