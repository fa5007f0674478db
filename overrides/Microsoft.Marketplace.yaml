# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Marketplace/mysolutions
      - Microsoft.Marketplace/privateStores
      - Microsoft.Marketplace/privateStores/collections
    reason: It holds the offers that users have added or approved.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Marketplace/privateStores/collections/offers
      - Microsoft.Marketplace/privateStores/offers
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
