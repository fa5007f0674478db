# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Storage/storageAccounts
    reason: A storage account holds blobs, files, messages and tables, and its access keys.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Storage/storageAccounts/blobServices/containers
    reason: A container holds blobs.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Storage/storageAccounts/fileServices/shares
    reason: A share holds files and their snapshots.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Storage/storageAccounts/queueServices/queues
    reason: A queue holds messages.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Storage/storageAccounts/tableServices/tables
    reason: A table holds rows.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Storage/storageAccounts/localUsers
    reason: A local user holds a password and a key that the service made.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Storage/storageAccounts/blobServices/containers/immutabilityPolicies
    reason: >-
      A policy holds the protection that keeps blobs from being changed or deleted, and the history of its changes.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Storage/storageAccounts/objectReplicationPolicies
    reason: A policy holds an id that the other account refers to, and its progress in copying blobs.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Storage/storageAccounts/inventoryPolicies
      - Microsoft.Storage/storageAccounts/managementPolicies
      - Microsoft.Storage/storageAccounts/privateEndpointConnections
      - Microsoft.Storage/storageAccounts/storageTaskAssignments
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Storage/storageAccounts
    reason: >-
      An update of the hierarchical namespace flag fails with AccountPropertyCannotBeUpdated. To turn it on and keep
      the data, run the account's hnsonmigration action, and then set the flag. No migration turns it off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L804
      - https://github.com/pulumi/pulumi-azure-native/issues/22
      - https://github.com/Azure-Samples/azure-search-openai-demo/pull/1826
    evidence: error
    refuse:
      - properties.isHnsEnabled

  - resource: Microsoft.Storage/storageAccounts
    reason: >-
      NFS 3.0 support and infrastructure encryption are chosen when the account is created. On an update the service
      calls them read-only.
    links:
      - https://github.com/Azure/ResourceModules/issues/3106
      - https://github.com/Azure/ResourceModules/issues/4466
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.isNfsV3Enabled
      - properties.encryption.requireInfrastructureEncryption

  - resource: Microsoft.Storage/storageAccounts
    reason: Version-level immutability can be chosen only when the account is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L3282
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.immutableStorageWithVersioning.enabled

  - resource: Microsoft.Storage/storageAccounts
    reason: >-
      A locked immutability policy cannot be unlocked or disabled, and it also keeps the account from being deleted
      while it protects blobs.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L3636
    evidence: statement
    refuse:
      - path: properties.immutableStorageWithVersioning.immutabilityPolicy.state
        from: Locked
        to: [Unlocked, Disabled]

  - resource: Microsoft.Storage/storageAccounts
    reason: Large file shares cannot be switched off once they are on.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L3229
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.largeFileSharesState
        from: Enabled
        to: Disabled

  - resource: Microsoft.Storage/storageAccounts
    reason: >-
      The endpoint type decides the account's host names, and is chosen at creation. Create a new account and copy the
      data.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/storage_account.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L3287
    evidence: provider
    refuse:
      - properties.dnsEndpointType
    defaults:
      set:
        properties.dnsEndpointType: Standard

  - resource: Microsoft.Storage/storageAccounts
    reason: >-
      Queues and tables use a service-scoped key unless the account was created otherwise, so spelling that out
      changes nothing.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/storage_account.html.markdown
    evidence: provider
    defaults:
      set:
        properties.encryption.services.queue.keyType: Service
        properties.encryption.services.table.keyType: Service

  - resource: Microsoft.Storage/storageAccounts
    versions: "<2018-07-01"
    reason: >-
      The only change of kind that works in place is the upgrade from Storage or BlobStorage to StorageV2, and it is
      permanent. For any other, create another account and copy the data.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/01caef55f91d24fe1916338912b3aab72df91676/articles/storage/common/storage-account-overview.md
      - https://github.com/MicrosoftDocs/azure-docs/blob/01caef55f91d24fe1916338912b3aab72df91676/articles/storage/common/storage-account-upgrade.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00050b51fbaf2851ce7f265a9866f2e30a77fbca/website/docs/r/storage_account.html.markdown
    evidence: statement
    checked: 2026-12-29
    refuse:
      - path: kind
        to: [Storage, BlobStorage]

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2018-07-01"
    reason: >-
      The only change of kind that works in place is the upgrade from Storage or BlobStorage to StorageV2, and it is
      permanent. For any other, create another account and copy the data.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/01caef55f91d24fe1916338912b3aab72df91676/articles/storage/common/storage-account-overview.md
      - https://github.com/MicrosoftDocs/azure-docs/blob/01caef55f91d24fe1916338912b3aab72df91676/articles/storage/common/storage-account-upgrade.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00050b51fbaf2851ce7f265a9866f2e30a77fbca/website/docs/r/storage_account.html.markdown
    evidence: statement
    checked: 2026-12-29
    refuse:
      - path: kind
        to: [Storage, BlobStorage, FileStorage, BlockBlobStorage]
      - path: kind
        from: [FileStorage, BlockBlobStorage]
        to: StorageV2

  - resource: Microsoft.Storage/storageAccounts
    versions: "<2016-01-01"
    reason: >-
      An update cannot add or remove zone redundancy: it fails with StorageAccountTypeConversionNotAllowed. Run the
      startAccountMigration action, which keeps the data, and then set the new SKU.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2015-06-15/storage.json#L666
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L903
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/6526
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/32049
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/storage_account.html.markdown
    evidence: statement
    checked: 2026-12-29
    refuse:
      - path: properties.accountType
        from: [Standard_LRS, Standard_GRS, Standard_RAGRS]
        to: Standard_ZRS
      - path: properties.accountType
        from: Standard_ZRS
        to: [Standard_LRS, Standard_GRS, Standard_RAGRS]

  - resource: Microsoft.Storage/storageAccounts
    versions: "<2016-01-01"
    reason: >-
      An account cannot move between the standard and premium performance tiers. Create another account and copy the
      data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2015-06-15/storage.json#L666
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/storage_account.html.markdown
    evidence: statement
    checked: 2026-12-29
    refuse:
      - path: properties.accountType
        from: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS]
        to: Premium_LRS
      - path: properties.accountType
        from: Premium_LRS
        to: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS]

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2016-01-01, <2019-04-01"
    reason: >-
      An update cannot add or remove zone redundancy: it fails with StorageAccountTypeConversionNotAllowed. Run the
      startAccountMigration action, which keeps the data, and then set the new SKU.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2016-01-01/storage.json#L872
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L903
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/6526
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/32049
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/storage_account.html.markdown
    evidence: statement
    checked: 2026-12-29
    refuse:
      - path: sku.name
        from: [Standard_LRS, Standard_GRS, Standard_RAGRS]
        to: Standard_ZRS
      - path: sku.name
        from: Standard_ZRS
        to: [Standard_LRS, Standard_GRS, Standard_RAGRS]

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2016-01-01, <2019-04-01"
    reason: >-
      An account cannot move between the standard and premium performance tiers. Create another account and copy the
      data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2016-01-01/storage.json#L872
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/storage_account.html.markdown
    evidence: statement
    checked: 2026-12-29
    refuse:
      - path: sku.name
        from: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS]
        to: Premium_LRS
      - path: sku.name
        from: Premium_LRS
        to: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS]

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2019-04-01"
    reason: >-
      An update cannot add or remove zone redundancy: it fails with StorageAccountTypeConversionNotAllowed. Run the
      startAccountMigration action, which keeps the data, and then set the new SKU.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00a2f8c3e62e3e0578695901be93c207e3c3123d/articles/storage/common/redundancy-migration.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L903
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/6526
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/32049
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/storage_account.html.markdown
    evidence: statement
    checked: 2026-12-29
    refuse:
      - path: sku.name
        from: [Standard_LRS, Standard_GRS, Standard_RAGRS]
        to: [Standard_ZRS, Standard_GZRS, Standard_RAGZRS]
      - path: sku.name
        from: [Standard_ZRS, Standard_GZRS, Standard_RAGZRS]
        to: [Standard_LRS, Standard_GRS, Standard_RAGRS]

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2019-04-01"
    reason: >-
      An account cannot move between the standard and premium performance tiers. Create another account and copy the
      data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2019-04-01/storage.json#L1977
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L4338
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/storage_account.html.markdown
    evidence: statement
    checked: 2026-12-29
    refuse:
      - path: sku.name
        from: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS, Standard_GZRS, Standard_RAGZRS]
        to: [Premium_LRS, Premium_ZRS]
      - path: sku.name
        from: [Premium_LRS, Premium_ZRS]
        to: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS, Standard_GZRS, Standard_RAGZRS]

  - resource: Microsoft.Storage/storageAccounts
    versions: "<2018-07-01"
    reason: A client that fills in false on an update switches off secure transfer on an account that had it.
    links:
      - https://github.com/Azure/azure-sdk-for-node/issues/2390
    evidence: error
    defaults:
      drop:
        - properties.supportsHttpsTrafficOnly

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2017-06-01"
    reason: Sending Microsoft.Storage as the key source on an update takes the account off its customer-managed key.
    links:
      - https://github.com/Azure/azure-cli/issues/8715
    evidence: error
    defaults:
      drop:
        - properties.encryption.keySource

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2017-06-01"
    reason: >-
      Dropping the network rules opens the account's firewall to every network. The service reads missing rules as no
      change, so the rules of a new account are sent.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/2507
      - https://github.com/pulumi/pulumi-azure-native/pull/2915
    evidence: provider
    onRemove:
      properties.networkAcls:
        bypass: AzureServices
        defaultAction: Allow
        ipRules: []
        virtualNetworkRules: []

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2018-07-01"
    reason: >-
      An update cannot move a premium account between local and zone redundancy. Have Azure migrate a file share account
      first, and then set the new SKU. For a blob account, copy the data to a new account.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L4338
      - https://github.com/MicrosoftDocs/azure-docs/blob/00a2f8c3e62e3e0578695901be93c207e3c3123d/articles/storage/common/redundancy-migration.md
    evidence: statement
    checked: 2026-12-29
    refuse:
      - path: sku.name
        from: Premium_LRS
        to: Premium_ZRS
      - path: sku.name
        from: Premium_ZRS
        to: Premium_LRS

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2024-01-01"
    reason: The service may reject or ignore a change of the billing model. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/storage_account.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: sku.name
        from: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS, Standard_GZRS, Standard_RAGZRS, Premium_LRS, Premium_ZRS]
        to: [StandardV2_LRS, StandardV2_GRS, StandardV2_ZRS, StandardV2_GZRS, PremiumV2_LRS, PremiumV2_ZRS]
      - path: sku.name
        from: [StandardV2_LRS, StandardV2_GRS, StandardV2_ZRS, StandardV2_GZRS, PremiumV2_LRS, PremiumV2_ZRS]
        to: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS, Standard_GZRS, Standard_RAGZRS, Premium_LRS, Premium_ZRS]

  - resource:
      - Microsoft.Storage/storageAccounts
      - Microsoft.Storage/storageAccounts/blobServices
      - Microsoft.Storage/storageAccounts/fileServices
      - Microsoft.Storage/storageAccounts/managementPolicies
    reason: An account takes one operation at a time, and turns others away until it is done.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/4497
      - https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/pull/382
    evidence: error
    checked: 2026-12-26
    retry: [StorageAccountOperationInProgress]

  - resource: Microsoft.Storage/storageAccounts
    reason: A request that names a user-assigned identity can fail at first, and the same request succeeds later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_StorageAccountWithKubernetesReferenceUserAssignedIdentity.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [FailedIdentityOperation]

  - resource: Microsoft.Storage/storageAccounts
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/storage_account.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.Storage/storageAccounts
    reason: The service keeps what a PUT leaves out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/storage/tests/latest/recordings/test_storage_account_with_key_and_sas_policy.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/storage/tests/latest/recordings/test_user_assigned_identity.yaml
    evidence: recording
    checked: 2027-01-02
    merges: true

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2017-06-01"
    reason: This opens the account's firewall as far as that of a new account.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/storage/tests/latest/recordings/test_storage_account_service_endpoints.yaml
      - https://github.com/Azure/azure-powershell/blob/7d99e7a734bd0596e66b6a2437b573e2a583f9b3/src/ResourceManager/Storage/Commands.Management.Storage.Test/SessionRecords/Microsoft.Azure.Commands.Management.Storage.Test.ScenarioTests.StorageAccountTests/TestNetworkRule.json
    evidence: recording
    checked: 2027-01-02
    onRemove:
      properties.networkAcls.bypass: AzureServices
      properties.networkAcls.defaultAction: Allow

  - resource: Microsoft.Storage/storageAccounts
    versions: ">=2021-02-01"
    reason: Without its action, a signature that outlives the policy is logged and no longer blocked.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/storage/tests/latest/recordings/test_storage_account_with_key_and_sas_policy.yaml
    evidence: inference
    checked: 2027-01-02
    onRemove:
      properties.sasPolicy.expirationAction: Log

  - resource: Microsoft.Storage/storageAccounts
    reason: The service keeps these settings until it is sent the value that switches them off.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/storage/tests/latest/recordings/test_storage_account_with_default_share_permission.yaml
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/storage/Microsoft.Azure.Management.Storage/tests/SessionRecords/StorageAccountTests/StorageAccountCreateSetGetFileAadIntegration.json
    evidence: recording
    checked: 2027-01-02
    onRemove:
      properties.azureFilesIdentityBasedAuthentication.defaultSharePermission: None
      properties.azureFilesIdentityBasedAuthentication.directoryServiceOptions: None

  - resource:
      - Microsoft.Storage/storageAccounts/blobServices
      - Microsoft.Storage/storageAccounts/fileServices
    reason: >-
      The service exists as long as its account does. A reset clears all its CORS rules, also those that others added,
      and does not ask to switch off soft delete or versioning.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/blob.json#L59
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/file.json#L62
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            cors:
              corsRules: []

  - resource: Microsoft.Storage/storageAccounts/blobServices
    reason: An empty list of exposed headers reads back with one empty string in it.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/storage/tests/latest/recordings/test_storage_account_blob_cors_rule.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: "properties.cors.corsRules[].exposedHeaders", item: ""}

  - resource:
      - Microsoft.Storage/storageAccounts/blobServices
      - Microsoft.Storage/storageAccounts/fileServices
      - Microsoft.Storage/storageAccounts/queueServices
      - Microsoft.Storage/storageAccounts/tableServices
    reason: CORS rules are tried in their order, and the first that allows the origin is used.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/blob.json#L1319
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.cors.corsRules, as: ordered}

  - resource: Microsoft.Storage/storageAccounts/blobServices/containers
    reason: A container's encryption scope, and whether blobs may override it, are chosen when it is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/02d09f6414e40e9363ef62ef3e06c9c62b6995b6/articles/storage/blobs/encryption-scope-overview.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.defaultEncryptionScope
      - properties.denyEncryptionScopeOverride
    defaults:
      set:
        properties.defaultEncryptionScope: $account-encryption-key

  - resource: Microsoft.Storage/storageAccounts/blobServices/containers
    reason: >-
      An update cannot switch version-level immutability. An existing container gains it through a migration, and
      never loses it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/blob.json#L1005
    evidence: statement
    refuse:
      - path: properties.immutableStorageWithVersioning.enabled
        when: valueChanges
      - path: properties.immutableStorageWithVersioning.enabled
        to: true

  - resource: Microsoft.Storage/storageAccounts/blobServices/containers
    reason: A deleted container keeps its name for a short while, until its blobs are gone.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/30456
    evidence: error
    checked: 2027-01-02
    retry:
      - {code: ContainerOperationFailure, message: is being deleted}

  - resource: Microsoft.Storage/storageAccounts/blobServices/containers/immutabilityPolicies
    reason: A GET finds a policy on every container, also on one that has none yet, so a create takes it over.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1492
    evidence: error
    checked: 2026-12-26
    alwaysExists: true

  - resource: Microsoft.Storage/storageAccounts/blobServices/containers/immutabilityPolicies
    reason: A locked policy takes no update. Its period can only be lengthened, by its extend action.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/blob.json#L683
    evidence: statement
    checked: 2027-01-02
    refuse:
      - {path: properties.immutabilityPeriodSinceCreationInDays, if: {properties.state: Locked}}
      - {path: properties.allowProtectedAppendWrites, if: {properties.state: Locked}}
      - {path: properties.allowProtectedAppendWritesAll, if: {properties.state: Locked}}

  - resource: Microsoft.Storage/storageAccounts/blobServices/containers/immutabilityPolicies
    reason: A deleted policy still answers a GET, with the state Deleted.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/storage/tests/latest/recordings/test_immutability_policy.yaml
    evidence: recording
    checked: 2027-01-02
    gone: {if: {properties.state: Deleted}}
    schema:
      properties.state: {enum: [Locked, Unlocked, Deleted]}

  - resource: Microsoft.Storage/storageAccounts/blobServices/containers/immutabilityPolicies
    reason: The service keeps what a PUT leaves out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/storage/tests/latest/recordings/test_immutability_policy_with_allow_protected_append_writes_all.yaml
    evidence: recording
    checked: 2027-01-02
    merges: true

  - resource: Microsoft.Storage/storageAccounts/encryptionScopes
    reason: >-
      Infrastructure encryption is fixed when a scope is created, and a scope cannot be deleted to make room for
      another. Create one under a new name.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/02d09f6414e40e9363ef62ef3e06c9c62b6995b6/articles/storage/blobs/encryption-scope-overview.md
    evidence: statement
    refuse:
      - properties.requireInfrastructureEncryption

  - resource: Microsoft.Storage/storageAccounts/encryptionScopes
    reason: >-
      An encryption scope cannot be deleted. Disabling it makes the blobs that use it unreadable until it is enabled
      again.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/02d09f6414e40e9363ef62ef3e06c9c62b6995b6/articles/storage/blobs/encryption-scope-overview.md
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: statement
    delete:
      reset:
        optIn: reset
        verb: PATCH
        body:
          properties:
            state: Disabled

  - resource: Microsoft.Storage/storageAccounts/fileServices
    reason: With soft delete off, the service answers with a retention of 0 days.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/storage/tests/latest/recordings/test_storage_account_file_delete_retention_policy.yaml
    evidence: recording
    checked: 2026-12-26
    schema:
      properties.shareDeleteRetentionPolicy.days: {minimum: 0}

  - resource: Microsoft.Storage/storageAccounts/managementPolicies
    versions: ">=2018-11-01"
    reason: A day count of -1 means that it is not set. The service rejects -1, so it is left out. 0 is a real rule.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/storage_management_policy.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/storage.json#L4972
    evidence: provider
    sentinels:
      properties.policy.rules[].definition.actions.*.*.daysAfter*: -1

  - resource: Microsoft.Storage/storageAccounts/objectReplicationPolicies
    reason: >-
      The service may reject or ignore a change to another destination account. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/storage_object_replication.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.destinationAccount
        when: valueChanges

  - resource:
      - Microsoft.Storage/storageAccounts/queueServices
      - Microsoft.Storage/storageAccounts/tableServices
    reason: >-
      The service exists as long as its account does. A reset clears all its CORS rules, also those that others added.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/queue.json#L62
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storage/resource-manager/Microsoft.Storage/stable/2024-01-01/table.json#L62
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            cors:
              corsRules: []

  - resource: Microsoft.Storage/storageAccounts/fileServices/shares
    reason: A deleted share keeps its name for a short while, until its files are gone.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7179
    evidence: error
    checked: 2027-01-02
    retry: [ShareBeingDeleted]
