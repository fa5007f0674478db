# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AgFoodPlatform/farmBeats
      - Microsoft.AgFoodPlatform/farmBeats/solutions
    reason: It holds the farm data that was loaded into it or worked out by it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AgFoodPlatform/farmBeats/dataConnectors
      - Microsoft.AgFoodPlatform/farmBeats/extensions
      - Microsoft.AgFoodPlatform/farmBeats/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
