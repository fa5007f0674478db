# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Subscription/aliases
    reason: An alias stands for a subscription with all that is in it. A new alias can order another, empty one.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Subscription/changeTenantRequest
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Subscription/aliases
    reason: >-
      An alias applies these only when it creates the subscription. Rename the subscription, or set its tags, through
      its own operations.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/396
      - https://github.com/Azure/azure-service-operator/issues/4728
    evidence: error
    refuse:
      - properties.displayName
      - properties.additionalProperties.tags

  - resource: Microsoft.Subscription/aliases
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/subscription.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.subscriptionId
      - properties.workload

  - resource: Microsoft.Subscription/aliases
    reason: A GET of an alias can leave out the subscription's name.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_SubscriptionAndAlias_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.displayName

  - resource: Microsoft.Subscription/aliases
    reason: A GET leaves out what the subscription was ordered with.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/account/azext_account/tests/latest/recordings/test_account.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.billingScope
      - properties.resellerId
      - properties.workload

  - resource: Microsoft.Subscription/policies
    reason: >-
      The tenant's policy cannot be deleted. A reset lifts both blocks, so that subscriptions can be moved into and out
      of the tenant.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/subscription/resource-manager/Microsoft.Subscription/stable/2021-10-01/subscriptions.json#L429
    evidence: inference
    delete:
      reset:
        optIn: reset
        body: {blockSubscriptionsLeavingTenant: false, blockSubscriptionsIntoTenant: false, exemptedPrincipals: []}
