# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Kusto/clusters
      - Microsoft.Kusto/clusters/databases
    reason: It holds tables, with all the data that was ingested into them.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Kusto/clusters/attachedDatabaseConfigurations
      - Microsoft.Kusto/clusters/databases/dataConnections
      - Microsoft.Kusto/clusters/databases/eventhubconnections
      - Microsoft.Kusto/clusters/databases/principalAssignments
      - Microsoft.Kusto/clusters/databases/scripts
      - Microsoft.Kusto/clusters/managedPrivateEndpoints
      - Microsoft.Kusto/clusters/principalAssignments
      - Microsoft.Kusto/clusters/privateEndpointConnections
      - Microsoft.Kusto/clusters/sandboxCustomImages
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Kusto/clusters
    reason: Double encryption can be enabled only when the cluster is created, and never disabled.
    links:
      - https://github.com/MicrosoftDocs/dataexplorer-docs/blob/0adf85fe71047cc9bfa183e33fc5022a97cb5863/data-explorer/cluster-encryption-double.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.enableDoubleEncryption

  - resource: Microsoft.Kusto/clusters
    versions: "<2023-08-15"
    reason: In this API version a cluster's zones are fixed at creation. From 2023-08-15 they change in place.
    links:
      - https://github.com/MicrosoftDocs/dataexplorer-docs/issues/57
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/23664
    evidence: provider
    refuse:
      - zones

  - resource: Microsoft.Kusto/clusters
    reason: A cluster keeps the engine that it was created with. Create another cluster and move the data.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/17695
    evidence: provider
    refuse:
      - path: properties.engineType
        when: valueChanges

  - resource: Microsoft.Kusto/clusters
    reason: Filling in false switches off what was enabled elsewhere, or fails the update where a table depends on it.
    links:
      - https://github.com/Azure/azure-cli-extensions/issues/9966
    evidence: error
    defaults:
      drop:
        - properties.enableStreamingIngest
        - properties.enablePurge
        - properties.enableDoubleEncryption

  - resource: Microsoft.Kusto/clusters
    reason: >-
      The service rejects a change to a cluster's virtual network. Create another cluster in the other network and move
      the data.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/10640
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/22747
    evidence: error
    refuse:
      - path: properties.virtualNetworkConfiguration.subnetId
        when: valueChanges
      - path: properties.virtualNetworkConfiguration.subnetId
        when: added
      - path: properties.virtualNetworkConfiguration.enginePublicIpId
        when: valueChanges
      - path: properties.virtualNetworkConfiguration.enginePublicIpId
        when: added
      - path: properties.virtualNetworkConfiguration.dataManagementPublicIpId
        when: valueChanges
      - path: properties.virtualNetworkConfiguration.dataManagementPublicIpId
        when: added

  - resource: Microsoft.Kusto/clusters
    versions: ">=2022-11-11"
    reason: Language extensions are also added by an action of their own, and an update without them switches them off.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/2175
    evidence: provider
    preserve:
      - path: properties.languageExtensions.value
        key: [languageExtensionName]

  - resource: Microsoft.Kusto/clusters
    versions: ">=2019-05-15"
    reason: With optimized autoscale, the service sets the number of instances.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azure-kusto/resource-manager/Microsoft.Kusto/stable/2024-04-13/kusto.json#L5162
    evidence: inference
    checked: 2027-01-02
    owned:
      - {path: sku.capacity, if: {properties.optimizedAutoscale.isEnabled: true}}

  - resource: Microsoft.Kusto/clusters/attachedDatabaseConfigurations
    reason: >-
      The service may not change the database that an attachment follows after creation. If it rejects or ignores the
      update, replace the attachment.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_attached_database_configuration.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.databaseName
        when: valueChanges

  - resource:
      - Microsoft.Kusto/clusters/attachedDatabaseConfigurations
      - Microsoft.Kusto/clusters
      - Microsoft.Kusto/clusters/managedPrivateEndpoints
      - Microsoft.Kusto/clusters/databases
      - Microsoft.Kusto/clusters/databases/dataConnections
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_attached_database_configuration.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_cluster_managed_private_endpoint.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_database.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_eventgrid_data_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.Kusto/clusters/databases/dataConnections
    reason: >-
      Once a connection exists, the service may not change its source, or how it reads and routes events. If it rejects
      or ignores the update, replace the connection.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_eventhub_data_connection.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_eventgrid_data_connection.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_iothub_data_connection.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_cosmosdb_data_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.eventHubResourceId
        when: valueChanges
      - path: properties.iotHubResourceId
        when: valueChanges
      - path: properties.storageAccountResourceId
        when: valueChanges
      - path: properties.cosmosDbAccountResourceId
        when: valueChanges
      - path: properties.cosmosDbDatabase
        when: valueChanges
      - path: properties.cosmosDbContainer
        when: valueChanges
      - path: properties.consumerGroup
        when: valueChanges
      - path: properties.sharedAccessPolicyName
        when: valueChanges
      - path: properties.compression
        when: valueChanges
      - path: properties.databaseRouting
        when: valueChanges

  - resource: Microsoft.Kusto/clusters/databases/dataConnections
    versions: ">=2022-12-29"
    reason: >-
      The service may not change how a connection to an IoT hub or to Cosmos DB ingests after creation. If it rejects or
      ignores the update, replace the connection.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_iothub_data_connection.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_cosmosdb_data_connection.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - {path: properties.tableName, if: {kind: [IotHub, CosmosDb]}}
      - {path: properties.mappingRuleName, if: {kind: [IotHub, CosmosDb]}}
      - {path: properties.dataFormat, if: {kind: IotHub}}
      - {path: properties.eventSystemProperties, if: {kind: IotHub}}
      - {path: properties.managedIdentityResourceId, if: {kind: CosmosDb}}
      - {path: properties.retrievalStartDate, if: {kind: CosmosDb}}

  - resource: Microsoft.Kusto/clusters/databases/scripts
    reason: A script can be edited in place, and a new forceUpdateTag runs it again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azure-kusto/resource-manager/Microsoft.Kusto/stable/2024-04-13/kusto.json#L2238
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azure-kusto/resource-manager/Microsoft.Kusto/stable/2024-04-13/kusto.json#L6189
    evidence: spec
    updatable:
      - properties.scriptContent
      - properties.scriptUrlSasToken

  - resource: Microsoft.Kusto/clusters/databases/scripts
    reason: >-
      Once a script exists, the service may not change its level. If it rejects or ignores the update, replace the
      script.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_script.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.scriptLevel
        when: valueChanges

  - resource: Microsoft.Kusto/clusters/managedPrivateEndpoints
    reason: >-
      The service may not change an endpoint's target after creation. If it rejects or ignores the update, replace the
      endpoint.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_cluster_managed_private_endpoint.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.privateLinkResourceId
        when: valueChanges
      - path: properties.groupId
        when: valueChanges
      - path: properties.privateLinkResourceRegion
        when: valueChanges

  - resource:
      - Microsoft.Kusto/clusters/principalAssignments
      - Microsoft.Kusto/clusters/databases/principalAssignments
    reason: >-
      The service may not change an assignment's principal after creation. If it rejects or ignores the update, replace
      the assignment.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_cluster_principal_assignment.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_database_principal_assignment.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.principalId
        when: valueChanges
      - path: properties.principalType
        when: valueChanges
      - path: properties.tenantId
        when: valueChanges

  - resource:
      - Microsoft.Kusto/clusters/principalAssignments
      - Microsoft.Kusto/clusters/databases/principalAssignments
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_cluster_principal_assignment.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kusto_database_principal_assignment.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, delete: 1h}
