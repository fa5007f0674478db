# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Consumption/budgets
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Consumption/budgets
    reason: The service rejects another start date, and says to delete the budget and create a new one.
    links:
      - https://github.com/Azure/CanadaPubSecALZ/issues/317
      - https://github.com/Azure/azure-quickstart-templates/issues/7095
    evidence: error
    checked: 2026-12-26
    forceNew:
      - properties.timePeriod.startDate

  - resource: Microsoft.Consumption/budgets
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/consumption_budget_subscription.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.timeGrain

  - resource: Microsoft.Consumption/costTags
    reason: A billing account has one list of cost tags, and a GET returns it whole.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/consumption/resource-manager/Microsoft.Consumption/stable/2018-06-30/consumption.json#L2152
    evidence: spec
    delete: restore
