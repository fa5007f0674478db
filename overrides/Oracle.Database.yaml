# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Oracle.Database/autonomousDatabases
      - Oracle.Database/cloudExadataInfrastructures
      - Oracle.Database/cloudVmClusters
      - Oracle.Database/exadbVmClusters
      - Oracle.Database/exascaleDbStorageVaults
    reason: It holds the data of Oracle databases.
    evidence: inference
    holdsData: true

  - resource: Oracle.Database/autonomousDatabases/autonomousDatabaseBackups
    reason: A backup holds a database as it was at one time.
    evidence: inference
    holdsData: true

  - resource: Oracle.Database/cloudVmClusters/virtualNetworkAddresses
    reason: It holds an allocated address that clients connect to.
    evidence: inference
    holdsData: true

  - resource: Oracle.Database/oracleSubscriptions
    reason: It stands for a purchase, and for the link to your Oracle Cloud account.
    evidence: inference
    holdsData: true

  - resource:
      - Oracle.Database/autonomousDatabases
      - Oracle.Database/exascaleDbStorageVaults
    reason: These operations can take long, and azurerm waits as long for them.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_autonomous_database.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_exascale_database_storage_vault.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 2h}

  - resource: Oracle.Database/autonomousDatabases/autonomousDatabaseBackups
    reason: The spec marks the display name create-only, but it is no reason to delete a backup.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L5366
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.displayName
        when: valueChanges

  - resource: Oracle.Database/cloudExadataInfrastructures
    reason: azurerm recreates the infrastructure to change its zones, so the service may reject or ignore this update.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_exadata_infrastructure.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - zones

  - resource: Oracle.Database/cloudExadataInfrastructures
    reason: These operations can take long, and azurerm waits as long for them.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_exadata_infrastructure.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 2h, delete: 1h}

  - resource: Oracle.Database/cloudVmClusters
    reason: These operations can take long, and azurerm waits as long for them.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_cloud_vm_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 24h}

  - resource: Oracle.Database/exadbVmClusters
    reason: The spec marks these create-only, but they are no reason to delete a cluster with its databases.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L9838
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.displayName
        when: valueChanges
      - path: properties.licenseModel
        when: valueChanges
      - path: properties.enabledEcpuCount
        when: valueChanges
      - path: properties.totalEcpuCount
        when: valueChanges
      - properties.sshPublicKeys
      - properties.dataCollectionOptions
      - properties.vmFileSystemStorage

  - resource: Oracle.Database/exascaleDbStorageVaults
    reason: The spec marks these create-only, but they are no reason to delete a vault with its databases.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L10435
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_exascale_database_storage_vault.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.displayName
        when: valueChanges
      - path: properties.description
        when: valueChanges
      - path: properties.additionalFlashCacheInPercent
        when: valueChanges
      - path: properties.highCapacityDatabaseStorageInput.totalSizeInGbs
        when: valueChanges

  - resource: Oracle.Database/exascaleDbStorageVaults
    reason: azurerm recreates a vault to change its zones, so the service may reject or ignore this update.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_exascale_database_storage_vault.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - zones

  - resource: Oracle.Database/autonomousDatabases
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L5598
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L5608
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L5541
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L6236
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L6228
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L5762
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L5770
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.dbVersion
      - properties.dbWorkload
      - properties.computeModel
      - properties.isReplicateAutomaticBackups
      - properties.remoteDisasterRecoveryType
      - properties.privateEndpointIp
      - properties.privateEndpointLabel

  - resource: Oracle.Database/autonomousDatabases
    reason: >-
      It says only what the resource was first made from. Another value is no reason to delete it with its data, so
      restore or import under a new name instead.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L6204
    evidence: inference
    checked: 2026-12-26
    refuse:
      - {path: properties.sourceId, when: valueChanges}

  - resource: Oracle.Database/cloudVmClusters
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L7879
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L7782
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L7917
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L7959
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.giVersion
      - properties.systemVersion
      - properties.nsgCidrs
      - properties.dbServers

  - resource: Oracle.Database/exadbVmClusters
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L9874
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L9998
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L9930
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.gridImageOcid
      - properties.systemVersion
      - properties.nsgCidrs
