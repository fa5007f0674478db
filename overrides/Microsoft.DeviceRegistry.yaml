# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DeviceRegistry/schemaRegistries
      - Microsoft.DeviceRegistry/schemaRegistries/schemas
    reason: It holds the schema versions that were registered in it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DeviceRegistry/assetEndpointProfiles
      - Microsoft.DeviceRegistry/assets
      - Microsoft.DeviceRegistry/discoveredAssetEndpointProfiles
      - Microsoft.DeviceRegistry/discoveredAssets
      - Microsoft.DeviceRegistry/schemaRegistries/schemas/schemaVersions
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
