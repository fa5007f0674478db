# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Search/searchServices
    reason: A search service holds its indexes and its keys.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Search/searchServices/privateEndpointConnections
      - Microsoft.Search/searchServices/sharedPrivateLinkResources
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Search/searchServices
    versions: "<2025-02-01-preview"
    reason: >-
      In this API version the tier of a search service cannot change. From 2025-02-01-preview the basic and standard
      tiers change in place.
    links:
      - https://github.com/Azure-Samples/azure-search-openai-demo/issues/372
      - https://github.com/Azure/azure-rest-api-specs/pull/31829
    evidence: error
    refuse:
      - {path: sku.name, when: valueChanges}

  - resource: Microsoft.Search/searchServices
    versions: ">=2025-02-01-preview"
    reason: Only the basic and standard tiers change in place. A move to or from any other needs a new service.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/003ae81d2afb0c81df854144a8144a9d850a7d53/website/docs/r/search_service.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/30842
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/33069
    evidence: provider
    checked: 2026-12-26
    refuse:
      - {path: sku.name, from: [free, storage_optimized_l1, storage_optimized_l2]}
      - {path: sku.name, to: [free, storage_optimized_l1, storage_optimized_l2]}

  - resource: Microsoft.Search/searchServices
    reason: High-density hosting is chosen when the service is created.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/003ae81d2afb0c81df854144a8144a9d850a7d53/website/docs/r/search_service.html.markdown
    evidence: provider
    refuse:
      - {path: properties.hostingMode, from: highDensity}
      - {path: properties.hostingMode, to: highDensity}

  - resource: Microsoft.Search/searchServices
    reason: The service returns the hosting mode with a capital letter, however it was written.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/4797
      - https://github.com/microsoft-foundry/foundry-samples/pull/562
    evidence: error
    defaults:
      drop:
        - properties.hostingMode
    ignoreCase:
      - properties.hostingMode

  - resource:
      - Microsoft.Search/searchServices
      - Microsoft.Search/searchServices/sharedPrivateLinkResources
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/search_service.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/search_shared_private_link_service.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.Search/searchServices
    reason: A deleted search service keeps its name until its delete has ended in the background.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/20039
    evidence: error
    checked: 2027-01-02
    retry: [ServiceDeleting]

  - resource: Microsoft.Search/searchServices/sharedPrivateLinkResources
    reason: Only the request message of a shared private link can be updated.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/104be421dfb63cd6e4f92ccbf8fc3b5541580f78/articles/search/troubleshoot-shared-private-link-resources.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.privateLinkResourceId
      - properties.groupId
      - properties.resourceRegion

  - resource: Microsoft.Search/searchServices/sharedPrivateLinkResources
    reason: The service rejects concurrent writes to the shared private links of one search service.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/28766
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/32517
    evidence: error
    checked: 2026-12-26
    lock: parent
