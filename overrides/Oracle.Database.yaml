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
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_autonomous_database.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_exascale_database_storage_vault.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 2h}

  - resource: Oracle.Database/cloudExadataInfrastructures
    reason: The service may reject or ignore a change of the zones. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_exadata_infrastructure.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - zones

  - resource: Oracle.Database/cloudExadataInfrastructures
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_exadata_infrastructure.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 2h, delete: 1h}

  - resource: Oracle.Database/cloudVmClusters
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_cloud_vm_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 24h}

  - resource: Oracle.Database/cloudVmClusters
    reason: These change in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/oracle/resource-manager/Oracle.Database/stable/2025-03-01/openapi.json#L8015
    evidence: spec
    checked: 2027-01-02
    updatable:
      - properties.cpuCoreCount
      - properties.dataCollectionOptions
      - properties.dataStorageSizeInTbs
      - properties.dbNodeStorageSizeInGbs
      - properties.displayName
      - properties.licenseModel
      - properties.memorySizeInGbs
      - properties.sshPublicKeys

  - resource: Oracle.Database/exascaleDbStorageVaults
    reason: The service may reject or ignore a change of the zones. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/oracle_exascale_database_storage_vault.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - zones
