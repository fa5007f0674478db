# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Maps/accounts
    reason: An account has a client id and access keys that the service made, and that its applications use.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Maps/accounts/creators
      - Microsoft.Maps/accounts/privateAtlases
    reason: It holds the maps and datasets that were uploaded to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Maps/accounts/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Maps/accounts
    versions: ">=2021-02-01, <=2023-08-01-preview"
    reason: Gen1 is the older pricing tier, and filled in unasked it contradicts a G2 SKU.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/maps/resource-manager/Microsoft.Maps/stable/2023-06-01/maps-management.json#L847
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/maps/resource-manager/Microsoft.Maps/preview/2024-07-01-preview/maps-management.json#L798
    evidence: inference
    defaults:
      drop:
        - kind

  - resource: Microsoft.Maps/accounts
    reason: An account moves to the Gen2 pricing tier in place, and keeps its keys.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/012ad308577ca7a4bcf96132a0e71b2819fa4a98/articles/azure-maps/how-to-manage-pricing-tier.md
    evidence: statement
    checked: 2026-12-26
    updatable:
      - sku.name
