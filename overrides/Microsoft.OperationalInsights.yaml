# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.OperationalInsights/workspaces
      - Microsoft.OperationalInsights/workspaces/tables
      - Microsoft.OperationalInsights/clusters
    reason: It holds the logs that were sent to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.OperationalInsights/queryPacks
    reason: A query pack holds the queries that its users have saved.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.OperationalInsights/queryPacks/queries
      - Microsoft.OperationalInsights/workspaces/dataExports
      - Microsoft.OperationalInsights/workspaces/dataSources
      - Microsoft.OperationalInsights/workspaces/features/machineGroups
      - Microsoft.OperationalInsights/workspaces/linkedServices
      - Microsoft.OperationalInsights/workspaces/linkedStorageAccounts
      - Microsoft.OperationalInsights/workspaces/savedSearches
      - Microsoft.OperationalInsights/workspaces/storageInsightConfigs
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.OperationalInsights/workspaces
    reason: Replication is switched on and off on the existing workspace.
    links:
      - https://github.com/MicrosoftDocs/azure-monitor-docs/blob/01884edbfa70916d1db89b3d70acedfe50e9929b/articles/azure-monitor/logs/workspace-replication.md
    evidence: statement
    updatable:
      - properties.replication.location

  - resource: Microsoft.OperationalInsights/workspaces
    reason: A workspace moves between pay-as-you-go and commitment tiers in place, and keeps its logs.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/monitor/tests/latest/recordings/test_monitor_log_analytics_workspace_update_sku.yaml
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/22597
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/12177
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.sku.name

  - resource: Microsoft.OperationalInsights/workspaces
    versions: "<2020-03-01-preview"
    reason: A deleted workspace keeps its name for at least 14 days, so a new one cannot take it.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/45123
      - https://github.com/MicrosoftDocs/azure-docs/issues/51820
    evidence: error
    checked: 2026-12-26
    keepsName: true

  - resource: Microsoft.OperationalInsights/workspaces
    versions: ">=2020-03-01-preview"
    reason: >-
      A deleted workspace keeps its name for at least 14 days. A purge frees the name, and ends any chance of recovering
      the logs.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/operationalinsights/resource-manager/Microsoft.OperationalInsights/stable/2025-02-01/Workspaces.json#L178
      - https://github.com/MicrosoftDocs/azure-docs/issues/51820
    evidence: statement
    checked: 2026-12-26
    parameters:
      - {operation: DELETE, query: {force: true}, optIn: purge}

  - resource: Microsoft.OperationalInsights/workspaces
    reason: Logs that are older than the shorter retention will be deleted.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/operationalinsights/resource-manager/Microsoft.OperationalInsights/stable/2025-02-01/Workspaces.json#L545
    evidence: inference
    checked: 2026-12-26
    warn:
      - {path: properties.retentionInDays, when: decreases}

  - resource: Microsoft.OperationalInsights/workspaces
    reason: A subscription that lacks the legacy pricing tiers gets PerGB2018 in their place.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Insights_v1api20240311_CreationAndDeletion.yaml
      - https://github.com/Azure/azure-sdk-for-python/blob/f0fbe66e9fd8c7dc9e19af119d1eef234a9a6c5f/sdk/monitor/azure-mgmt-monitor/tests/recordings/test_cli_mgmt_monitor.test_scheduled_query_rules.yaml
    evidence: recording
    checked: 2027-01-02
    masked:
      - {path: properties.sku.name, if: {properties.sku.name: [Standalone, PerNode]}}

  - resource: Microsoft.OperationalInsights/workspaces/tables
    versions: "<=2020-10-01"
    reason: >-
      This API version sets only a table's retention. A reset makes it follow the workspace again, which deletes the
      logs that are older than the workspace's retention.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/operationalinsights/resource-manager/Microsoft.OperationalInsights/stable/2020-08-01/Tables.json#L183
      - https://github.com/Azure/azure-rest-api-specs/pull/7519
    evidence: statement
    delete:
      reset:
        verb: PATCH
        body: {properties: {retentionInDays: null}}
        optIn: reset

  - resource: Microsoft.OperationalInsights/workspaces/tables
    versions: ">=2021-12-01-preview"
    reason: A retention of -1 means the default.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/monitor/tests/latest/recordings/test_monitor_log_analytics_workspace_table_retention_validation.yaml
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/operationalinsights/resource-manager/Microsoft.OperationalInsights/stable/2025-02-01/Tables.json#L705
    evidence: recording
    checked: 2026-12-26
    schema:
      properties.retentionInDays: {minimum: -1}
      properties.totalRetentionInDays: {minimum: -1}

  - resource: Microsoft.OperationalInsights/workspaces/tables
    versions: ">=2021-12-01-preview"
    reason: A retention of -1 leaves the choice to the service, and a GET shows the days that result.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/monitor/tests/latest/recordings/test_monitor_log_analytics_workspace_table_retention_validation.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - {path: properties.retentionInDays, if: {properties.retentionInDays: -1}}
      - {path: properties.totalRetentionInDays, if: {properties.totalRetentionInDays: -1}}

  - resource: Microsoft.OperationalInsights/workspaces/storageInsightConfigs
    reason: The service does not let a storage insight move to another account.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/30344
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.storageAccount.id

  - resource: Microsoft.OperationalInsights/workspaces/storageInsightConfigs
    reason: The key opens the storage account, and a GET need not return it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/operationalinsights/resource-manager/Microsoft.OperationalInsights/stable/2025-02-01/StorageInsightConfigs.json#L224
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.storageAccount.key
    notReturned:
      - properties.storageAccount.key

  - resource: Microsoft.OperationalInsights/workspaces/storageInsightConfigs
    reason: The service takes tags, and a GET leaves them out.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/15369
    evidence: provider
    checked: 2027-01-02
    notReturned:
      - tags

  - resource: Microsoft.OperationalInsights/clusters
    reason: Whether a cluster uses availability zones is settled at creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/operationalinsights/resource-manager/Microsoft.OperationalInsights/stable/2025-02-01/Clusters.json#L381
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.isAvailabilityZonesEnabled, when: valueChanges}

  - resource: Microsoft.OperationalInsights/clusters
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the cluster.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/log_analytics_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - identity.type
      - identity.userAssignedIdentities

  - resource: Microsoft.OperationalInsights/clusters
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/log_analytics_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 6h, update: 6h}

  - resource: Microsoft.OperationalInsights/workspaces/dataExports
    reason: The service sets this date with each write.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/monitor/tests/latest/recordings/test_monitor_log_analytics_workspace_data_export.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - properties.lastModifiedDate

  - resource: Microsoft.OperationalInsights/clusters
    versions: ">=2025-02-01"
    reason: Replication is turned on for an existing cluster, by an update that names the secondary region.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/operationalinsights/resource-manager/Microsoft.OperationalInsights/stable/2025-02-01/Clusters.json#L641
    evidence: inference
    checked: 2027-01-02
    updatable:
      - properties.replication.location

  - resource: Microsoft.OperationalInsights/workspaces/savedSearches
    reason: A saved search is edited in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/operationalinsights/resource-manager/Microsoft.OperationalInsights/stable/2025-02-01/SavedSearches.json#L86
    evidence: statement
    checked: 2027-01-02
    updatable:
      - properties.category
      - properties.displayName
      - properties.query
      - properties.functionAlias
      - properties.functionParameters
      - properties.tags
