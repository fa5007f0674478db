# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.CustomProviders/associations
      - Microsoft.CustomProviders/resourceProviders
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.CustomProviders/resourceProviders
    reason: A provider's tags change in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/customproviders/resource-manager/Microsoft.CustomProviders/preview/2018-09-01-preview/customproviders.json#L924
    evidence: spec
    checked: 2027-01-02
    updatable:
      - tags
