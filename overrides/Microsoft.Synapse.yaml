# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Synapse/workspaces
    reason: A workspace holds its pools, pipelines, notebooks and scripts.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Synapse/workspaces/sqlPools
      - Microsoft.Synapse/workspaces/sqlDatabases
      - Microsoft.Synapse/workspaces/kustoPools
      - Microsoft.Synapse/workspaces/kustoPools/databases
    reason: It holds tables and their data.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Synapse/workspaces/keys
    reason: It gives access to a key without which the data encrypted under it cannot be read.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Synapse/workspaces/integrationRuntimes
      - Microsoft.Synapse/workspaces/integrationRuntimes/nodes
    reason: >-
      It can hold the registration of your own machines, with keys that the service made and the credentials stored
      there.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Synapse/privateLinkHubs
      - Microsoft.Synapse/workspaces/administrators
      - Microsoft.Synapse/workspaces/bigDataPools
      - Microsoft.Synapse/workspaces/firewallRules
      - Microsoft.Synapse/workspaces/kustoPools/attachedDatabaseConfigurations
      - Microsoft.Synapse/workspaces/kustoPools/databases/dataConnections
      - Microsoft.Synapse/workspaces/kustoPools/databases/principalAssignments
      - Microsoft.Synapse/workspaces/kustoPools/principalAssignments
      - Microsoft.Synapse/workspaces/privateEndpointConnections
      - Microsoft.Synapse/workspaces/sqlAdministrators
      - Microsoft.Synapse/workspaces/sqlPools/schemas/tables/columns/sensitivityLabels
      - Microsoft.Synapse/workspaces/sqlPools/vulnerabilityAssessments
      - Microsoft.Synapse/workspaces/sqlPools/vulnerabilityAssessments/rules/baselines
      - Microsoft.Synapse/workspaces/sqlPools/workloadGroups
      - Microsoft.Synapse/workspaces/sqlPools/workloadGroups/workloadClassifiers
      - Microsoft.Synapse/workspaces/vulnerabilityAssessments
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Synapse/workspaces
    reason: The service ignores a new password for the SQL administrator in a PUT, so updates go by PATCH.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1330
      - https://github.com/Azure/bicep-types-az/issues/1473
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/workspace.json#L117
    evidence: error
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.Synapse/workspaces
    reason: The managed virtual network and data exfiltration protection are fixed when the workspace is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00e04fdb190e9e84e85863fa9d58599c96ced327/articles/synapse-analytics/security/synapse-workspace-managed-vnet.md
      - https://github.com/MicrosoftDocs/azure-docs/blob/049274e51097c34c1d2393e08a577752bbc6c384/articles/synapse-analytics/security/workspace-data-exfiltration-protection.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.managedVirtualNetwork
      - properties.managedVirtualNetworkSettings.preventDataExfiltration

  - resource: Microsoft.Synapse/workspaces
    reason: The SQL administrator's name and the compute subnet are chosen when the workspace is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/workspace.json#L117
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/synapse_workspace.html.markdown
    evidence: spec
    refuse:
      - path: properties.sqlAdministratorLogin
        when: valueChanges
      - path: properties.virtualNetworkProfile.computeSubnetId
        when: valueChanges

  - resource: Microsoft.Synapse/workspaces
    reason: >-
      The primary storage account, its file system and the managed resource group are chosen when the workspace is
      created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/workspace.json#L1246
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/workspace.json#L942
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/synapse_workspace.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/workspace.json#L950
    evidence: spec
    refuse:
      - properties.defaultDataLakeStorage.accountUrl
      - {path: properties.managedResourceGroupName, when: valueChanges}
      - properties.defaultDataLakeStorage.filesystem

  - resource: Microsoft.Synapse/workspaces
    reason: >-
      An update of the workspace does not apply this flag. Set it through the workspace's azureADOnlyAuthentications
      instead.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/2541
      - https://github.com/Azure/terraform-provider-azapi/pull/768
    evidence: error
    refuse:
      - path: properties.azureADOnlyAuthentication
        when: valueChanges
      - path: properties.azureADOnlyAuthentication
        to: true

  - resource:
      - Microsoft.Synapse/workspaces/administrators
      - Microsoft.Synapse/workspaces/sqlAdministrators
    versions: ">=2021-06-01-preview"
    reason: Another administrator can be named in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/synapse_workspace_aad_admin.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/workspace.json#L911
    evidence: spec
    updatable:
      - properties.sid
      - properties.tenantId

  - resource:
      - Microsoft.Synapse/workspaces/auditingSettings
      - Microsoft.Synapse/workspaces/extendedAuditingSettings
      - Microsoft.Synapse/workspaces/sqlPools/auditingSettings
      - Microsoft.Synapse/workspaces/sqlPools/extendedAuditingSettings
    reason: The auditing policy cannot be deleted. Disabling it stops the auditing.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L1380
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L1498
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L6099
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource: Microsoft.Synapse/workspaces/auditingSettings
    versions: ">=2021-06-01-preview"
    reason: The policy always exists, and all its settings change in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/5b0146f97eaad2167d448fcffb95fce5bccf4aaf/website/docs/r/synapse_workspace_extended_auditing_policy.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L1404
    evidence: spec
    updatable:
      - properties.retentionDays
      - properties.auditActionsAndGroups
      - properties.storageAccountSubscriptionId

  - resource: Microsoft.Synapse/workspaces/azureADOnlyAuthentications
    reason: The setting cannot be deleted. A reset switches it off, and SQL logins with a password then work again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/azureADOnlyAuthentication.json#L74
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/synapse_workspace.html.markdown
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            azureADOnlyAuthentication: false

  - resource: Microsoft.Synapse/workspaces/bigDataPools
    versions: ">=2021-06-01-preview"
    reason: A Spark pool is resized and reconfigured in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/synapse_spark_pool.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/bigDataPool.json#L528
    evidence: spec
    updatable:
      - properties.autoScale.minNodeCount
      - properties.autoScale.maxNodeCount
      - properties.sparkConfigProperties.configurationType

  - resource: Microsoft.Synapse/workspaces/bigDataPools
    versions: ">=2021-06-01"
    reason: A Spark pool is resized and reconfigured in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/synapse_spark_pool.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/bigDataPool.json#L451
    evidence: spec
    updatable:
      - properties.nodeCount

  - resource: Microsoft.Synapse/workspaces/bigDataPools
    reason: The service takes the folder for Spark events and leaves it out of a GET.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/synapse/tests/latest/recordings/test_access_control.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.sparkEventsFolder

  - resource:
      - Microsoft.Synapse/workspaces/dedicatedSQLminimalTlsSettings
      - Microsoft.Synapse/workspaces/managedIdentitySqlControlSettings
    reason: >-
      The setting cannot be deleted. Putting back the one found before can allow an older TLS version, or give the
      workspace's identity control of its pools.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L1193
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/workspace.json#L723
    evidence: spec
    delete:
      restore: {optIn: reset}

  - resource: Microsoft.Synapse/workspaces/encryptionProtector
    reason: >-
      There is always an encryption protector. A reset returns to the key that the service manages. The data stays
      encrypted, but revoking your own key no longer locks it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L861
    evidence: inference
    delete:
      reset:
        optIn: reset
        body:
          properties:
            serverKeyType: ServiceManaged
            serverKeyName: ServiceManaged

  - resource:
      - Microsoft.Synapse/workspaces/extendedAuditingSettings
      - Microsoft.Synapse/workspaces/sqlPools/auditingSettings
    versions: ">=2021-06-01"
    reason: The policy always exists, and all its settings change in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/5b0146f97eaad2167d448fcffb95fce5bccf4aaf/website/docs/r/synapse_workspace_extended_auditing_policy.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L1522
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L6123
    evidence: spec
    updatable:
      - properties.retentionDays
      - properties.storageAccountSubscriptionId

  - resource:
      - Microsoft.Synapse/workspaces/securityAlertPolicies
      - Microsoft.Synapse/workspaces/sqlPools/securityAlertPolicies
    reason: The threat detection policy cannot be deleted. Disabling it stops the alerts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L1608
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L6906
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled

  - resource: Microsoft.Synapse/workspaces/securityAlertPolicies
    versions: ">=2021-06-01-preview"
    reason: The policy always exists, and all its settings change in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/287dac2a44bb5be891557fd4ed21fc3f5ba7ab32/website/docs/r/synapse_workspace_security_alert_policy.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L1621
    evidence: spec
    updatable:
      - properties.disabledAlerts
      - properties.emailAccountAdmins
      - properties.emailAddresses
      - properties.retentionDays

  - resource: Microsoft.Synapse/workspaces/securityAlertPolicies
    versions: ">=2021-06-01"
    reason: The policy always exists, and all its settings change in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/287dac2a44bb5be891557fd4ed21fc3f5ba7ab32/website/docs/r/synapse_workspace_security_alert_policy.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L1651
    evidence: spec
    updatable:
      - properties.storageEndpoint

  - resource: Microsoft.Synapse/workspaces/sqlPools
    reason: The collation of a dedicated SQL pool is chosen at creation. Create another pool and move the data.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/pull/125068
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0995d9de1f1d502cd52343bb9ca1e2a009d46cc9/website/docs/r/synapse_sql_pool.html.markdown
    evidence: statement
    refuse:
      - {path: properties.collation, when: valueChanges}

  - resource: Microsoft.Synapse/workspaces/sqlPools
    versions: ">=2021-06-01"
    reason: Without a collation the service picks SQL_Latin1_General_CP1_CI_AS. Its name is the same in any letter case.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L5312
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0995d9de1f1d502cd52343bb9ca1e2a009d46cc9/website/docs/r/synapse_sql_pool.html.markdown
    evidence: spec
    defaults:
      drop:
        - properties.collation
    ignoreCase:
      - properties.collation

  - resource: Microsoft.Synapse/workspaces/sqlPools
    reason: The backup storage type is chosen when a pool is created. Restore the pool into a new one to change it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0995d9de1f1d502cd52343bb9ca1e2a009d46cc9/website/docs/r/synapse_sql_pool.html.markdown
    evidence: provider
    refuse:
      - path: properties.storageAccountType
        when: valueChanges

  - resource: Microsoft.Synapse/workspaces/sqlPools
    reason: The source of a restored pool matters only at creation, so naming another one would restore nothing.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L5351
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0995d9de1f1d502cd52343bb9ca1e2a009d46cc9/website/docs/r/synapse_sql_pool.html.markdown
    evidence: spec
    refuse:
      - path: properties.sourceDatabaseId
        when: valueChanges
      - path: properties.recoverableDatabaseId
        when: valueChanges

  - resource: Microsoft.Synapse/workspaces/sqlPools
    reason: >-
      The service may reject or ignore a change of how the pool was created. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/synapse_sql_pool.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.createMode
        when: valueChanges

  - resource: Microsoft.Synapse/workspaces/sqlPools
    reason: A restored pool reads back with the year 1 in place of the time that it was restored to.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/synapse/tests/latest/recordings/test_sql_pool_restore_and_list_deleted.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.restorePointInTime

  - resource:
      - Microsoft.Synapse/workspaces/sqlPools/currentSensitivityLabels
      - Microsoft.Synapse/workspaces/sqlPools/recommendedSensitivityLabels
    reason: >-
      The request is a batch of operations on columns and leaves no resource of its own. Each label is managed through
      its column's sensitivityLabels.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L1901
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L2026
    evidence: spec
    delete: skip

  - resource: Microsoft.Synapse/workspaces/sqlPools/dataMaskingPolicies
    reason: >-
      The masking policy cannot be deleted. Disabling it shows the masked values to every user who may read their
      columns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L7236
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            dataMaskingState: Disabled

  - resource: Microsoft.Synapse/workspaces/sqlPools/dataMaskingPolicies/rules
    reason: A masking rule is removed by disabling it, after which every reader of the column sees its values.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L7438
    evidence: statement
    delete:
      reset:
        optIn: reset
        body:
          properties:
            ruleState: Disabled
        fromLive:
          properties.schemaName: properties.schemaName
          properties.tableName: properties.tableName
          properties.columnName: properties.columnName
          properties.maskingFunction: properties.maskingFunction

  - resource: Microsoft.Synapse/workspaces/sqlPools/geoBackupPolicies
    reason: The policy always exists, and geo-backups start out enabled.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0995d9de1f1d502cd52343bb9ca1e2a009d46cc9/website/docs/r/synapse_sql_pool.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L729
    evidence: provider
    delete:
      reset:
        body:
          properties:
            state: Enabled

  - resource: Microsoft.Synapse/workspaces/sqlPools/maintenancewindows
    reason: Every request must name the window, and there is only the one called current.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L1252
    evidence: spec
    checked: 2026-12-26
    parameters:
      - operation: [PUT, GET]
        query: {maintenanceWindowName: current}

  - resource:
      - Microsoft.Synapse/workspaces/sqlPools/maintenancewindows
      - Microsoft.Synapse/workspaces/sqlPools/metadataSync
    reason: The setting cannot be deleted, so the one found before is put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L1252
    evidence: spec
    delete: restore

  - resource: Microsoft.Synapse/workspaces/sqlPools/securityAlertPolicies
    versions: ">=2021-06-01-preview"
    reason: The policy always exists, and all its settings change in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/287dac2a44bb5be891557fd4ed21fc3f5ba7ab32/website/docs/r/synapse_workspace_security_alert_policy.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlPool.json#L6919
    evidence: spec
    updatable:
      - properties.disabledAlerts
      - properties.emailAddresses

  - resource: Microsoft.Synapse/workspaces/sqlPools/transparentDataEncryption
    reason: The setting goes only with its pool. Removing it must not decrypt the data, so nothing is sent.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: inference
    delete: skip

  - resource: Microsoft.Synapse/workspaces/vulnerabilityAssessments
    versions: ">=2021-06-01-preview"
    reason: Scan results can be sent to another container in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/07ef1e636be3b512d7dc24a76029d6e64404d9b2/website/docs/r/synapse_workspace_vulnerability_assessment.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/synapse/resource-manager/Microsoft.Synapse/stable/2021-06-01/sqlServer.json#L1722
    evidence: spec
    updatable:
      - properties.storageContainerPath
