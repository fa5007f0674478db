# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.CostManagement/budgets
      - Microsoft.CostManagement/cloudConnectors
      - Microsoft.CostManagement/connectors
      - Microsoft.CostManagement/costAllocationRules
      - Microsoft.CostManagement/exports
      - Microsoft.CostManagement/markupRules
      - Microsoft.CostManagement/reportconfigs
      - Microsoft.CostManagement/reports
      - Microsoft.CostManagement/scheduledActions
      - Microsoft.CostManagement/settings
      - Microsoft.CostManagement/views
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.CostManagement/alerts
    reason: The service raises alerts, and the PATCH only dismisses one.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cost-management/resource-manager/Microsoft.CostManagement/stable/2025-03-01/costmanagement.json#L483
    evidence: spec
    delete: skip

  - resource: Microsoft.CostManagement/budgets
    reason: The service rejects another start date for a budget.
    links:
      - https://github.com/Azure/CanadaPubSecALZ/issues/317
      - https://github.com/Azure/azure-quickstart-templates/issues/7095
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cost-management/resource-manager/Microsoft.CostManagement/stable/2025-03-01/costmanagement.budgets.json#L165
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.timePeriod.startDate

  - resource: Microsoft.CostManagement/showbackRules
    reason: A showback rule has no DELETE, so it is made inactive.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cost-management/resource-manager/Microsoft.CostManagement/preview/2019-03-01-preview/costmanagement.json#L1848
    evidence: inference
    delete:
      reset:
        body: {properties: {status: NotActive}}
        fromLive: {properties.ruleType: properties.ruleType}

  - resource: Microsoft.CostManagement/exports
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/subscription_cost_management_export.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.deliveryInfo.destination.resourceId
      - properties.deliveryInfo.destination.container
      - properties.deliveryInfo.destination.rootFolderPath

  - resource: Microsoft.CostManagement/scheduledActions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cost_management_scheduled_action.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.viewId

  - resource: Microsoft.CostManagement/views
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/subscription_cost_management_view.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.accumulated
      - properties.query.dataSet.aggregation

  - resource:
      - Microsoft.CostManagement/cloudConnectors
      - Microsoft.CostManagement/connectors
    reason: This is the key to the other cloud.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cost-management/resource-manager/Microsoft.CostManagement/preview/2019-03-01-preview/costmanagement.json#L2478
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.credentialsKey
