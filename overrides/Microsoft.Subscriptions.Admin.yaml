# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Subscriptions.Admin/subscriptions
    reason: A subscription holds every resource that is in it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Subscriptions.Admin/directoryTenants
      - Microsoft.Subscriptions.Admin/offers
      - Microsoft.Subscriptions.Admin/offers/offerDelegations
      - Microsoft.Subscriptions.Admin/plans
      - Microsoft.Subscriptions.Admin/subscriptions/acquiredPlans
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Subscriptions.Admin/locations
    reason: A location comes with the deployment, and a GET returns its name and coordinates.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azsadmin/resource-manager/subscriptions/Microsoft.Subscriptions.Admin/preview/2015-11-01/Location.json#L96
    evidence: spec
    delete: restore
