# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Billing/billingAccounts/billingProfiles
      - Microsoft.Billing/billingAccounts/billingProfiles/invoiceSections
      - Microsoft.Billing/billingAccounts/billingSubscriptions
    reason: It holds purchases and their billing history.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Billing/billingAccounts/associatedTenants
    reason: An association holds the other tenant's consent, and the billing roles of its users.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Billing/billingAccounts/billingRoleAssignments
      - Microsoft.Billing/billingAccounts/departments/billingRoleAssignments
      - Microsoft.Billing/billingAccounts/enrollmentAccounts/billingRoleAssignments
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Billing/billingAccounts
    reason: >-
      A billing account comes from an agreement and is only patched, so its earlier details are put back. Before
      2024-04-01 a plain GET may lack its address, which then stays as it is.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/billingAccount.json#L366
    evidence: spec
    delete: restore

  - resource: Microsoft.Billing/billingAccounts/billingProfiles/customers/policies
    reason: >-
      A customer's policy has no DELETE, and no GET on this URL. Undoing it withdraws the customer's view of charges.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/policy.json#L78
    evidence: inference
    delete:
      reset:
        body: {properties: {viewCharges: NotAllowed}}

  - resource: Microsoft.Billing/billingAccounts/billingProfiles/instructions
    reason: A billing instruction runs until its end date, and the API cannot withdraw it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2020-05-01/billing.json#L390
    evidence: spec
    delete: skip

  - resource: Microsoft.Billing/billingAccounts/billingProfiles/instructions
    reason: The service sets this date with each write.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/billing/tests/latest/recordings/test_instruction_create_and_update.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.creationDate

  - resource: Microsoft.Billing/billingAccounts/billingProfiles/policies
    reason: >-
      A billing profile's policies cannot be removed. Putting the earlier ones back may allow purchases, or show
      charges, again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/policy.json#L197
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource: Microsoft.Billing/billingAccounts/billingSubscriptionAliases
    reason: >-
      An alias names a purchased subscription. The API cannot remove it, and cancelling the purchase is an operation on
      another resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/billingSubscription.json#L358
    evidence: spec
    delete: skip

  - resource: Microsoft.Billing/billingAccounts/customers/policies
    reason: A customer's policies cannot be removed. Putting the earlier ones back may show charges again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/policy.json#L313
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource: Microsoft.Billing/billingAccounts/invoiceSections
    reason: This version can create and rename an invoice section but not remove it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/preview/2018-11-01-preview/billing.json#L897
    evidence: spec
    delete: skip

  - resource: Microsoft.Billing/billingAccounts/lineOfCredit
    reason: The PUT only raises the line of credit, and nothing lowers it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/preview/2018-11-01-preview/billing.json#L3897
    evidence: spec
    delete: skip

  - resource: Microsoft.Billing/billingAccounts/policies
    reason: >-
      A billing account's policies cannot be removed. Putting the earlier ones back may allow purchases, or show
      charges, again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/policy.json#L426
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource: Microsoft.Billing/billingAccounts/products
    reason: A product comes from a purchase. Only its renewal setting is patched, and so put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/product.json#L392
    evidence: spec
    delete: restore

  - resource: Microsoft.Billing/billingAccounts/reservationOrders/reservations
    reason: >-
      A reservation comes from its order and runs to the end of its term. Only its settings, such as scope and renewal,
      are patched, and so put back. A plain GET may lack the terms of a renewal, which then stay as they are.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/reservation.json#L190
    evidence: spec
    delete: restore

  - resource: Microsoft.Billing/billingAccounts/savingsPlanOrders/savingsPlans
    reason: >-
      A savings plan comes from its order and runs to the end of its term. Only its settings, such as scope and renewal,
      are patched, and so put back. A plain GET may lack the terms of a renewal, which then stay as they are.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/billingSavingsPlan.json#L258
    evidence: spec
    delete: restore

  - resource: Microsoft.Billing/billingProperty
    reason: Every subscription has billing properties, which can only be read and patched.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/billingProperty.json#L75
    evidence: spec
    delete: restore

  - resource: Microsoft.Billing/billingRequests
    reason: A request stays on record with its decision, and the API cannot remove it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/billingRequest.json#L322
    evidence: spec
    delete: skip

  - resource: Microsoft.Billing/promotions
    reason: The PUT activates a promotion, and nothing deactivates it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/preview/2020-11-01-preview/billingPromotions.json#L20
    evidence: spec
    delete: skip

  - resource: Microsoft.Billing/billingAccounts/billingSubscriptions
    versions: ">=2021-10-01"
    reason: A deleted subscription stays on record.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/billing/resource-manager/Microsoft.Billing/stable/2024-04-01/billingSubscription.json#L1629
    evidence: spec
    checked: 2027-01-02
    gone: {if: {properties.status: Deleted}}
