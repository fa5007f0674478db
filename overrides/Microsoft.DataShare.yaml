# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DataShare/accounts
      - Microsoft.DataShare/accounts/shares
      - Microsoft.DataShare/accounts/shareSubscriptions
      - Microsoft.DataShare/accounts/shares/invitations
    reason: It holds an invitation to share data or its acceptance, which the other party would have to repeat.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataShare/accounts/shares/dataSets
      - Microsoft.DataShare/accounts/shares/synchronizationSettings
      - Microsoft.DataShare/accounts/shareSubscriptions/dataSetMappings
      - Microsoft.DataShare/accounts/shareSubscriptions/triggers
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DataShare/accounts
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_share_account.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - identity.type

  - resource: Microsoft.DataShare/accounts/shares/dataSets
    reason: A data set cannot be updated. The shared data stays where it is.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datashare/resource-manager/Microsoft.DataShare/stable/2021-08-01/DataShare.json#L512
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_share_dataset_blob_storage.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_share_dataset_data_lake_gen2.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_share_dataset_kusto_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_share_dataset_kusto_database.html.markdown
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - properties.containerName
      - properties.fileSystem
      - properties.filePath
      - properties.folderPath
      - properties.prefix
      - properties.storageAccountName
      - properties.resourceGroup
      - properties.subscriptionId
      - properties.kustoClusterResourceId
      - properties.kustoDatabaseResourceId

  - resource: Microsoft.DataShare/accounts/shares
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_share.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.shareKind
