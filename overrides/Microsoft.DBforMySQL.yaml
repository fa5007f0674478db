# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DBforMySQL/flexibleServers
      - Microsoft.DBforMySQL/servers
    reason: A server holds its databases and their automatic backups.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DBforMySQL/flexibleServers/databases
      - Microsoft.DBforMySQL/servers/databases
    reason: A database holds its tables and their rows.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DBforMySQL/flexibleServers/backups
      - Microsoft.DBforMySQL/flexibleServers/backupsV2
    reason: A backup holds the server's data as it was when it was taken.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DBforMySQL/flexibleServers/keys
      - Microsoft.DBforMySQL/servers/keys
    reason: A server's data cannot be read without its encryption key.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DBforMySQL/flexibleServers/administrators
      - Microsoft.DBforMySQL/flexibleServers/firewallRules
      - Microsoft.DBforMySQL/flexibleServers/privateEndpointConnections
      - Microsoft.DBforMySQL/servers/administrators
      - Microsoft.DBforMySQL/servers/firewallRules
      - Microsoft.DBforMySQL/servers/privateEndpointConnections
      - Microsoft.DBforMySQL/servers/virtualNetworkRules
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DBforMySQL/flexibleServers
    reason: >-
      A PUT overwrites an existing server, and a version upgrade must come without other changes. A PATCH sends only
      what changed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/FlexibleServers/stable/2023-12-30/FlexibleServers.json#L38
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/02b794671eb05accf6c340905a6396fc1cc630bd/articles/mysql/flexible-server/how-to-upgrade.md
    evidence: statement
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.DBforMySQL/flexibleServers
    reason: Storage can grow but not shrink. Create a smaller server, and move the data with a dump and restore.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/16cbd1b48ae254faafe3c6bc4b8f26c18ee12c3c/articles/mysql/flexible-server/concepts-limitations.md
    evidence: statement
    refuse:
      - path: properties.storage.storageSizeGB
        when: decreases
      - path: properties.storageProfile.storageMB
        when: decreases

  - resource: Microsoft.DBforMySQL/flexibleServers
    versions: ">=2021-12-01-preview"
    reason: >-
      A major version upgrade runs in place and cannot be reversed. For an older version, create another server and
      move the data.
    links:
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/02b794671eb05accf6c340905a6396fc1cc630bd/articles/mysql/flexible-server/how-to-upgrade.md
    evidence: statement
    refuse:
      - path: properties.version
        when: decreases

  - resource: Microsoft.DBforMySQL/flexibleServers
    versions: "<2021-12-01-preview"
    reason: This API version cannot change the major version. Use 2021-12-01-preview or later to upgrade in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2021-05-01/mysql.json#L106
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/02b794671eb05accf6c340905a6396fc1cc630bd/articles/mysql/flexible-server/how-to-upgrade.md
    evidence: statement
    refuse:
      - path: properties.version
        when: valueChanges

  - resource: Microsoft.DBforMySQL/flexibleServers
    versions: ">=2022-09-30-preview"
    reason: >-
      An update cannot move a server into or out of a virtual network. To leave one and keep the data, migrate the
      server with its detachVNet action.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/FlexibleServers/preview/2024-10-01-preview/FlexibleServers.json#L674
      - https://github.com/MicrosoftDocs/azure-databases-docs/blob/16cbd1b48ae254faafe3c6bc4b8f26c18ee12c3c/articles/mysql/flexible-server/concepts-limitations.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/FlexibleServers/stable/2023-12-30/FlexibleServers.json#L1195
    evidence: statement
    refuse:
      - properties.network.delegatedSubnetResourceId
    sentinels:
      properties.network.delegatedSubnetResourceId: ""

  - resource: Microsoft.DBforMySQL/flexibleServers
    versions: ">=2021-05-01-preview"
    reason: >-
      A failover moves the server to its standby's zone with the data intact, so another zone must not recreate it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/FlexibleServers/stable/2023-12-30/FlexibleServers.json#L357
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/FlexibleServers/stable/2023-12-30/FlexibleServers.json#L1104
    evidence: inference
    updatable:
      - properties.availabilityZone

  - resource: Microsoft.DBforMySQL/flexibleServers
    reason: The port is given only when the server is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/FlexibleServers/preview/2024-10-01-preview/FlexibleServers.json#L1281
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.databasePort
        when: valueChanges

  - resource: Microsoft.DBforMySQL/flexibleServers
    reason: >-
      It says only what the resource was first made from. To restore or copy again, create a resource under a new name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/FlexibleServers/stable/2023-12-30/FlexibleServers.json#L1129
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mysql_flexible_server.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.createMode
        when: valueChanges
      - path: properties.sourceServerResourceId
        when: valueChanges
      - path: properties.restorePointInTime
        when: valueChanges

  - resource: Microsoft.DBforMySQL/flexibleServers
    versions: ">=2022-09-30-preview"
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mysql_flexible_server.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.network.privateDnsZoneResourceId
        when: valueChanges

  - resource: Microsoft.DBforMySQL/flexibleServers
    reason: A request that names a user-assigned identity can fail at first, and the same request succeeds later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Dbformysql_v20210501_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [FailedIdentityOperation]

  - resource: Microsoft.DBforMySQL/flexibleServers
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mysql_flexible_server.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 2h, update: 2h, delete: 1h}

  - resource: Microsoft.DBforMySQL/flexibleServers
    reason: The service answers with the ids of each identity as strings.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_DBForMySQL_FlexibleServer_20210501_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    schema:
      identity.userAssignedIdentities{}{}: {type: any}
    adds:
      - {path: "identity.userAssignedIdentities{}", item: [principalId, tenantId, clientId]}

  - resource: Microsoft.DBforMySQL/flexibleServers/advancedThreatProtectionSettings
    reason: The setting cannot be deleted. A reset turns threat protection off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/FlexibleServers/stable/2023-12-30/AdvancedThreatProtectionSettings.json#L301
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource:
      - Microsoft.DBforMySQL/flexibleServers/backups
      - Microsoft.DBforMySQL/flexibleServers/backupsV2
    reason: This API can take a backup but not delete one, so the backup stays until the service removes it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/Backups/stable/2023-12-30/Backups.json#L38
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/Backups/stable/2023-12-30/LongRunningBackups.json#L38
    evidence: spec
    delete: skip

  - resource:
      - Microsoft.DBforMySQL/flexibleServers/configurations
      - Microsoft.DBforMySQL/servers/configurations
    reason: A server parameter has no DELETE. Writing its default value as the system default undoes it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/02c4d19af540fab27de6b44a0bb9ba21255cef9a/internal/services/mysql/mysql_flexible_server_configuration_resource.go
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L2424
    evidence: provider
    delete:
      reset:
        body:
          properties:
            source: system-default
        fromLive:
          properties.value: properties.defaultValue

  - resource:
      - Microsoft.DBforMySQL/flexibleServers/databases
      - Microsoft.DBforMySQL/servers/databases
    reason: >-
      The character set and collation are applied when a database is created. Change them with ALTER DATABASE, then
      declare the new values.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/177aea6224a6e505d723bbe1a153ee0bb2c18aff/website/docs/r/mysql_flexible_database.html.markdown
      - https://github.com/ansible-collections/azure/blob/0a578829bf91f500754b4960ba13c650487c9ab3/plugins/modules/azure_rm_mysqldatabase.py
    evidence: provider
    refuse:
      - path: properties.charset
        when: valueChanges
      - path: properties.collation
        when: valueChanges
    ignoreCase:
      - properties.charset
      - properties.collation

  - resource: Microsoft.DBforMySQL/flexibleServers/databases
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mysql_flexible_database.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, delete: 1h}

  - resource: Microsoft.DBforMySQL/flexibleServers/maintenances
    reason: The service schedules and retires maintenance itself. A client can only move its start.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/Maintenance/stable/2023-12-30/Maintenances.json#L81
    evidence: spec
    delete: skip

  - resource: Microsoft.DBforMySQL/servers
    reason: A PUT overwrites an existing server. A PATCH changes it in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L38
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/1522
    evidence: statement
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.DBforMySQL/servers
    reason: The administrator's name can be given only when the server is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L1988
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.administratorLogin
        when: valueChanges

  - resource: Microsoft.DBforMySQL/servers
    reason: Storage can grow but not shrink. Create a smaller server, and move the data with a dump and restore.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/03acc2f3f8e7156a606800792cc7cdd9b7c9d747/articles/mysql/single-server/concepts-pricing-tiers.md
    evidence: statement
    refuse:
      - path: properties.storageProfile.storageMB
        when: decreases

  - resource: Microsoft.DBforMySQL/servers
    reason: >-
      A server cannot be scaled to or from the Basic tier. Create another server, and move the data with a dump and
      restore.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/03acc2f3f8e7156a606800792cc7cdd9b7c9d747/articles/mysql/single-server/concepts-pricing-tiers.md
    evidence: statement
    refuse:
      - path: sku.tier
        from: Basic
        to: [GeneralPurpose, MemoryOptimized]
      - path: sku.tier
        from: [GeneralPurpose, MemoryOptimized]
        to: Basic

  - resource: Microsoft.DBforMySQL/servers
    reason: The choice between local and geo-redundant backup storage is made when the server is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/03acc2f3f8e7156a606800792cc7cdd9b7c9d747/articles/mysql/single-server/concepts-pricing-tiers.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13223
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.storageProfile.geoRedundantBackup
        when: valueChanges
      - path: properties.storageProfile.geoRedundantBackup
        to: Enabled

  - resource: Microsoft.DBforMySQL/servers
    reason: >-
      It says only what the resource was first made from. To restore or copy again, create a resource under a new name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L2055
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L106
    evidence: spec
    refuse:
      - path: properties.sourceServerId
        when: valueChanges
      - path: properties.restorePointInTime
        when: valueChanges

  - resource: Microsoft.DBforMySQL/servers
    reason: Infrastructure encryption is chosen when the server is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L1951
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L106
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - path: properties.infrastructureEncryption
        when: valueChanges
      - path: properties.infrastructureEncryption
        to: Enabled

  - resource: Microsoft.DBforMySQL/servers/securityAlertPolicies
    reason: The threat detection policy cannot be deleted. A reset disables it, which stops its alerts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/ServerSecurityAlertPolicies.json#L190
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource: Microsoft.DBforMySQL/flexibleServers/configurations
    name: audit_log_enabled
    reason: A server parameter cannot be deleted. A reset to its default can turn auditing off.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/02c4d19af540fab27de6b44a0bb9ba21255cef9a/internal/services/mysql/mysql_flexible_server_configuration_resource.go
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L2424
    evidence: provider
    delete:
      reset:
        optIn: reset
        body:
          properties:
            source: system-default
        fromLive:
          properties.value: properties.defaultValue

  - resource: Microsoft.DBforMySQL/flexibleServers/configurations
    name: audit_log_events
    reason: A server parameter cannot be deleted. A reset to its default can turn auditing off.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/02c4d19af540fab27de6b44a0bb9ba21255cef9a/internal/services/mysql/mysql_flexible_server_configuration_resource.go
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L2424
    evidence: provider
    delete:
      reset:
        optIn: reset
        body:
          properties:
            source: system-default
        fromLive:
          properties.value: properties.defaultValue

  - resource: Microsoft.DBforMySQL/flexibleServers/configurations
    name: binlog_expire_logs_seconds
    reason: A server parameter cannot be deleted. A reset to its default can shorten how long logs are kept.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/02c4d19af540fab27de6b44a0bb9ba21255cef9a/internal/services/mysql/mysql_flexible_server_configuration_resource.go
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mysql/resource-manager/Microsoft.DBforMySQL/legacy/stable/2017-12-01/mysql.json#L2424
    evidence: provider
    delete:
      reset:
        optIn: reset
        body:
          properties:
            source: system-default
        fromLive:
          properties.value: properties.defaultValue

  - resource: Microsoft.DBforMySQL/flexibleServers
    reason: Geo-redundant backup is switched on an existing server.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/mysql/tests/latest/recordings/test_mysql_flexible_server_georestore_update_mgmt.yaml
    evidence: recording
    updatable:
      - properties.backup.geoRedundantBackup
