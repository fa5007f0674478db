# yaml-language-server: $schema=schema.json
overrides:
  - resource: MongoDB.Atlas/organizations
    reason: An organization gives access to its databases.
    evidence: inference
    holdsData: true

  - resource: MongoDB.Atlas/organizations
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/liftrmongodb/resource-manager/MongoDB.Atlas/preview/2024-11-18-preview/openapi.json#L641
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.marketplace
