# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DBforMariaDB/servers
    reason: A server holds its databases and their automatic backups.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DBforMariaDB/servers/databases
    reason: A database holds its tables and their rows.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DBforMariaDB/servers/keys
    reason: A server's data cannot be read without its encryption key.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DBforMariaDB/servers/firewallRules
      - Microsoft.DBforMariaDB/servers/privateEndpointConnections
      - Microsoft.DBforMariaDB/servers/virtualNetworkRules
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DBforMariaDB/servers
    reason: A PUT overwrites an existing server. A PATCH changes it in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mariadb/resource-manager/Microsoft.DBforMariaDB/stable/2018-06-01/mariadb.json#L38
    evidence: statement
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.DBforMariaDB/servers
    reason: The administrator's name can be given only when the server is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mariadb/resource-manager/Microsoft.DBforMariaDB/stable/2018-06-01/mariadb.json#L1764
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.administratorLogin
        when: valueChanges

  - resource: Microsoft.DBforMariaDB/servers
    reason: Storage can grow but not shrink. Create a smaller server, and move the data with a dump and restore.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0649c549be002904408951dd101bef9e40fb934a/articles/mariadb/concepts-pricing-tiers.md
    evidence: statement
    refuse:
      - path: properties.storageProfile.storageMB
        when: decreases

  - resource: Microsoft.DBforMariaDB/servers
    reason: >-
      A server cannot be scaled to or from the Basic tier. Create another server, and move the data with a dump and
      restore.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0649c549be002904408951dd101bef9e40fb934a/articles/mariadb/concepts-pricing-tiers.md
    evidence: statement
    refuse:
      - path: sku.tier
        from: Basic
        to: [GeneralPurpose, MemoryOptimized]
      - path: sku.tier
        from: [GeneralPurpose, MemoryOptimized]
        to: Basic

  - resource: Microsoft.DBforMariaDB/servers
    reason: The choice between local and geo-redundant backup storage is made when the server is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0649c549be002904408951dd101bef9e40fb934a/articles/mariadb/concepts-pricing-tiers.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13223
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.storageProfile.geoRedundantBackup
        when: valueChanges
      - path: properties.storageProfile.geoRedundantBackup
        to: Enabled

  - resource: Microsoft.DBforMariaDB/servers
    reason: >-
      It says only what the resource was first made from. To restore or copy again, create a resource under a new name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mariadb/resource-manager/Microsoft.DBforMariaDB/stable/2018-06-01/mariadb.json#L1831
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mariadb/resource-manager/Microsoft.DBforMariaDB/stable/2018-06-01/mariadb.json#L106
    evidence: spec
    refuse:
      - path: properties.sourceServerId
        when: valueChanges
      - path: properties.restorePointInTime
        when: valueChanges

  - resource: Microsoft.DBforMariaDB/servers/configurations
    reason: A server parameter has no DELETE. Writing its default value as the system default undoes it.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mariadb/resource-manager/Microsoft.DBforMariaDB/stable/2018-06-01/mariadb.json#L2159
    evidence: provider
    delete:
      reset:
        body:
          properties:
            source: system-default
        fromLive:
          properties.value: properties.defaultValue

  - resource: Microsoft.DBforMariaDB/servers/securityAlertPolicies
    reason: The threat detection policy cannot be deleted. A reset disables it, which stops its alerts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mariadb/resource-manager/Microsoft.DBforMariaDB/stable/2018-06-01/ServerSecurityAlertPolicies.json#L190
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            state: Disabled
