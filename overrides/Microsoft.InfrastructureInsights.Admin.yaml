# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.InfrastructureInsights.Admin/regionHealths/alerts
    reason: This closes an alert that the system raised, and nothing reopens it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azsadmin/resource-manager/infrastructureinsights/Microsoft.InfrastructureInsights.Admin/preview/2016-05-01/Alert.json#L100
    evidence: spec
    delete: skip
