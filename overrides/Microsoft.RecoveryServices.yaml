# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.RecoveryServices/vaults
      - Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers/protectedItems
    reason: It holds backups and their recovery points.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationMigrationItems
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionClusters
    reason: It holds the replica of a machine or a cluster, and its recovery points.
    evidence: inference
    holdsData: true

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationRecoveryServicesProviders
    reason: A provider holds the registration of a server, through which its machines replicate.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.RecoveryServices/vaults/backupFabrics/backupProtectionIntent
      - Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers
      - Microsoft.RecoveryServices/vaults/backupPolicies
      - Microsoft.RecoveryServices/vaults/backupResourceGuardProxies
      - Microsoft.RecoveryServices/vaults/privateEndpointConnections
      - Microsoft.RecoveryServices/vaults/replicationFabrics
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationNetworks/replicationNetworkMappings
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionContainerMappings
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationStorageClassifications/replicationStorageClassificationMappings
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationvCenters
      - Microsoft.RecoveryServices/vaults/replicationPolicies
      - Microsoft.RecoveryServices/vaults/replicationRecoveryPlans
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.RecoveryServices/vaults
    reason: Locked immutability is permanent, and it also keeps the vault from being deleted while it has backups.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/01f93449a2a02fbb86db86808d365523515cd9e9/website/docs/r/recovery_services_vault.html.markdown
      - https://github.com/Azure/PSRule.Rules.Azure/issues/2386
    evidence: provider
    refuse:
      - path: properties.securitySettings.immutabilitySettings.state
        from: Locked

  - resource: Microsoft.RecoveryServices/vaults
    reason: Always-on soft delete is permanent.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/02283ca267ec80b34cb1f457a48fc4f79b441779/articles/backup/backup-azure-enhanced-soft-delete-about.md
    evidence: statement
    refuse:
      - path: properties.securitySettings.softDeleteSettings.softDeleteState
        from: AlwaysON

  - resource: Microsoft.RecoveryServices/vaults
    reason: Cross-region restore cannot be turned off again.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/01f93449a2a02fbb86db86808d365523515cd9e9/website/docs/r/recovery_services_vault.html.markdown
    evidence: provider
    refuse:
      - path: properties.redundancySettings.crossRegionRestore
        from: Enabled
        to: Disabled

  - resource: Microsoft.RecoveryServices/vaults
    reason: >-
      A vault that is encrypted with a customer's key stays so, and keeps the choice of double encryption made with
      it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/01f93449a2a02fbb86db86808d365523515cd9e9/website/docs/r/recovery_services_vault.html.markdown
    evidence: provider
    refuse:
      - path: properties.encryption
        when: removed
      - path: properties.encryption.infrastructureEncryption
        when: valueChanges

  - resource: Microsoft.RecoveryServices/vaults
    reason: Cross-subscription restore that was disabled permanently cannot be enabled again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservices/resource-manager/Microsoft.RecoveryServices/stable/2025-02-01/vaults.json#L1218
    evidence: inference
    refuse:
      - path: properties.restoreSettings.crossSubscriptionRestoreSettings.crossSubscriptionRestoreState
        from: PermanentlyDisabled

  - resource: Microsoft.RecoveryServices/vaults
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/recovery_services_vault.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 2h, update: 1h}

  - resource: Microsoft.RecoveryServices/vaults
    versions: ">=2023-06-01"
    reason: The service rejects another redundancy once the vault's first item is registered.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/8813
      - https://github.com/MicrosoftDocs/azure-docs/issues/26281
    evidence: error
    checked: 2027-01-02
    warn:
      - {path: properties.redundancySettings.standardTierStorageRedundancy, when: valueChanges}

  - resource: Microsoft.RecoveryServices/vaults
    reason: The service makes changes by PATCH, which leaves the other settings as they are.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/backup/tests/latest/recordings/test_backup_vault.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.RecoveryServices/vaults/backupconfig
    versions: ">=2023-02-01"
    reason: Always-on soft delete is permanent.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/02283ca267ec80b34cb1f457a48fc4f79b441779/articles/backup/backup-azure-enhanced-soft-delete-about.md
    evidence: statement
    refuse:
      - path: properties.softDeleteFeatureState
        from: AlwaysON

  - resource: Microsoft.RecoveryServices/vaults/backupconfig
    reason: >-
      The settings go with the vault. A reset cannot be relied on: always-on soft delete is permanent, and once the
      vault itself has set soft delete the service rejects every write of it here.
    links:
      - https://github.com/Azure/bicep-registry-modules/pull/7292
      - https://github.com/MicrosoftDocs/azure-docs/blob/02283ca267ec80b34cb1f457a48fc4f79b441779/articles/backup/backup-azure-enhanced-soft-delete-about.md
    evidence: statement
    delete: skip

  - resource: Microsoft.RecoveryServices/vaults/backupconfig
    reason: The service makes changes by PATCH, which leaves the other settings as they are.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/backup/tests/latest/recordings/test_backup_vault.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.RecoveryServices/vaults/backupEncryptionConfigs
    reason: A vault that is encrypted with a customer's key cannot go back to Microsoft's keys.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/01f93449a2a02fbb86db86808d365523515cd9e9/website/docs/r/recovery_services_vault.html.markdown
    evidence: provider
    delete: skip

  - resource: Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers
    reason: >-
      The service may reject or ignore a change to another storage account. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/backup_container_storage_account.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.sourceResourceId
        when: valueChanges

  - resource: Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers/protectedItems
    reason: >-
      The service may reject or ignore a change to another machine or storage account. If it does, the change takes a
      new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/backup_protected_vm.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/backup_protected_file_share.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.sourceResourceId
        when: valueChanges

  - resource: Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers/protectedItems
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/backup_protected_vm.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/backup_protected_file_share.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 2h, update: 2h, delete: 80m}

  - resource: Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers/protectedItems
    reason: >-
      A soft-deleted item still answers a GET until its backups expire. The vault may ask you to undelete it before the
      same source is protected again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/18921
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/4276
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/24051
    evidence: error
    checked: 2027-01-02
    gone: {if: {properties.isScheduledForDeferredDelete: true}}

  - resource: Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers/protectedItems/recoveryPoints
    reason: >-
      Backup jobs make recovery points, and only their expiry time can change. Moving it back could expire the backup.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicesbackup/resource-manager/Microsoft.RecoveryServices/preview/2025-02-28-preview/bms.json#L1763
    evidence: inference
    delete: skip

  - resource: Microsoft.RecoveryServices/vaults/backupPolicies
    reason: A policy's schedule and retention can change, but not the kind of workload that it protects.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/76732
      - https://github.com/Azure/azure-cli/pull/30531
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - properties.backupManagementType

  - resource: Microsoft.RecoveryServices/vaults/backupPolicies
    reason: >-
      The service may reject or ignore a change of the type or workload. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/backup_policy_vm.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/backup_policy_vm_workload.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.policyType
        when: valueChanges
      - path: properties.workLoadType
        when: valueChanges

  - resource: Microsoft.RecoveryServices/vaults/backupPolicies
    reason: The service counts the items that a policy protects.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/backup/tests/latest/recordings/test_afs_backup_policy.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - properties.protectedItemsCount

  - resource: Microsoft.RecoveryServices/vaults/backupPolicies
    reason: This tells the service what to do with one request, and a GET leaves it out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/backup/tests/latest/recordings/test_backup_wl_sql_policy.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.makePolicyConsistent

  - resource: Microsoft.RecoveryServices/vaults/backupResourceGuardProxies
    reason: >-
      The service may reject or ignore a change to another resource guard. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/recovery_services_vault_resource_guard_association.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.resourceGuardResourceId
        when: valueChanges

  - resource: Microsoft.RecoveryServices/vaults/backupstorageconfig
    reason: Cross-region restore cannot be turned off again.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/01f93449a2a02fbb86db86808d365523515cd9e9/website/docs/r/recovery_services_vault.html.markdown
    evidence: provider
    refuse:
      - path: properties.crossRegionRestoreFlag
        from: true
        to: false

  - resource: Microsoft.RecoveryServices/vaults/backupstorageconfig
    reason: >-
      The settings go with the vault. Its redundancy is locked once the first item is registered, so a reset would
      fail.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/8813
      - https://github.com/Azure/bicep-registry-modules/issues/5156
    evidence: error
    delete: skip

  - resource: Microsoft.RecoveryServices/vaults/backupstorageconfig
    reason: A vault's redundancy is locked once its first item is registered. Create another vault for new backups.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/8813
      - https://github.com/MicrosoftDocs/azure-docs/issues/26281
    evidence: error
    checked: 2027-01-02
    refuse:
      - {path: properties.storageModelType, when: valueChanges, if: {properties.storageTypeState: Locked}}
      - {path: properties.storageType, when: valueChanges, if: {properties.storageTypeState: Locked}}

  - resource: Microsoft.RecoveryServices/vaults/certificates
    reason: An uploaded certificate can be neither read nor withdrawn. It lapses when it expires.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservices/resource-manager/Microsoft.RecoveryServices/stable/2025-02-01/registeredidentities.json#L22
    evidence: spec
    delete: skip

  - resource: Microsoft.RecoveryServices/vaults/extendedInformation
    reason: >-
      The resource holds the vault's integrity and encryption keys, which have no default to return to. It goes when
      the vault does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservices/resource-manager/Microsoft.RecoveryServices/stable/2025-02-01/vaults.json#L690
    evidence: spec
    delete: skip

  - resource: Microsoft.RecoveryServices/vaults/extendedInformation
    reason: These are the vault's own keys.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservices/resource-manager/Microsoft.RecoveryServices/stable/2025-02-01/vaults.json#L1676
    evidence: statement
    checked: 2026-12-26
    secret:
      - properties.encryptionKey
      - properties.integrityKey

  - resource: Microsoft.RecoveryServices/vaults/replicationAlertSettings
    reason: The email settings of Site Recovery cannot be deleted. Putting back those found before can stop its alerts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L150
    evidence: spec
    delete:
      restore: {optIn: reset}

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics
    reason: Its DELETE is a forced purge. The remove action is the clean way to take it away.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/site-recovery/azext_site_recovery/tests/latest/recordings/test_siterecovery_A2A_selfcreated_scenarios.yaml
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L603
    evidence: recording
    checked: 2026-12-26
    delete:
      request: POST remove
    deleteFails: true

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_services_vault_hyperv_site.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {delete: 3h}

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationNetworks/replicationNetworkMappings
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_network_mapping.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.recoveryFabricName, when: valueChanges}
      - {path: properties.recoveryNetworkId, when: valueChanges}

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationNetworks/replicationNetworkMappings
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L1429
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_network_mapping.html.markdown
    evidence: provider
    checked: 2026-12-29
    warn:
      - {path: properties.fabricSpecificDetails.primaryNetworkId, when: valueChanges}

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers
    reason: A container has no DELETE. Its remove action takes it away.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/site-recovery/azext_site_recovery/tests/latest/recordings/test_siterecovery_A2A_selfcreated_scenarios.yaml
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L1748
    evidence: recording
    checked: 2026-12-26
    delete:
      request: POST remove

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems
    reason: >-
      The policy, the source machine and the target container are chosen when replication is enabled. Disable it, and
      enable it again with the new values.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L3133
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_replicated_vm.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.policyId
        when: valueChanges
      - path: properties.providerSpecificDetails.fabricObjectId
        when: valueChanges
      - path: properties.providerSpecificDetails.recoveryContainerId
        when: valueChanges

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_replicated_vm.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_vmware_replicated_vm.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.providerSpecificDetails.recoveryExtendedLocation.name, when: valueChanges}

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L3133
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_replicated_vm.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_vmware_replicated_vm.html.markdown
    evidence: spec
    checked: 2026-12-26
    warn:
      - {path: properties.providerSpecificDetails.recoveryAvailabilityZone, when: valueChanges}

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L3133
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_replicated_vm.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_vmware_replicated_vm.html.markdown
    evidence: provider
    checked: 2026-12-29
    warn:
      - {path: properties.providerSpecificDetails.recoveryResourceGroupId, when: valueChanges}
      - {path: properties.providerSpecificDetails.targetVmName, when: valueChanges}
      - properties.providerSpecificDetails.vmManagedDisks
      - properties.providerSpecificDetails.vmDisks

  - resource:
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems
      - Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionContainerMappings
    reason: Its DELETE is a forced purge. The remove action is the clean way to take it away.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/site-recovery/azext_site_recovery/tests/latest/recordings/test_siterecovery_A2A_selfcreated_scenarios.yaml
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L3076
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L5778
    evidence: recording
    checked: 2026-12-26
    delete:
      request: POST remove
      body:
        properties: {}
    deleteFails: true

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectedItems
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_replicated_vm.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_vmware_replicated_vm.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 3h, update: 90m, delete: 90m}

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationProtectionContainers/replicationProtectionContainerMappings
    reason: A mapping cannot move to another policy or target container.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L5835
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/site_recovery_protection_container_mapping.html.markdown
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - path: properties.policyId
        when: valueChanges
      - path: properties.targetProtectionContainerId
        when: valueChanges

  - resource: Microsoft.RecoveryServices/vaults/replicationFabrics/replicationRecoveryServicesProviders
    reason: Its DELETE is a forced purge. The remove action is the clean way to take it away.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L6321
    evidence: statement
    checked: 2026-12-26
    delete:
      request: POST remove
    deleteFails: true

  - resource: Microsoft.RecoveryServices/vaults/replicationProtectionIntents
    reason: >-
      An intent is an instruction to set up replication, and the API cannot withdraw it. The protected item that it
      made is a resource of its own.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L8166
    evidence: spec
    delete: skip

  - resource: Microsoft.RecoveryServices/vaults/replicationRecoveryPlans
    reason: The service gives every plan a shutdown group and a failover group.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/site-recovery/azext_site_recovery/tests/latest/recordings/test_siterecovery_A2A_scenarios.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.groups, item: {groupType: Shutdown}}
      - {path: properties.groups, item: {groupType: Failover}}

  - resource: Microsoft.RecoveryServices/vaults/replicationRecoveryPlans
    reason: A GET can show an id of Site Recovery's own in place of a machine's resource id.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/site-recovery/azext_site_recovery/tests/latest/recordings/test_siterecovery_A2A_scenarios.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.groups[].replicationProtectedItems[].virtualMachineId

  - resource: Microsoft.RecoveryServices/vaults/replicationRecoveryPlans
    reason: Only the groups of a recovery plan can change. Its two sites and their zones are chosen when it is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L25968
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/068f89cf277e88cb7cfb2deb949657c607fc7062/website/docs/r/site_recovery_replication_recovery_plan.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - {path: properties.primaryFabricId, when: valueChanges}
      - {path: properties.recoveryFabricId, when: valueChanges}
      - {path: "properties.providerSpecificInput[].primaryZone", when: valueChanges}
      - {path: "properties.providerSpecificInput[].recoveryZone", when: valueChanges}
      - {path: "properties.providerSpecificInput[].primaryExtendedLocation.name", when: valueChanges}
      - {path: "properties.providerSpecificInput[].recoveryExtendedLocation.name", when: valueChanges}

  - resource: Microsoft.RecoveryServices/vaults/replicationRecoveryPlans
    reason: The actions before and after a group run in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L22791
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: "properties.groups[].startGroupActions", as: ordered}
      - {path: "properties.groups[].endGroupActions", as: ordered}

  - resource: Microsoft.RecoveryServices/vaults/replicationVaultSettings
    reason: >-
      The setting ties the vault to a migration solution or a provider type. The API cannot clear it, and it goes when
      the vault does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicessiterecovery/resource-manager/Microsoft.RecoveryServices/stable/2025-01-01/service.json#L9231
    evidence: spec
    delete: skip
