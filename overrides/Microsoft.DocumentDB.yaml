# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DocumentDB/databaseAccounts
      - Microsoft.DocumentDB/databaseAccounts/apis/databases
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/collections
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/containers
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/graphs
      - Microsoft.DocumentDB/databaseAccounts/apis/keyspaces
      - Microsoft.DocumentDB/databaseAccounts/apis/keyspaces/tables
      - Microsoft.DocumentDB/databaseAccounts/apis/tables
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
      - Microsoft.DocumentDB/databaseAccounts/graphs
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
      - Microsoft.DocumentDB/databaseAccounts/tables
      - Microsoft.DocumentDB/cassandraClusters
      - Microsoft.DocumentDB/cassandraClusters/dataCenters
      - Microsoft.DocumentDB/mongoClusters
    reason: It holds the documents, rows or graphs that were written to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DocumentDB/databaseAccounts/notebookWorkspaces
    reason: A workspace holds its notebooks.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DocumentDB/fleets/fleetAnalytics
    reason: It holds the history of a fleet's usage.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/views
      - Microsoft.DocumentDB/databaseAccounts/cassandraRoleAssignments
      - Microsoft.DocumentDB/databaseAccounts/cassandraRoleDefinitions
      - Microsoft.DocumentDB/databaseAccounts/gremlinRoleAssignments
      - Microsoft.DocumentDB/databaseAccounts/gremlinRoleDefinitions
      - Microsoft.DocumentDB/databaseAccounts/mongodbRoleDefinitions
      - Microsoft.DocumentDB/databaseAccounts/mongodbUserDefinitions
      - Microsoft.DocumentDB/databaseAccounts/mongoMIRoleAssignments
      - Microsoft.DocumentDB/databaseAccounts/mongoMIRoleDefinitions
      - Microsoft.DocumentDB/databaseAccounts/privateEndpointConnections
      - Microsoft.DocumentDB/databaseAccounts/services
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/storedProcedures
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/triggers
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/userDefinedFunctions
      - Microsoft.DocumentDB/databaseAccounts/sqlRoleAssignments
      - Microsoft.DocumentDB/databaseAccounts/sqlRoleDefinitions
      - Microsoft.DocumentDB/databaseAccounts/tableRoleAssignments
      - Microsoft.DocumentDB/databaseAccounts/tableRoleDefinitions
      - Microsoft.DocumentDB/fleets
      - Microsoft.DocumentDB/fleets/fleetspaces
      - Microsoft.DocumentDB/fleets/fleetspaces/fleetspaceAccounts
      - Microsoft.DocumentDB/mongoClusters/firewallRules
      - Microsoft.DocumentDB/mongoClusters/privateEndpointConnections
      - Microsoft.DocumentDB/throughputPools
      - Microsoft.DocumentDB/throughputPools/throughputPoolAccounts
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DocumentDB/cassandraClusters
    reason: This is only the first password. Change the password in Cassandra itself.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/managedCassandra.json#L877
    evidence: statement
    checked: 2026-12-26
    refuse:
      - path: properties.initialCassandraAdminPassword
        when: valueChanges

  - resource:
      - Microsoft.DocumentDB/cassandraClusters/dataCenters
      - Microsoft.DocumentDB/mongoClusters
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_cassandra_datacenter.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mongo_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.DocumentDB/databaseAccounts
    versions: ">=2019-08-01"
    reason: A PUT reports success without applying a change of capabilities, so updates go by PATCH.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/cosmos-db.json#L110
      - https://github.com/pulumi/pulumi-azure-native/issues/2315
    evidence: statement
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: The kind of an account can be set only at creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/cosmos-db.json#L7217
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - kind

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: The free tier is chosen when the account is created.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/161f5483c1f2093c4cbc287dc6c3dd49a4a9ddcd/articles/cosmos-db/free-tier.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/003ae81d2afb0c81df854144a8144a9d850a7d53/website/docs/r/cosmosdb_account.html.markdown
    evidence: statement
    checked: 2026-12-29
    forceNew:
      - path: properties.enableFreeTier
        to: true

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: An account may not leave the free tier. Create another account and move the data.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/003ae81d2afb0c81df854144a8144a9d850a7d53/website/docs/r/cosmosdb_account.html.markdown
    evidence: provider
    checked: 2026-12-29
    refuse:
      - {path: properties.enableFreeTier, from: true, to: false}

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: An update does not switch analytical storage off once it is on. Turn it off for each container instead.
    links:
      - https://docs.microsoft.com/en-us/azure/cosmos-db/synapse-link-frequently-asked-questions
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/003ae81d2afb0c81df854144a8144a9d850a7d53/website/docs/r/cosmosdb_account.html.markdown
    evidence: statement
    refuse:
      - path: properties.enableAnalyticalStorage
        from: true
        to: false

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: An account can migrate from periodic to continuous backup, but not back.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/003ae81d2afb0c81df854144a8144a9d850a7d53/website/docs/r/cosmosdb_account.html.markdown
      - https://www.sqlshack.com/how-to-migrate-periodic-backup-to-continuous-backup-for-azure-cosmos-db/
    evidence: provider
    refuse:
      - path: properties.backupPolicy.type
        from: Continuous
        to: Periodic

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: A serverless account can migrate to provisioned throughput, but no account moves the other way.
    links:
      - https://docs.azure.cn/en-us/cosmos-db/nosql/how-to-change-capacity-mode
    evidence: statement
    refuse:
      - path: properties.capacityMode
        from: Provisioned
        to: Serverless

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: >-
      An update neither adds nor removes the serverless capability. To leave serverless, migrate the account to
      provisioned throughput first.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/003ae81d2afb0c81df854144a8144a9d850a7d53/website/docs/r/cosmosdb_account.html.markdown
      - https://docs.azure.cn/en-us/cosmos-db/nosql/how-to-change-capacity-mode
    evidence: statement
    refuse:
      - path: properties.capabilities
        when: membershipChanges
        item: {name: EnableServerless}

  - resource: Microsoft.DocumentDB/databaseAccounts
    versions: ">=2021-10-15"
    reason: An account that is encrypted with a customer's key cannot go back to the service's keys.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/07c03bf600f76e189a375b7ca2128d785a118d40/articles/cosmos-db/how-to-setup-customer-managed-keys-existing-accounts.md
    evidence: statement
    refuse:
      - path: properties.keyVaultKeyUri
        when: removed

  - resource: Microsoft.DocumentDB/databaseAccounts
    versions: "<2021-10-15"
    reason: >-
      This API version rejects an update of the key. Use a newer version to give an existing account a customer's key.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/10323
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/8919
      - https://github.com/Azure/azure-cli/pull/21410
    evidence: error
    refuse:
      - properties.keyVaultKeyUri

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: A restore makes a new account, so an existing one cannot become a restored one. Restore under a new name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/cosmos-db.json#L7248
    evidence: spec
    refuse:
      - path: properties.createMode
        from: Default
        to: Restore

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: These MongoDB capabilities cannot be removed from an account that has them.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/061afa3363c765e7695f2dc15123017c8708ee9a/articles/cosmos-db/mongodb/how-to-configure-capabilities.md
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/21974
    evidence: statement
    refuse:
      - path: properties.capabilities
        when: removed
        item: {name: EnableMongo}
      - path: properties.capabilities
        when: removed
        item: {name: EnableMongo16MBDocumentSupport}
      - path: properties.capabilities
        when: removed
        item: {name: EnableMongoRoleBasedAccessControl}
      - path: properties.capabilities
        when: removed
        item: {name: EnablePartialUniqueIndex}
      - path: properties.capabilities
        when: removed
        item: {name: EnableTtlOnCustomPath}
      - path: properties.capabilities
        when: removed
        item: {name: EnableUniqueCompoundNestedDocs}
      - path: properties.capabilities
        when: removed
        item: {name: EnableUniqueIndexReIndex}

  - resource: Microsoft.DocumentDB/databaseAccounts
    versions: ">=2019-08-01"
    reason: The service rejects a move to continuous backup that comes with any other change.
    links:
      - https://github.com/Azure/bicep-types-az/issues/1940
    evidence: error
    checked: 2026-12-26
    alone:
      - properties.backupPolicy

  - resource: Microsoft.DocumentDB/databaseAccounts
    versions: ">=2019-08-01"
    reason: >-
      Regions, multi-region writes and capabilities cannot change together with other properties, and a new identity is
      lost if it comes with a new default identity.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/2c66de0f6390c3f46281527463686c950922f00f/internal/services/cosmos/cosmosdb_account_resource.go
    evidence: provider
    checked: 2026-12-26
    alone:
      - properties.capabilities
      - properties.locations
      - properties.enableMultipleWriteLocations
      - identity

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_account.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 3h, update: 3h, delete: 5h}

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: The service gives an account of the kind MongoDB the capability EnableMongo by itself.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/cosmosdb-preview/azext_cosmosdb_preview/tests/latest/recordings/test_cosmosdb_mongo_role.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.capabilities, item: {name: EnableMongo}}

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/collections
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections
    reason: The shard key is the collection's partition key, which Cosmos DB cannot change in place.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/b88d615b06c2fb721433169720ea8c1b96e56b8f/articles/cosmos-db/partitioning-overview.md
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - properties.resource.shardKey

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/collections/settings
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/containers/settings
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/graphs/settings
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/settings
      - Microsoft.DocumentDB/databaseAccounts/apis/keyspaces/settings
      - Microsoft.DocumentDB/databaseAccounts/apis/keyspaces/tables/settings
      - Microsoft.DocumentDB/databaseAccounts/apis/tables/settings
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/views/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/tables/throughputSettings
    reason: Provisioned throughput cannot be taken away. It goes with the resource that it belongs to.
    links:
      - https://github.com/Azure/azure-service-operator/issues/3975
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2016-03-31/cosmos-db.json#L2379
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2016-03-31/cosmos-db.json#L1887
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2016-03-31/cosmos-db.json#L3600
    evidence: spec
    delete: skip

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/containers
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/graphs
    reason: The service rejects any change to the partition key.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/11107
      - https://github.com/pulumi/pulumi-azure-native/issues/562
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.resource.partitionKey.paths
      - properties.resource.partitionKey.kind

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/containers
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/graphs
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
    reason: The service rejects a change to the unique keys, and says to create the collection again.
    links:
      - https://github.com/Azure/azure-powershell/issues/11383
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/18addb2f1af71b86ccca45c99a9acc9d4132ad28/website/docs/r/cosmosdb_gremlin_graph.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.resource.uniqueKeyPolicy.uniqueKeys

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/containers
      - Microsoft.DocumentDB/databaseAccounts/apis/databases/graphs
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
    reason: The conflict resolution policy is set at creation, and the service rejects an update of it.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/05d65fa649e26e55da556604c1a9204cb4952c16/articles/cosmos-db/conflict-resolution-policies.md
      - https://github.com/Azure/azure-powershell/issues/11383
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/18addb2f1af71b86ccca45c99a9acc9d4132ad28/website/docs/r/cosmosdb_gremlin_graph.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.resource.conflictResolutionPolicy.mode
      - path: properties.resource.conflictResolutionPolicy.conflictResolutionPath
        when: valueChanges
      - path: properties.resource.conflictResolutionPolicy.conflictResolutionProcedure
        when: valueChanges

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/apis/keyspaces/tables
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
    reason: Cosmos DB cannot change a table's partition key in place.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/b88d615b06c2fb721433169720ea8c1b96e56b8f/articles/cosmos-db/partitioning-overview.md
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - properties.resource.schema.partitionKeys

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/apis/keyspaces/tables
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
    reason: The clustering columns are part of the primary key. Create another table and move the rows.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/04308e00f8aac5af4e1334b61e45498ab1c87f7f/website/docs/r/cosmosdb_cassandra_table.html.markdown
    evidence: provider
    refuse:
      - properties.resource.schema.clusterKeys

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
      - Microsoft.DocumentDB/databaseAccounts/tables
    reason: >-
      The service rejects a move to autoscale in a PUT. Run the migration action, then drop these options and manage
      the throughput through its throughputSettings.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/4189
    evidence: error
    refuse:
      - path: properties.options.autoscaleSettings
        when: added

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections
    versions: ">=2019-08-01"
    reason: A GET leaves out the options. The throughput is read from throughputSettings.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/cosmosdb/tests/latest/recordings/test_cosmosdb_cassandra_resource_throughput.yaml
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_DocumentDB_MongoDatabase_v20231115_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.options

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases
    reason: The service takes tags here and leaves them out of a GET.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/cosmos-db/Microsoft.Azure.Management.CosmosDB/tests/SessionRecords/CassandraResourcesOperationsTests/CassandraCRUDTests.json
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/cosmos-db/Microsoft.Azure.Management.CosmosDB/tests/SessionRecords/GraphResourcesOperationsTests/GraphCRUDTests.json
    evidence: recording
    checked: 2027-01-02
    notReturned:
      - tags

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
      - Microsoft.DocumentDB/databaseAccounts/tables
    versions: ">=2019-08-01"
    reason: A GET leaves out the options. The throughput is read from throughputSettings.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/cosmosdb/tests/latest/recordings/test_cosmosdb_cassandra_resource_throughput.yaml
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_DocumentDB_MongoDatabase_v20231115_CRUD.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.options

  - resource: Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
    reason: The service answers with a column's type in a letter case of its own.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/cosmosdb/tests/latest/recordings/test_cosmosdb_cassandra_resource_throughput.yaml
    evidence: recording
    checked: 2026-12-26
    ignoreCase:
      - properties.resource.schema.columns[].type

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/views/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/tables/throughputSettings
    reason: >-
      An update cannot turn manual throughput into autoscale. Run the migrateToAutoscale operation first, and then set
      the maximum.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/4189
    evidence: error
    refuse:
      - path: properties.resource.autoscaleSettings
        when: added

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/cassandraRoleAssignments
      - Microsoft.DocumentDB/databaseAccounts/gremlinRoleAssignments
      - Microsoft.DocumentDB/databaseAccounts/mongoMIRoleAssignments
      - Microsoft.DocumentDB/databaseAccounts/tableRoleAssignments
    reason: >-
      The service may reject a change of an assignment's principal or scope. Another one then needs a new assignment.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/3711
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/preview/2025-05-01-preview/cassandrarbac.json#L551
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/preview/2025-05-01-preview/gremlinrbac.json#L551
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/preview/2025-05-01-preview/mongoMIrbac.json#L551
    evidence: inference
    warn:
      - properties.principalId
      - properties.scope

  - resource: Microsoft.DocumentDB/databaseAccounts/chaosFaults
    reason: A fault cannot be deleted. Disabling it for the same region and container ends it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/preview/2025-05-01-preview/chaosFault.json#L80
    evidence: spec
    delete:
      reset:
        body:
          properties:
            action: Disable
        fromLive:
          properties.region: properties.region
          properties.databaseName: properties.databaseName
          properties.containerName: properties.containerName

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/copyJobs
      - Microsoft.DocumentDB/databaseAccounts/dataTransferJobs
    reason: A job is the record of a copy that was started. It cannot be deleted, and what it copied stays.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/preview/2025-05-01-preview/copyJobs.json#L38
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/preview/2025-05-01-preview/dataTransferService.json#L38
    evidence: spec
    delete: skip

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
    reason: A GET leaves out that it was restored, and from what.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/cosmosdb/tests/latest/recordings/test_cosmosdb_gremlin_database_graph_restore.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.resource.createMode
      - properties.resource.restoreParameters

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
      - Microsoft.DocumentDB/databaseAccounts/tables
    reason: A GET leaves out that it was restored, and from what.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/cosmosdb/tests/latest/recordings/test_cosmosdb_gremlin_database_graph_restore.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.resource.createMode
      - properties.resource.restoreParameters

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
    reason: The service rejects any change to the partition key, its hash version included.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/562
      - https://github.com/Azure/bicep/issues/5807
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/18addb2f1af71b86ccca45c99a9acc9d4132ad28/website/docs/r/cosmosdb_gremlin_graph.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/issues/11107
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.resource.partitionKey.paths
      - properties.resource.partitionKey.kind
      - path: properties.resource.partitionKey.version
        when: valueChanges
      - path: properties.resource.partitionKey.version
        to: 2

  - resource: Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
    reason: The service adds the _etag path to every policy's excluded paths.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/cosmosdb/tests/latest/recordings/test_cosmosdb_gremlin_database_graph_restore.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - path: properties.resource.indexingPolicy.excludedPaths
        item: {path: '/"_etag"/?'}

  - resource: Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections
    reason: Every collection has an index on _id. It is always unique, and a GET does not say so.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_DocumentDB_MongoDatabase_v20231115_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - path: properties.resource.indexes[].options.unique
        if: {"properties.resource.indexes[].key.keys": [[_id]]}
    adds:
      - {path: properties.resource.indexes, item: {key: {keys: [_id]}}}

  - resource: Microsoft.DocumentDB/databaseAccounts/mongodbRoleDefinitions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_mongo_role_definition.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.roleName
        when: valueChanges
      - path: properties.databaseName
        when: valueChanges

  - resource: Microsoft.DocumentDB/databaseAccounts/mongodbRoleDefinitions
    versions: ">=2023-03-15"
    reason: The service answers with the number 1 for CustomRole.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Mongodb_v1api20240815_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    schema:
      properties.type: {type: any, enum: null}
    compare:
      - {path: properties.type, aliases: [[CustomRole, "1"]]}

  - resource: Microsoft.DocumentDB/databaseAccounts/mongodbUserDefinitions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_mongo_user_definition.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.userName
        when: valueChanges
      - path: properties.databaseName
        when: valueChanges

  - resource: Microsoft.DocumentDB/databaseAccounts/mongodbUserDefinitions
    reason: A GET shows an empty string for a user's password and custom data.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/cosmosdb-preview/azext_cosmosdb_preview/tests/latest/recordings/test_cosmosdb_mongo_role.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.customData
      - properties.password

  - resource: Microsoft.DocumentDB/databaseAccounts/services
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_sql_dedicated_gateway.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.instanceSize
        when: valueChanges

  - resource: Microsoft.DocumentDB/databaseAccounts/sqlDatabases/clientEncryptionKeys
    reason: A client encryption key cannot be deleted. It goes with its database.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/cosmos-db.json#L2358
    evidence: spec
    delete: skip

  - resource: Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
    reason: The client encryption policy is given when the container is created, and cannot be updated.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/01ea2879e14b18fa2570edfeb02540417ce48dd2/articles/cosmos-db/how-to-always-encrypted.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.resource.clientEncryptionPolicy.includedPaths

  - resource: Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
    reason: An existing vector embedding cannot be redefined. Use a new container for other vector settings.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/067821c9414c820951e651d767ca454101f8b98a/articles/cosmos-db/gen-ai/hybrid-search.md
    evidence: statement
    refuse:
      - properties.resource.vectorEmbeddingPolicy.vectorEmbeddings[].dataType
      - properties.resource.vectorEmbeddingPolicy.vectorEmbeddings[].dimensions
      - properties.resource.vectorEmbeddingPolicy.vectorEmbeddings[].distanceFunction

  - resource: Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
    reason: The service adds the _etag path to every policy's excluded paths.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/8798
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/14561
    evidence: provider
    checked: 2026-12-26
    adds:
      - path: properties.resource.indexingPolicy.excludedPaths
        item: {path: '/"_etag"/?'}

  - resource: Microsoft.DocumentDB/databaseAccounts/sqlRoleAssignments
    reason: The service lets an update change only the role definition of an assignment, not its principal or scope.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/3711
      - https://github.com/pulumi/pulumi-azure-native/issues/2253
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.principalId
      - properties.scope

  - resource: Microsoft.DocumentDB/databaseAccounts/sqlRoleAssignments
    reason: A role assignment takes an exclusive lock on the account, and a second one at the same time fails with 412.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/15842
    evidence: error
    lock: parent

  - resource: Microsoft.DocumentDB/databaseAccounts/sqlRoleDefinitions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_sql_role_definition.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.type
        when: valueChanges

  - resource: Microsoft.DocumentDB/mongoClusters
    reason: A cluster's storage can grow but not shrink. Create a smaller cluster and move the data.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/06014c1201eea50519797987aba54bb8dc5db697/articles/cosmos-db/mongodb/vcore/how-to-scale-cluster.md
    evidence: statement
    refuse:
      - path: properties.storage.sizeGb
        when: decreases
      - path: properties.nodeGroupSpecs[].diskSizeGB
        when: decreases

  - resource: Microsoft.DocumentDB/mongoClusters
    reason: A cluster may not rename its administrator or give up shards. Create another cluster and move the data.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/097eb8a5223b45a4fbe3c891d1cce88258bd2cc5/website/docs/r/mongo_cluster.html.markdown
    evidence: provider
    refuse:
      - path: properties.administrator.userName
        when: valueChanges
      - path: properties.sharding.shardCount
        when: decreases

  - resource: Microsoft.DocumentDB/mongoClusters
    reason: >-
      It says only what the resource was first made from. To restore or copy again, create a resource under a new name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mongocluster/resource-manager/Microsoft.DocumentDB/stable/2024-07-01/mongoCluster.json#L1523
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mongo_cluster.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.createMode
        when: valueChanges
      - path: properties.restoreParameters.sourceResourceId
        when: valueChanges
      - path: properties.restoreParameters.pointInTimeUTC
        when: valueChanges
      - path: properties.replicaParameters.sourceResourceId
        when: valueChanges
      - path: properties.replicaParameters.sourceLocation
        when: valueChanges

  - resource: Microsoft.DocumentDB/cassandraClusters
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_cassandra_cluster.html.markdown
    evidence: provider
    warn:
      - {path: properties.cassandraVersion, when: valueChanges}

  - resource: Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_cassandra_table.html.markdown
    evidence: provider
    warn:
      - properties.resource.analyticalStorageTtl

  - resource: Microsoft.DocumentDB/mongoClusters
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mongo_cluster.html.markdown
    evidence: provider
    warn:
      - properties.previewFeatures

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs
    reason: The levels of a partition key, and the paths of a composite index, count in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/cosmos-db.json#L36
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.resource.partitionKey.paths, as: ordered}
      - {path: "properties.resource.indexingPolicy.compositeIndexes[]", as: ordered}

  - resource: Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers
    reason: The service indexes every type of value under an included path, and leaves the kinds of index out of a GET.
    links:
      - https://github.com/Azure/azure-sdk-for-go/blob/a698b9bdec695674aabd7ddf61e4cb49c12c3f5f/sdk/resourcemanager/cosmos/armcosmos/testdata/recordings/TestSqlresourcesTestSuite.json
    evidence: recording
    checked: 2027-01-02
    notReturned:
      - properties.resource.indexingPolicy.includedPaths[].indexes

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables
      - Microsoft.DocumentDB/databaseAccounts/apis/keyspaces/tables
    reason: The columns of a primary key count in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/cosmos-db.json#L8961
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.resource.schema.partitionKeys, as: ordered}
      - {path: properties.resource.schema.clusterKeys, as: ordered}

  - resource: Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections
    reason: The fields of a compound index count in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/cosmos-db.json#L8864
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: "properties.resource.indexes[].key.keys", as: ordered}

  - resource:
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases/collections/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/cassandraKeyspaces/tables/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/gremlinDatabases/graphs/throughputSettings
      - Microsoft.DocumentDB/databaseAccounts/tables/throughputSettings
    versions: ">=2020-04-01"
    reason: With autoscale the service sets the throughput, and a request gives only its maximum.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/cosmos-db.json#L8012
    evidence: statement
    checked: 2027-01-02
    derived:
      - {path: properties.resource.throughput, if: {properties.resource.autoscaleSettings: {not: null}}}

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: Addresses are also added one at a time, and a write replaces the whole list.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/cosmos-db.json#L6854
    evidence: inference
    checked: 2027-01-02
    preserve:
      - {path: properties.ipRules, key: [ipAddressOrRange]}

  - resource:
      - Microsoft.DocumentDB/databaseAccounts
      - Microsoft.DocumentDB/databaseAccounts/sqlRoleAssignments
      - Microsoft.DocumentDB/databaseAccounts/sqlRoleDefinitions
      - Microsoft.DocumentDB/databaseAccounts/privateEndpointConnections
      - Microsoft.DocumentDB/databaseAccounts/services
      - Microsoft.DocumentDB/databaseAccounts/sqlDatabases
      - Microsoft.DocumentDB/databaseAccounts/mongodbDatabases
    reason: An account takes one such operation at a time, and asks to try again later.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/15842
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/cosmos-db/Microsoft.Azure.Management.CosmosDB/tests/SessionRecords/DatabaseAccountOperationsTests/DatabaseAccountCRUDTests.json
    evidence: error
    checked: 2027-01-02
    retry:
      - {code: PreconditionFailed, message: operation in progress}

  - resource: Microsoft.DocumentDB/databaseAccounts
    reason: A GET can leave out the default identity when it is the service's own.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/14630
    evidence: provider
    compare:
      - {path: properties.defaultIdentity, aliases: [[FirstPartyIdentity, null]]}

  - resource: Microsoft.DocumentDB/cassandraClusters/dataCenters
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cosmos-db/resource-manager/Microsoft.DocumentDB/stable/2025-04-15/managedCassandra.json#L1360
    evidence: inference
    checked: 2027-01-02
    warn:
      - {path: properties.availabilityZone, when: valueChanges}
