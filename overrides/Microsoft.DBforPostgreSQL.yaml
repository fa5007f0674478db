# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DBforPostgreSQL/flexibleServers
      - Microsoft.DBforPostgreSQL/servers
      - Microsoft.DBforPostgreSQL/serverGroupsv2
    reason: A server holds its databases and their automatic backups.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DBforPostgreSQL/flexibleServers/databases
      - Microsoft.DBforPostgreSQL/servers/databases
    reason: A database holds its tables and their rows.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/backups
    reason: A backup holds the server's data as it was when it was taken.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DBforPostgreSQL/flexibleServers/keys
      - Microsoft.DBforPostgreSQL/servers/keys
    reason: A server's data cannot be read without its encryption key.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/migrations
    reason: A migration holds its progress and its results.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DBforPostgreSQL/serverGroupsv2/roles
      - Microsoft.DBforPostgreSQL/flexibleServers/administrators
    reason: It is a database role, and holds the privileges that were granted to it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DBforPostgreSQL/flexibleServers/firewallRules
      - Microsoft.DBforPostgreSQL/flexibleServers/privateEndpointConnections
      - Microsoft.DBforPostgreSQL/flexibleServers/virtualendpoints
      - Microsoft.DBforPostgreSQL/serverGroupsv2/firewallRules
      - Microsoft.DBforPostgreSQL/serverGroupsv2/privateEndpointConnections
      - Microsoft.DBforPostgreSQL/servers/administrators
      - Microsoft.DBforPostgreSQL/servers/firewallRules
      - Microsoft.DBforPostgreSQL/servers/privateEndpointConnections
      - Microsoft.DBforPostgreSQL/servers/virtualNetworkRules
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    reason: >-
      The service treats a PUT as a request for a new server and checks it against the region's capacity, even for a
      change of tags. A PATCH updates the server.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/3961
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/FlexibleServers.json#L38
    evidence: error
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    reason: Storage can grow but not shrink. Create a smaller server, and move the data with a dump and restore.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/02732bed99e6500fe924d7ee7ed8ef8da5ecf2aa/articles/postgresql/flexible-server/concepts-limits.md
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/29309
    evidence: statement
    refuse:
      - path: properties.storage.storageSizeGB
        when: decreases
      - path: properties.storageProfile.storageMB
        when: decreases

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: ">=2022-03-08-preview"
    reason: >-
      A major version upgrade runs in place and cannot be reversed. For an older version, create another server and
      move the data.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/20495
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/28559
    evidence: provider
    refuse:
      - path: properties.version
        when: decreases

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: "<2022-03-08-preview"
    reason: This API version cannot change the major version. Use 2022-12-01 or later to upgrade in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2021-06-01/postgresql.json#L100
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/20495
    evidence: spec
    refuse:
      - path: properties.version
        when: valueChanges

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    reason: >-
      The administrator's name can be set when password authentication is first enabled, and never changes after that.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/FlexibleServers.json#L472
      - https://github.com/Azure/azure-cli/pull/30200
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/20929
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.administratorLogin
        when: valueChanges

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: ">=2021-06-01-preview"
    reason: >-
      An update cannot move a server into, out of or between virtual networks. To leave one and keep the data, migrate
      the server to Private Link with its migrateNetwork action. For another subnet, restore into a new server.
    links:
      - https://learn.microsoft.com/en-us/rest/api/postgresql/servers/migrate-network-mode?view=rest-postgresql-2026-10-01
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/02732bed99e6500fe924d7ee7ed8ef8da5ecf2aa/articles/postgresql/flexible-server/concepts-limits.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/FlexibleServers.json#L1119
    evidence: statement
    refuse:
      - properties.network.delegatedSubnetResourceId

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: "<2021-06-01-preview"
    reason: >-
      An update cannot move a server into, out of or between virtual networks. To leave one and keep the data, migrate
      the server to Private Link with its migrateNetwork action. For another subnet, restore into a new server.
    links:
      - https://learn.microsoft.com/en-us/rest/api/postgresql/servers/migrate-network-mode?view=rest-postgresql-2026-10-01
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/02732bed99e6500fe924d7ee7ed8ef8da5ecf2aa/articles/postgresql/flexible-server/concepts-limits.md
    evidence: statement
    refuse:
      - properties.delegatedSubnetArguments.subnetArmResourceId

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: ">=2021-06-01-preview, <2022-12-01"
    reason: The private DNS zone can be changed on an existing server.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/FlexibleServers.json#L1130
    evidence: statement
    updatable:
      - properties.network.privateDnsZoneArmResourceId

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: ["2020-02-14-preview", ">=2021-06-01-preview"]
    reason: >-
      A failover moves the server to its standby's zone with the data intact, so another zone must not recreate it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/13507
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/02732bed99e6500fe924d7ee7ed8ef8da5ecf2aa/articles/postgresql/flexible-server/concepts-limits.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/FlexibleServers.json#L584
    evidence: spec
    updatable:
      - properties.availabilityZone

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: [">=2021-06-01-preview, <2021-06-15-privatepreview", ">=2022-01-20-preview"]
    reason: The service picks the zones when none is given.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/25538
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/FlexibleServers.json#L584
    evidence: provider
    defaults:
      drop:
        - properties.availabilityZone
        - properties.highAvailability.standbyAvailabilityZone

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: ">=2022-12-01"
    reason: >-
      The choice between a system-managed and a customer-managed key is made at creation. The key and its identity can
      still be changed.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/067821c9414c820951e651d767ca454101f8b98a/articles/postgresql/flexible-server/how-to-data-encryption.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.dataEncryption.type
        when: valueChanges
      - path: properties.dataEncryption.type
        to: AzureKeyVault

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: [">=2021-06-01-preview, <2021-06-15-privatepreview", ">=2022-01-20-preview, <2022-12-01"]
    reason: An empty string is no resource id, and means that the server has none.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2022-12-01/FlexibleServers.json#L907
    evidence: spec
    defaults:
      drop:
        - properties.network.delegatedSubnetResourceId
        - properties.network.privateDnsZoneArmResourceId
    sentinels:
      properties.network.delegatedSubnetResourceId: ""

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    versions: ">=2022-12-01"
    reason: An empty subnet id means that the server has none.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/FlexibleServers.json#L1119
    evidence: inference
    checked: 2026-12-26
    sentinels:
      properties.network.delegatedSubnetResourceId: ""

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    reason: >-
      It says only what the resource was first made from. To restore or copy again, create a resource under a new name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/FlexibleServers.json#L561
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/postgresql_flexible_server.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.pointInTimeUTC
        when: valueChanges
      - path: properties.sourceServerResourceId
        when: valueChanges

  - resource:
      - Microsoft.DBforPostgreSQL/flexibleServers
      - Microsoft.DBforPostgreSQL/flexibleServers/administrators
      - Microsoft.DBforPostgreSQL/flexibleServers/backups
      - Microsoft.DBforPostgreSQL/flexibleServers/configurations
      - Microsoft.DBforPostgreSQL/flexibleServers/databases
      - Microsoft.DBforPostgreSQL/flexibleServers/firewallRules
      - Microsoft.DBforPostgreSQL/flexibleServers/virtualendpoints
    reason: A server takes one operation at a time, and asks to try again later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_DBForPostgreSQL_FlexibleServer_20240801_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [ServerIsBusy]

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/postgresql_flexible_server.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    reason: An empty tenant leaves the choice to the service, which takes the subscription's.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/rdbms/tests/latest/recordings/test_postgresql_flexible_server_identity_aad_admin_only_mgmt.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - {path: properties.authConfig.tenantId, if: {properties.authConfig.tenantId: ""}}

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/administrators
    reason: Administrators that are added to one server at the same time fail.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/19962
    evidence: error
    lock: parent

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/administrators
    reason: An administrator cannot be updated.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/Administrators.json#L42
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/06c31922a4894025b7560434f4033552428967ad/website/docs/r/postgresql_flexible_server_active_directory_administrator.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - path: properties.principalName
        when: valueChanges
      - path: properties.principalType
        when: valueChanges
      - path: properties.tenantId
        when: valueChanges

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/administrators
    reason: The service rejects an administrator while the server is not ready.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_DBForPostgreSQL_FlexibleServer_20250801_CRUD_2.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [AadAuthOperationCannotBePerformedWhenServerIsNotAccessible]

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/advancedThreatProtectionSettings
    reason: The setting cannot be deleted. A reset turns threat protection off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/ThreatProtection.json#L206
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/configurations
    reason: >-
      A server parameter has no DELETE, and a body with only a source gets a 500. Writing its default value with its
      present source undoes it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/30143
    evidence: error
    delete:
      reset:
        fromLive:
          properties.value: properties.defaultValue
          properties.source: properties.source

  - resource:
      - Microsoft.DBforPostgreSQL/flexibleServers/configurations
      - Microsoft.DBforPostgreSQL/flexibleServers/databases
      - Microsoft.DBforPostgreSQL/flexibleServers/firewallRules
    reason: >-
      A server takes one change to its parameters, databases or firewall rules at a time, and answers others as busy.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/18159
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/28298
    evidence: error
    lock: parent

  - resource:
      - Microsoft.DBforPostgreSQL/flexibleServers/databases
      - Microsoft.DBforPostgreSQL/servers/databases
    reason: >-
      The character set and collation are applied when a database is created. Create another database and move the data.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/03bcb6fea80bd9179ada3ffd94f686dfd13d3c14/website/docs/r/postgresql_flexible_server_database.html.markdown
      - https://github.com/ansible-collections/azure/blob/33ef5445250dd0a8031d6a87919b6854d6ab2b12/plugins/modules/azure_rm_postgresqldatabase.py
    evidence: provider
    refuse:
      - path: properties.charset
        when: valueChanges
      - path: properties.collation
        when: valueChanges
    ignoreCase:
      - properties.charset
      - properties.collation

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/virtualendpoints
    reason: The service rejects a virtual endpoint while the server is not ready.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Dbforpostgresql_v1api20240801_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [VirtualEndpointOwnerServerNotInReadyState]

  - resource: Microsoft.DBforPostgreSQL/serverGroupsv2
    reason: The storage of a cluster's nodes can grow but not shrink. Create a smaller cluster and move the data.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/4b7711101ca7c1606ade437245f4a367b479525b/articles/cosmos-db/postgresql/howto-scale-grow.md
    evidence: statement
    refuse:
      - path: properties.coordinatorStorageQuotaInMb
        when: decreases
      - path: properties.nodeStorageQuotaInMb
        when: decreases

  - resource: Microsoft.DBforPostgreSQL/serverGroupsv2
    reason: Geo-redundant backup can be enabled only when the cluster is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresqlhsc/resource-manager/Microsoft.DBforPostgreSQL/preview/2023-03-02-preview/postgresqlhsc.json#L2334
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.enableGeoBackup
        when: valueChanges
      - path: properties.enableGeoBackup
        to: true

  - resource: Microsoft.DBforPostgreSQL/serverGroupsv2
    versions: ">=2022-11-08"
    reason: >-
      It says only what the resource was first made from. To restore or copy again, create a resource under a new name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresqlhsc/resource-manager/Microsoft.DBforPostgreSQL/stable/2022-11-08/postgresqlhsc.json#L2239
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresqlhsc/resource-manager/Microsoft.DBforPostgreSQL/stable/2022-11-08/postgresqlhsc.json#L296
    evidence: spec
    refuse:
      - path: properties.sourceResourceId
        when: valueChanges
      - path: properties.sourceLocation
        when: valueChanges
      - path: properties.pointInTimeUTC
        when: valueChanges

  - resource: Microsoft.DBforPostgreSQL/serverGroupsv2
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_postgresql_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 3h, update: 3h, delete: 3h}

  - resource: Microsoft.DBforPostgreSQL/serverGroupsv2/configurations
    reason: >-
      A server parameter always exists and a GET returns its value for each role, so the values found before are put
      back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresqlhsc/resource-manager/Microsoft.DBforPostgreSQL/preview/2020-10-05-privatepreview/postgresqlhsc.json#L518
    evidence: spec
    delete: restore

  - resource:
      - Microsoft.DBforPostgreSQL/serverGroupsv2/coordinatorConfigurations
      - Microsoft.DBforPostgreSQL/serverGroupsv2/nodeConfigurations
    reason: A server parameter has no DELETE. Writing its default value undoes it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresqlhsc/resource-manager/Microsoft.DBforPostgreSQL/stable/2022-11-08/postgresqlhsc.json#L2382
    evidence: inference
    delete:
      reset:
        fromLive:
          properties.value: properties.defaultValue

  - resource: Microsoft.DBforPostgreSQL/serverGroupsv2/roles
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cosmosdb_postgresql_role.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.password
        when: valueChanges

  - resource: Microsoft.DBforPostgreSQL/servers
    reason: A PUT overwrites an existing server. A PATCH changes it in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2017-12-01/postgresql.json#L38
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/1522
    evidence: statement
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.DBforPostgreSQL/servers
    reason: The administrator's name can be given only when the server is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2017-12-01/postgresql.json#L1991
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.administratorLogin
        when: valueChanges

  - resource: Microsoft.DBforPostgreSQL/servers
    reason: Storage can grow but not shrink. Create a smaller server, and move the data with a dump and restore.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/11ee015ba3f43d7c48a73da63e3d8858733c8841/articles/postgresql/single-server/concepts-limits.md
    evidence: statement
    refuse:
      - path: properties.storageProfile.storageMB
        when: decreases

  - resource: Microsoft.DBforPostgreSQL/servers
    reason: >-
      A server cannot be scaled to or from the Basic tier. Create another server, and move the data with a dump and
      restore.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/11ee015ba3f43d7c48a73da63e3d8858733c8841/articles/postgresql/single-server/concepts-limits.md
    evidence: statement
    refuse:
      - path: sku.tier
        from: Basic
        to: [GeneralPurpose, MemoryOptimized]
      - path: sku.tier
        from: [GeneralPurpose, MemoryOptimized]
        to: Basic

  - resource: Microsoft.DBforPostgreSQL/servers
    reason: >-
      The choice between local and geo-redundant backups is made when the server is created. Create another server and
      move the data.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/postgresql_server.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13223
      - https://github.com/Azure/azure-service-operator/pull/1096
    evidence: provider
    refuse:
      - path: properties.storageProfile.geoRedundantBackup
        when: valueChanges
      - path: properties.storageProfile.geoRedundantBackup
        to: Enabled

  - resource: Microsoft.DBforPostgreSQL/servers
    reason: >-
      It says only what the resource was first made from. To restore or copy again, create a resource under a new name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2017-12-01/postgresql.json#L2058
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2017-12-01/postgresql.json#L106
    evidence: spec
    refuse:
      - path: properties.sourceServerId
        when: valueChanges
      - path: properties.restorePointInTime
        when: valueChanges

  - resource: Microsoft.DBforPostgreSQL/servers
    reason: >-
      A single server cannot change its major version. That takes a new server, and a dump and restore to keep the
      data.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/11ee015ba3f43d7c48a73da63e3d8858733c8841/articles/postgresql/single-server/concepts-limits.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/postgresql_server.html.markdown
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.version
        when: valueChanges

  - resource: Microsoft.DBforPostgreSQL/servers
    reason: Infrastructure encryption is chosen when the server is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2017-12-01/postgresql.json#L106
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/postgresql_server.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - path: properties.infrastructureEncryption
        when: valueChanges
      - path: properties.infrastructureEncryption
        to: Enabled

  - resource: Microsoft.DBforPostgreSQL/servers/configurations
    reason: A server parameter has no DELETE. Writing its default value as the system default undoes it.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2017-12-01/postgresql.json#L2427
    evidence: provider
    delete:
      reset:
        body:
          properties:
            source: system-default
        fromLive:
          properties.value: properties.defaultValue

  - resource: Microsoft.DBforPostgreSQL/servers/securityAlertPolicies
    reason: The threat detection policy cannot be deleted. A reset disables it, which stops its alerts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2017-12-01/ServerSecurityAlertPolicies.json#L190
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/configurations
    name: pgaudit.log
    reason: A server parameter cannot be deleted. A reset to its default can turn auditing off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/30143
    evidence: error
    delete:
      reset:
        optIn: reset
        fromLive:
          properties.value: properties.defaultValue
          properties.source: properties.source

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/configurations
    name: shared_preload_libraries
    reason: A server parameter cannot be deleted. A reset to its default can turn auditing off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/30143
    evidence: error
    delete:
      reset:
        optIn: reset
        fromLive:
          properties.value: properties.defaultValue
          properties.source: properties.source

  - resource: Microsoft.DBforPostgreSQL/flexibleServers/configurations
    name: logfiles.retention_days
    reason: A server parameter cannot be deleted. A reset to its default can shorten how long logs are kept.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/30143
    evidence: error
    delete:
      reset:
        optIn: reset
        fromLive:
          properties.value: properties.defaultValue
          properties.source: properties.source

  - resource: Microsoft.DBforPostgreSQL/flexibleServers
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/postgresql/resource-manager/Microsoft.DBforPostgreSQL/stable/2024-08-01/FlexibleServers.json#L883
    evidence: inference
    checked: 2027-01-02
    warn:
      - {path: properties.storage.type, when: valueChanges}
