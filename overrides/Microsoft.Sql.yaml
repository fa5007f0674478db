# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Sql/servers
      - Microsoft.Sql/managedInstances
    reason: It holds its databases and their backups.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Sql/servers/databases
      - Microsoft.Sql/managedInstances/databases
    reason: A database holds its data.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Sql/servers/keys
      - Microsoft.Sql/managedInstances/keys
    reason: It gives access to a key without which the backups made under it cannot be restored.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Sql/servers/failoverGroups
      - Microsoft.Sql/locations/instanceFailoverGroups
      - Microsoft.Sql/servers/dnsAliases
      - Microsoft.Sql/managedInstances/dnsAliases
      - Microsoft.Sql/servers/disasterRecoveryConfiguration
    reason: It holds a host name that clients connect to, which anybody can take once it is free.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Sql/servers/databases/replicationLinks
      - Microsoft.Sql/managedInstances/distributedAvailabilityGroups
    reason: A link holds the state of a replication. Its delete can lose changes that have not reached the other side.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Sql/servers/databases/syncGroups
      - Microsoft.Sql/servers/databases/syncGroups/syncMembers
    reason: It holds the record of the changes that have not been synchronized yet.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Sql/servers/syncAgents
    reason: An agent holds a key that the service made, and the databases that were registered with it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Sql/servers/jobAgents
      - Microsoft.Sql/servers/jobAgents/jobs
    reason: It holds the versions of jobs and the history of their runs.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Sql/virtualClusters
    reason: A virtual cluster holds the DNS zone of its managed instances, and only the service can make one.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Sql/instancePools
      - Microsoft.Sql/locations/serverTrustGroups
      - Microsoft.Sql/managedInstances/administrators
      - Microsoft.Sql/managedInstances/azureADOnlyAuthentications
      - Microsoft.Sql/managedInstances/databases/backupLongTermRetentionPolicies
      - Microsoft.Sql/managedInstances/databases/ledgerDigestUploads
      - Microsoft.Sql/managedInstances/databases/schemas/tables/columns/sensitivityLabels
      - Microsoft.Sql/managedInstances/databases/vulnerabilityAssessments
      - Microsoft.Sql/managedInstances/databases/vulnerabilityAssessments/rules/baselines
      - Microsoft.Sql/managedInstances/privateEndpointConnections
      - Microsoft.Sql/managedInstances/serverTrustCertificates
      - Microsoft.Sql/managedInstances/startStopSchedules
      - Microsoft.Sql/managedInstances/vulnerabilityAssessments
      - Microsoft.Sql/servers/administrators
      - Microsoft.Sql/servers/azureADOnlyAuthentications
      - Microsoft.Sql/servers/communicationLinks
      - Microsoft.Sql/servers/databases/dataMaskingPolicies/rules
      - Microsoft.Sql/servers/databases/ledgerDigestUploads
      - Microsoft.Sql/servers/databases/schemas/tables/columns/sensitivityLabels
      - Microsoft.Sql/servers/databases/sqlVulnerabilityAssessments/baselines/rules
      - Microsoft.Sql/servers/databases/vulnerabilityAssessments
      - Microsoft.Sql/servers/databases/vulnerabilityAssessments/rules/baselines
      - Microsoft.Sql/servers/databases/workloadGroups
      - Microsoft.Sql/servers/databases/workloadGroups/workloadClassifiers
      - Microsoft.Sql/servers/elasticPools
      - Microsoft.Sql/servers/firewallRules
      - Microsoft.Sql/servers/ipv6FirewallRules
      - Microsoft.Sql/servers/jobAgents/credentials
      - Microsoft.Sql/servers/jobAgents/jobs/steps
      - Microsoft.Sql/servers/jobAgents/privateEndpoints
      - Microsoft.Sql/servers/jobAgents/targetGroups
      - Microsoft.Sql/servers/outboundFirewallRules
      - Microsoft.Sql/servers/privateEndpointConnections
      - Microsoft.Sql/servers/sqlVulnerabilityAssessments
      - Microsoft.Sql/servers/sqlVulnerabilityAssessments/baselines/rules
      - Microsoft.Sql/servers/virtualNetworkRules
      - Microsoft.Sql/servers/vulnerabilityAssessments
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Sql/instancePools
    versions: "<2023-05-01-preview"
    reason: A pool's size and licence change in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/InstancePools.json#L269
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2021-11-01/InstancePools.json#L360
    evidence: spec
    updatable:
      - properties.vCores
      - properties.licenseType

  - resource: Microsoft.Sql/locations/instanceFailoverGroups
    reason: >-
      The service may reject or ignore a change to another pair of instances. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_managed_instance_failover_group.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.managedInstancePairs[].primaryManagedInstanceId
        when: valueChanges
      - path: properties.managedInstancePairs[].partnerManagedInstanceId
        when: valueChanges

  - resource:
      - Microsoft.Sql/managedInstances
      - Microsoft.Sql/servers
    reason: >-
      An update of this resource ignores or rejects the Microsoft Entra administrator. Change it through the
      administrators and azureADOnlyAuthentications child resources.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedInstances.json#L1287
      - https://github.com/Azure/azure-rest-api-specs/issues/20156
      - https://github.com/pulumi/pulumi-azure-native/issues/4096
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Servers.json#L1136
    evidence: statement
    refuse:
      - path: properties.administrators
        when: valueChanges
      - path: properties.administrators
        when: added

  - resource:
      - Microsoft.Sql/managedInstances
      - Microsoft.Sql/servers
    versions: "<2020-02-02-preview"
    reason: A managed identity can be assigned in place.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1304
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedInstances.json#L349
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Servers.json#L335
    evidence: spec
    updatable:
      - identity

  - resource: Microsoft.Sql/managedInstances
    versions: ">=2020-11-01-preview"
    reason: An existing instance can switch to another encryption key.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/033f40eb3a2627a28964a85eafc6910dd77149ae/website/docs/r/mssql_managed_instance_transparent_data_encryption.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedInstances.json#L1279
    evidence: provider
    updatable:
      - properties.keyId

  - resource: Microsoft.Sql/managedInstances
    versions: [">=2021-05-01-preview, <2023-08-01", ">=2024-05-01-preview"]
    reason: Backup storage redundancy can be changed on an existing instance.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sql/tests/latest/recordings/test_sql_managed_instance_bsr.yaml
      - https://github.com/MicrosoftDocs/sql-docs/issues/9407
      - https://github.com/MicrosoftDocs/sql-docs/pull/7528
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2021-11-01/ManagedInstances.json#L1000
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.requestedBackupStorageRedundancy

  - resource: Microsoft.Sql/managedInstances
    versions: ">=2020-02-02-preview, <2021-05-01-preview"
    reason: Backup storage redundancy can be changed on an existing instance.
    links:
      - https://github.com/MicrosoftDocs/sql-docs/issues/9407
      - https://github.com/MicrosoftDocs/sql-docs/pull/7528
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/preview/2021-02-01-preview/ManagedInstances.json#L755
    evidence: inference
    updatable:
      - properties.storageAccountType

  - resource: Microsoft.Sql/managedInstances
    reason: >-
      The always-up-to-date policy upgrades the format of the databases for good, so the instance cannot return to SQL
      Server 2022.
    links:
      - https://github.com/MicrosoftDocs/sql-docs/blob/2eeec926281a45fce7e0b4a8f2c3ace9012fff17/azure-sql/managed-instance/update-policy.md
    evidence: statement
    refuse:
      - path: properties.databaseFormat
        from: AlwaysUpToDate
        to: SQLServer2022

  - resource:
      - Microsoft.Sql/managedInstances
      - Microsoft.Sql/managedInstances/databases
      - Microsoft.Sql/servers/databases
    reason: A collation's name is the same in any letter case.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7461
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedInstances.json#L1152
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedDatabases.json#L674
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Databases.json#L1091
    evidence: provider
    ignoreCase:
      - properties.collation

  - resource: Microsoft.Sql/managedInstances
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_managed_instance.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 24h, update: 24h, delete: 24h}

  - resource: Microsoft.Sql/managedInstances/administrators
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_managed_instance_active_directory_administrator.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {delete: 3h}

  - resource:
      - Microsoft.Sql/managedInstances/advancedThreatProtectionSettings
      - Microsoft.Sql/managedInstances/databases/advancedThreatProtectionSettings
      - Microsoft.Sql/servers/advancedThreatProtectionSettings
      - Microsoft.Sql/servers/databases/advancedThreatProtectionSettings
    reason: The setting cannot be deleted. Disabling it ends the protection that it switched on.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedInstanceAdvancedThreatProtectionSettings.json#L204
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedDatabaseAdvancedThreatProtectionSettings.json#L210
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ServerAdvancedThreatProtectionSettings.json#L204
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource: Microsoft.Sql/managedInstances/databases/backupLongTermRetentionPolicies
    versions: "<2022-05-01-preview"
    reason: >-
      The policy cannot be deleted. A reset sets its periods to zero, as on a new database, and no more long-term
      backups are kept.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/1380
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2021-11-01/ManagedInstanceLongTermRetentionPolicies.json#L119
    evidence: provider
    delete:
      reset:
        optIn: reset
        body:
          properties:
            weeklyRetention: PT0S
            monthlyRetention: PT0S
            yearlyRetention: PT0S
            weekOfYear: 1

  - resource:
      - Microsoft.Sql/managedInstances/databases/backupShortTermRetentionPolicies
      - Microsoft.Sql/servers/databases/backupShortTermRetentionPolicies
    reason: >-
      The policy cannot be deleted. A reset sets the retention to 7 days, as on a new database. Azure then deletes older
      backups, and the database can no longer be restored to those times.
    links:
      - https://github.com/MicrosoftDocs/sql-docs/blob/f29335f92247a8c47b03760629f891ab15570dd7/azure-sql/database/automated-backups-change-settings.md
      - https://github.com/pulumi/pulumi-azure-native/issues/1345
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: error
    delete:
      reset:
        optIn: reset
        body:
          properties:
            retentionDays: 7

  - resource:
      - Microsoft.Sql/managedInstances/databases/currentSensitivityLabels
      - Microsoft.Sql/managedInstances/databases/recommendedSensitivityLabels
      - Microsoft.Sql/servers/databases/currentSensitivityLabels
      - Microsoft.Sql/servers/databases/recommendedSensitivityLabels
    reason: >-
      The request is a batch of operations on columns and leaves no resource of its own. Each label is managed through
      its column's sensitivityLabels.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedDatabaseSensitivityLabels.json#L86
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedDatabaseSensitivityLabels.json#L203
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/SensitivityLabels.json#L86
    evidence: spec
    delete: skip

  - resource:
      - Microsoft.Sql/managedInstances/databases/securityAlertPolicies
      - Microsoft.Sql/managedInstances/securityAlertPolicies
      - Microsoft.Sql/servers/databases/securityAlertPolicies
      - Microsoft.Sql/servers/securityAlertPolicies
    reason: The threat detection policy cannot be deleted. Disabling it stops the alerts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedDatabaseSecurityAlertPolicies.json#L269
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedServerSecurityAlertPolicies.json#L244
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/DatabaseSecurityAlertPolicies.json#L274
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource:
      - Microsoft.Sql/managedInstances/databases/transparentDataEncryption
      - Microsoft.Sql/servers/databases/transparentDataEncryption
    reason: >-
      The setting goes only with its database. New databases are encrypted, so removing it must not decrypt one, and
      nothing is sent.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/2456
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedDatabaseTransparentDataEncryption.json#L141
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/TransparentDataEncryptions.json#L141
    evidence: provider
    delete: skip

  - resource: Microsoft.Sql/managedInstances/distributedAvailabilityGroups
    reason: A GET leaves out the names of the two availability groups.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sql/tests/latest/recordings/test_sql_mi_link_mgmt.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.primaryAvailabilityGroupName
      - properties.secondaryAvailabilityGroupName

  - resource:
      - Microsoft.Sql/managedInstances/dtc
      - Microsoft.Sql/managedInstances/serverConfigurationOptions
      - Microsoft.Sql/servers/databases/connectionPolicies
    reason: >-
      The setting cannot be deleted. Putting back the one found before can allow connections or features that were shut
      off since.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedInstanceDtcs.json#L119
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ServerConfigurationOptions.json#L119
    evidence: spec
    delete:
      restore: {optIn: reset}

  - resource:
      - Microsoft.Sql/managedInstances/encryptionProtector
      - Microsoft.Sql/servers/encryptionProtector
    reason: >-
      There is always an encryption protector. A reset returns to the key that the service manages. The data stays
      encrypted, but revoking your own key no longer locks it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/033f40eb3a2627a28964a85eafc6910dd77149ae/website/docs/r/mssql_managed_instance_transparent_data_encryption.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedInstanceEncryptionProtectors.json#L119
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/EncryptionProtectors.json#L119
    evidence: provider
    delete:
      reset:
        optIn: reset
        body:
          properties:
            serverKeyType: ServiceManaged
            serverKeyName: ServiceManaged

  - resource: Microsoft.Sql/managedInstances/restorableDroppedDatabases/backupShortTermRetentionPolicies
    reason: >-
      The policy goes when the dropped database's backups expire, and no other value brings back those that it let go.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ManagedRestorableDroppedDatabaseBackupShortTermRetentionPolicies.json#L131
    evidence: inference
    delete: skip

  - resource: Microsoft.Sql/servers
    versions: "2020-11-01-preview"
    reason: The encryption key can be rotated in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Servers.json#L1132
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/preview/2020-11-01-preview/Servers.json#L509
    evidence: spec
    updatable:
      - properties.keyId

  - resource: Microsoft.Sql/servers
    reason: The service may reject or ignore a change of the version. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_server.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.version
        when: valueChanges

  - resource: Microsoft.Sql/servers
    versions: ">=2020-11-01-preview"
    reason: >-
      Once only Microsoft Entra logins are allowed, a PUT that repeats the SQL password fails with
      AadOnlyAuthenticationIsEnabled. A PATCH sends only what changed.
    links:
      - https://github.com/Azure/bicep-types-az/issues/1436
      - https://github.com/pulumi/pulumi-azure-native/issues/2937
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/31901
    evidence: error
    checked: 2026-12-26
    update: PATCH
    unpatchable: PUT

  - resource:
      - Microsoft.Sql/servers
      - Microsoft.Sql/servers/failoverGroups
    reason: A server takes one operation at a time.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Servers.json#L259
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/FailoverGroups.json#L52
    evidence: statement
    checked: 2027-01-02
    retry: [ConflictingServerOperation]

  - resource:
      - Microsoft.Sql/servers
      - Microsoft.Sql/managedInstances
    reason: The service keeps what a PUT leaves out.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/sqlmanagement/Microsoft.Azure.Management.SqlManagement/tests/SessionRecords/ServerCrudScenarioTests/TestServerMinimalTlsVersion.json
      - https://github.com/Azure/azure-powershell/blob/7d99e7a734bd0596e66b6a2437b573e2a583f9b3/src/ResourceManager/Sql/Commands.Sql.Test/SessionRecords/Microsoft.Azure.Commands.Sql.Test.ScenarioTests.ServerCrudTests/TestServerUpdateWithIdentity.json
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sql/tests/latest/recordings/test_sql_managed_instance_mgmt.yaml
    evidence: recording
    checked: 2027-01-02
    merges: true

  - resource: Microsoft.Sql/servers/advancedThreatProtectionSettings
    reason: The service turns a write away while an earlier one is in progress, and takes it later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_SQL_Server_v20211101_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [ServerAdvancedThreatProtectionInProgress]

  - resource:
      - Microsoft.Sql/servers/advisors
      - Microsoft.Sql/servers/databases/advisors
    versions: "2014-04-01"
    reason: An advisor always exists. Default makes it inherit whether its recommendations are applied automatically.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2014-04-01/advisors.json#L361
    evidence: provider
    delete:
      reset:
        body:
          properties:
            autoExecuteValue: Default

  - resource:
      - Microsoft.Sql/servers/advisors
      - Microsoft.Sql/servers/databases/advisors
    versions: ">=2015-05-01-preview"
    reason: An advisor always exists. Default makes it inherit whether its recommendations are applied automatically.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ServerAdvisors.json#L229
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/DatabaseAdvisors.json#L238
    evidence: provider
    delete:
      reset:
        body:
          properties:
            autoExecuteStatus: Default

  - resource:
      - Microsoft.Sql/servers/auditingPolicies
      - Microsoft.Sql/servers/databases/auditingPolicies
    reason: The table auditing policy cannot be deleted. Disabling it stops the auditing.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2014-04-01/tableAuditing.json#L413
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            auditingState: Disabled

  - resource:
      - Microsoft.Sql/servers/auditingSettings
      - Microsoft.Sql/servers/databases/auditingSettings
      - Microsoft.Sql/servers/databases/extendedAuditingSettings
      - Microsoft.Sql/servers/extendedAuditingSettings
    reason: The auditing policy cannot be deleted. Disabling it stops the auditing.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1202
      - https://github.com/pulumi/pulumi-azure-native/pull/2145
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: error
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource:
      - Microsoft.Sql/servers/azureADOnlyAuthentications
      - Microsoft.Sql/managedInstances/azureADOnlyAuthentications
    reason: The setting comes with its server or instance, so a create takes over the one that is there.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1042
    evidence: error
    checked: 2026-12-26
    alwaysExists: true

  - resource: Microsoft.Sql/servers/azureADOnlyAuthentications
    reason: >-
      The service rejects the setting until the server has a Microsoft Entra administrator, which may still be on its
      way.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1042
      - https://github.com/Azure/azure-service-operator/blob/51993a6967dd3b16998acee2efe6f2941010c9f9/v2/api/sql/customizations/servers_azure_ad_only_authentication_extension_types.go
    evidence: error
    checked: 2026-12-26
    retry: [InvalidServerAADOnlyAuthNoAADAdminPropertyName]

  - resource: Microsoft.Sql/servers/connectionPolicies
    reason: >-
      A server always has a connection policy. Default leaves the choice between proxy and redirect to the service.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ServerConnectionPolicies.json#L246
    evidence: spec
    delete:
      reset:
        body:
          properties:
            connectionType: Default

  - resource: Microsoft.Sql/servers/databases
    reason: Whether a database is a ledger cannot change after it is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Databases.json#L1400
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.isLedgerOn

  - resource: Microsoft.Sql/servers/databases
    versions: ">=2017-10-01-preview"
    reason: >-
      The only way out of Hyperscale is a reverse migration to General Purpose. Move there first, and then to the tier
      that you want.
    links:
      - https://github.com/MicrosoftDocs/sql-docs/blob/083133ad12a92c4aa3e76cb854b9839b8d5a7427/azure-sql/database/hyperscale-elastic-pool-overview.md
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7559
    evidence: statement
    refuse:
      - path: sku.tier
        from: Hyperscale
        to: [Basic, Standard, Premium, BusinessCritical]
      - path: sku.name
        from: [HS_Gen5, HS_S_Gen5, HS_PRMS, HS_MOPRMS]
        to: [Basic, Standard, Premium, BC_Gen5]

  - resource: Microsoft.Sql/servers/databases
    versions: ">=2017-03-01-preview"
    reason: A database cannot become a data warehouse, nor the reverse.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Databases.json#L184
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: sku.tier
        from: DataWarehouse
        to: [Basic, Standard, Premium, GeneralPurpose, BusinessCritical, Hyperscale]
      - path: sku.tier
        from: [Basic, Standard, Premium, GeneralPurpose, BusinessCritical, Hyperscale]
        to: DataWarehouse

  - resource: Microsoft.Sql/servers/databases
    versions: "2014-04-01"
    reason: A database cannot become a data warehouse, nor the reverse.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Databases.json#L184
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.edition
        from: DataWarehouse
        to: [Basic, Standard, Premium, GeneralPurpose, BusinessCritical, Hyperscale]
      - path: properties.edition
        from: [Basic, Standard, Premium, GeneralPurpose, BusinessCritical, Hyperscale]
        to: DataWarehouse

  - resource: Microsoft.Sql/servers/databases
    versions: ">=2017-03-01-preview"
    reason: An existing database cannot move to the Free SKU.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Databases.json#L184
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: sku.name
        when: valueChanges
        to: Free

  - resource:
      - Microsoft.Sql/servers/databases
      - Microsoft.Sql/servers/databases/backupShortTermRetentionPolicies
    reason: A database takes one operation at a time, and the service asks to try again in a few minutes.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Sql_v20250101_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [ConflictingDatabaseOperation]

  - resource:
      - Microsoft.Sql/servers/databases
      - Microsoft.Sql/servers/jobAgents
      - Microsoft.Sql/servers/jobAgents/credentials
      - Microsoft.Sql/managedInstances/vulnerabilityAssessments
      - Microsoft.Sql/servers
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_database.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_job_agent.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_job_credential.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_managed_instance_vulnerability_assessment.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_server.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.Sql/servers/databases
    reason: A database that is serverless or billed by DTU has no license type, and a GET leaves it out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sql/tests/latest/recordings/test_sql_db_mgmt.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.licenseType

  - resource: Microsoft.Sql/servers/databases
    versions: ">=2017-10-01-preview"
    reason: >-
      A SKU that is named with its size, such as S0 or GP_Gen5_2, reads back as Standard or GP_Gen5 with a capacity. The
      database's service objective shows the name as it was declared.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sql/tests/latest/recordings/test_sql_db_forward_migration_manual_cutover.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: sku.name, with: properties.currentServiceObjectiveName}

  - resource: Microsoft.Sql/servers/databases
    reason: >-
      The service may reject or ignore a change to another kind of replica. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_database.html.markdown
    evidence: provider
    warn:
      - {path: properties.secondaryType, when: valueChanges, from: Named}
      - {path: properties.secondaryType, when: valueChanges, to: Named}

  - resource:
      - Microsoft.Sql/servers/databases
      - Microsoft.Sql/servers/elasticPools
    reason: Leaving the enclave type out may not turn an enclave off. Declare Default to do that.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_database.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_elasticpool.html.markdown
    evidence: provider
    warn:
      - {path: properties.preferredEnclaveType, when: removed}

  - resource: Microsoft.Sql/servers/databases
    versions: ">=2017-10-01-preview"
    reason: A database in a pool takes its SKU from the pool.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sql/tests/latest/recordings/test_sql_elastic_pools_preferred_enclave_type_mgmt.yaml
    evidence: recording
    checked: 2027-01-02
    derived:
      - {path: sku, if: {properties.elasticPoolId: {not: [null]}}}

  - resource: Microsoft.Sql/servers/databases
    reason: The service turns a request away while the database, its pool or its server is busy, and takes it later.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Databases.json#L184
    evidence: statement
    checked: 2027-01-02
    retry: [ConflictingServerOperation, ConflictingSystemOperationInProgress, ElasticPoolBusy, UpdateSloInProgress]

  - resource: Microsoft.Sql/servers/databases/advisors/recommendedActions
    reason: >-
      The service creates and retires recommendations itself, and a change of state starts work that a client cannot
      take back by deleting.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/DatabaseRecommendedActions.json#L512
    evidence: inference
    delete: skip

  - resource: Microsoft.Sql/servers/databases/backupLongTermRetentionPolicies
    reason: >-
      The policy cannot be deleted. A reset sets its periods to zero, as on a new database, and no more long-term
      backups are kept.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/1380
      - https://github.com/pulumi/pulumi-azure-native/issues/1203
    evidence: provider
    delete:
      reset:
        optIn: reset
        body:
          properties:
            weeklyRetention: PT0S
            monthlyRetention: PT0S
            yearlyRetention: PT0S
            weekOfYear: 1

  - resource: Microsoft.Sql/servers/databases/backupShortTermRetentionPolicies
    reason: A shorter retention deletes the backups that are older, and raising it again does not bring them back.
    links:
      - https://github.com/MicrosoftDocs/sql-docs/blob/f29335f92247a8c47b03760629f891ab15570dd7/azure-sql/database/automated-backups-change-settings.md
    evidence: statement
    checked: 2026-12-26
    warn:
      - path: properties.retentionDays
        when: decreases

  - resource: Microsoft.Sql/servers/databases/dataMaskingPolicies
    reason: >-
      The masking policy cannot be deleted. Disabling it shows the masked values to every user who may read their
      columns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/DataMaskingPolicies.json#L188
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            dataMaskingState: Disabled

  - resource: Microsoft.Sql/servers/databases/dataMaskingPolicies/rules
    reason: >-
      A masking rule is removed by disabling it, after which every reader of the column sees its values. If the rule has
      already gone, the service creates it again instead.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/DataMaskingRules.json#L234
    evidence: statement
    checked: 2026-12-26
    delete:
      reset:
        optIn: reset
        request: PUT .
        body: {properties: {ruleState: Disabled}}
        fromInputs:
          properties.schemaName: properties.schemaName
          properties.tableName: properties.tableName
          properties.columnName: properties.columnName
          properties.maskingFunction: properties.maskingFunction

  - resource: Microsoft.Sql/servers/databases/extensions
    reason: The request runs an import or an export, which cannot be taken back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/DatabaseExtensions.json#L114
    evidence: inference
    delete: skip

  - resource: Microsoft.Sql/servers/databases/geoBackupPolicies
    reason: >-
      The policy always exists, and geo-backups start out enabled. Editions other than a data warehouse reject a
      request to disable them.
    links:
      - https://github.com/pulumi/pulumi-azure-nextgen/issues/228
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/GeoBackupPolicies.json#L125
    evidence: error
    delete:
      reset:
        body:
          properties:
            state: Enabled

  - resource:
      - Microsoft.Sql/servers/databases/ledgerDigestUploads
      - Microsoft.Sql/managedInstances/databases/ledgerDigestUploads
    reason: >-
      The setting cannot be deleted. Disabling it stops the upload of digests, against which the ledger is verified.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sql/tests/latest/recordings/test_sql_mi_ledger.yaml
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/LedgerDigestUploads.json#L199
    evidence: recording
    checked: 2026-12-26
    delete:
      reset:
        optIn: reset
        request: POST disable

  - resource: Microsoft.Sql/servers/databases/maintenanceWindows
    reason: Every request must name the window, and there is only the one called current.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/MaintenanceWindows.json#L71
    evidence: spec
    checked: 2026-12-26
    parameters:
      - operation: [PUT, GET]
        query: {maintenanceWindowName: current}

  - resource: Microsoft.Sql/servers/devOpsAuditingSettings
    reason: The auditing policy cannot be deleted. Disabling it stops the auditing.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ServerDevOpsAudit.json#L253
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource: Microsoft.Sql/servers/elasticPools
    versions: ">=2017-10-01-preview"
    reason: A pool cannot be changed to or from Hyperscale. Create another pool and move the databases into it.
    links:
      - https://github.com/MicrosoftDocs/sql-docs/blob/083133ad12a92c4aa3e76cb854b9839b8d5a7427/azure-sql/database/hyperscale-elastic-pool-overview.md
    evidence: statement
    refuse:
      - path: sku.tier
        from: Hyperscale
        to: [Basic, Standard, Premium, GeneralPurpose, BusinessCritical]
      - path: sku.tier
        from: [Basic, Standard, Premium, GeneralPurpose, BusinessCritical]
        to: Hyperscale

  - resource: Microsoft.Sql/servers/elasticPools
    versions: "2014-04-01"
    reason: A pool scales between editions in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ElasticPools.json#L286
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2014-04-01/elasticPools.json#L286
    evidence: spec
    updatable:
      - properties.edition

  - resource: Microsoft.Sql/servers/jobAgents/jobs
    versions: ">=2022-05-01-preview"
    reason: A schedule without a start or an end has none, so no date is filled in.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/Jobs.json#L315
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/preview/2022-05-01-preview/Jobs.json#L303
    evidence: spec
    defaults:
      drop:
        - properties.schedule.startTime
        - properties.schedule.endTime

  - resource: Microsoft.Sql/servers/jobAgents/jobs/executions
    reason: An execution is the record of a job that was started, which cannot be taken back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/JobExecutions.json#L306
    evidence: inference
    delete: skip

  - resource: Microsoft.Sql/servers/securityAlertPolicies
    reason: The service turns a write away while an earlier one is in progress, and takes it later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Sql_v1api20211101_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [ServerSecurityAlertPolicyInProgress]

  - resource: Microsoft.Sql/servers/sqlVulnerabilityAssessments/baselines
    reason: Every request must name the system database, which can only be master.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/SqlVulnerabilityAssessmentBaseline.json#L174
    evidence: spec
    checked: 2026-12-26
    parameters:
      - operation: [PUT, GET]
        query: {systemDatabaseName: master}

  - resource: Microsoft.Sql/servers/sqlVulnerabilityAssessments/baselines/rules
    reason: Every request must name the system database, which can only be master.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/SqlVulnerabilityAssessmentRuleBaseline.json#L194
    evidence: spec
    checked: 2026-12-26
    parameters:
      - operation: [PUT, GET, DELETE]
        query: {systemDatabaseName: master}

  - resource: Microsoft.Sql/servers/vulnerabilityAssessments
    reason: >-
      The service rejects the assessment until the server's threat protection is on, and then takes the same request.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Sql_v1api20211101_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [VulnerabilityAssessmentADSIsDisabled]

  - resource:
      - Microsoft.Sql/servers/vulnerabilityAssessments
      - Microsoft.Sql/servers/sqlVulnerabilityAssessments
    reason: The setting comes with its server, so a create takes over the one that is there.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1050
      - https://github.com/pulumi/pulumi-azure-native/issues/3934
    evidence: error
    checked: 2026-12-26
    alwaysExists: true

  - resource: Microsoft.Sql/servers/elasticPools
    versions: ">=2022-08-01-preview"
    reason: The least capacity is for serverless pools, and the GET of any other leaves it out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sql/tests/latest/recordings/test_sql_elastic_pools_mgmt.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned: [properties.minCapacity]

  - resource: Microsoft.Sql/servers/elasticPools
    reason: A pool takes one operation at a time.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/ElasticPools.json#L56
    evidence: statement
    checked: 2027-01-02
    retry: [ElasticPoolBusy]

  - resource:
      - Microsoft.Sql/managedInstances/sqlAgent
      - Microsoft.Sql/servers/automaticTuning
      - Microsoft.Sql/servers/databases/automaticTuning
      - Microsoft.Sql/servers/databases/maintenanceWindows
    reason: The setting cannot be deleted, so the one found before is put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sql/resource-manager/Microsoft.Sql/stable/2023-08-01/SqlAgent.json#L60
    evidence: spec
    delete: restore
