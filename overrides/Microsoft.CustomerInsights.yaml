# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.CustomerInsights/hubs
      - Microsoft.CustomerInsights/hubs/profiles
      - Microsoft.CustomerInsights/hubs/predictions
      - Microsoft.CustomerInsights/hubs/relationships
      - Microsoft.CustomerInsights/hubs/kpi
    reason: It holds the customer data that was loaded into it or worked out by it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.CustomerInsights/hubs/connectors
      - Microsoft.CustomerInsights/hubs/connectors/mappings
      - Microsoft.CustomerInsights/hubs/links
      - Microsoft.CustomerInsights/hubs/relationshipLinks
      - Microsoft.CustomerInsights/hubs/roleAssignments
      - Microsoft.CustomerInsights/hubs/views
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.CustomerInsights/hubs/interactions
    reason: An interaction type cannot be removed from its hub, and goes when the hub does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/customer-insights/resource-manager/Microsoft.CustomerInsights/stable/2017-04-26/customer-insights.json#L639
    evidence: spec
    delete: skip
