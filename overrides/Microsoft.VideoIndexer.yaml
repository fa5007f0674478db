# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.VideoIndexer/accounts
    reason: An account holds the indexes of its videos, and its custom models.
    evidence: inference
    holdsData: true

  - resource: Microsoft.VideoIndexer/accounts/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.VideoIndexer/accounts
    reason: The storage account is chosen when the account is created. Only the identity that reaches it can change.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/vi/resource-manager/Microsoft.VideoIndexer/stable/2025-03-01/vi.json#L1045
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/video_indexer_account.html.markdown
    evidence: spec
    refuse:
      - {path: properties.storageServices.resourceId, when: valueChanges}

  - resource: Microsoft.VideoIndexer/accounts
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/video_indexer_account.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}
