# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ProviderHub/providerRegistrations
      - Microsoft.ProviderHub/providerRegistrations/resourcetypeRegistrations
    reason: A registration holds a name on which the resources of its customers depend.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ProviderHub/providerRegistrations/defaultRollouts
    reason: A rollout holds the record of its progress through the regions.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ProviderHub/providerRegistrations/notificationRegistrations
      - Microsoft.ProviderHub/providerRegistrations/operations
      - Microsoft.ProviderHub/providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus
      - Microsoft.ProviderHub/providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus
      - Microsoft.ProviderHub/providerRegistrations/resourcetypeRegistrations/resourcetypeRegistrations/skus
      - Microsoft.ProviderHub/providerRegistrations/resourcetypeRegistrations/skus
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ProviderHub/providerRegistrations/customRollouts
    reason: The resource records a rollout that has run, and the API cannot remove or reverse it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/providerhub/resource-manager/Microsoft.ProviderHub/stable/2020-11-20/providerhub.json#L78
    evidence: spec
    delete: skip
