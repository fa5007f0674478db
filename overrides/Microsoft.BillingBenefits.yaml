# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.BillingBenefits/discounts
    reason: A discount is an agreed commitment, which a delete ends.
    evidence: inference
    holdsData: true

  - resource: Microsoft.BillingBenefits/savingsPlanOrderAliases
    reason: >-
      The alias records a purchase and cannot be removed. The savings plan that it bought stays, and is still billed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billingbenefits/resource-manager/Microsoft.BillingBenefits/stable/2022-11-01/billingbenefits.json#L75
    evidence: spec
    delete: skip

  - resource: Microsoft.BillingBenefits/savingsPlanOrders/savingsPlans
    reason: >-
      A savings plan comes from its order and runs to the end of its term. Only its settings, such as scope and renewal,
      are patched, and so put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billingbenefits/resource-manager/Microsoft.BillingBenefits/stable/2022-11-01/billingbenefits.json#L449
    evidence: spec
    delete: restore

  - resource: Microsoft.BillingBenefits/savingsPlanOrders/savingsPlans
    reason: A GET shows the terms of a renewal only when it is asked to, and a restore must put them back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billingbenefits/resource-manager/Microsoft.BillingBenefits/stable/2022-11-01/billingbenefits.json#L449
    evidence: spec
    checked: 2026-12-29
    parameters:
      - {operation: GET, query: {$expand: renewProperties}}
