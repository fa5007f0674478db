# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DataProtection/backupVaults
      - Microsoft.DataProtection/backupVaults/backupInstances
    reason: It holds backups.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataProtection/resourceGuards
      - Microsoft.DataProtection/backupVaults/backupResourceGuardProxies
    reason: It protects backups from being deleted, and they are unprotected while it is gone.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DataProtection/backupVaults/backupPolicies
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DataProtection/backupVaults
    reason: >-
      A vault's storage settings are chosen when it is created. To keep its backups, create another vault beside it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dataprotection/resource-manager/Microsoft.DataProtection/stable/2025-02-01/dataprotection.json#L498
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/02a8af20a8cd451a12f572e2686b7a96b4831e31/website/docs/r/data_protection_backup_vault.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.storageSettings[].type
      - properties.storageSettings[].datastoreType

  - resource: Microsoft.DataProtection/backupVaults
    reason: Locked immutability is permanent.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/dataprotection/azext_dataprotection/tests/latest/recordings/test_dataprotection_backup_vault_update.yaml
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/02a8af20a8cd451a12f572e2686b7a96b4831e31/website/docs/r/data_protection_backup_vault.html.markdown
    evidence: recording
    checked: 2026-12-26
    refuse:
      - path: properties.securitySettings.immutabilitySettings.state
        from: Locked

  - resource: Microsoft.DataProtection/backupVaults
    reason: Always-on soft delete is permanent.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/dataprotection/azext_dataprotection/tests/latest/recordings/test_dataprotection_backup_vault_update.yaml
      - https://github.com/MicrosoftDocs/azure-docs/blob/02283ca267ec80b34cb1f457a48fc4f79b441779/articles/backup/backup-azure-enhanced-soft-delete-about.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/02a8af20a8cd451a12f572e2686b7a96b4831e31/website/docs/r/data_protection_backup_vault.html.markdown
    evidence: recording
    checked: 2026-12-26
    refuse:
      - path: properties.securitySettings.softDeleteSettings.state
        from: AlwaysOn

  - resource: Microsoft.DataProtection/backupVaults
    reason: >-
      Cross-region restore cannot be turned off again, and cross-subscription restore that was disabled permanently
      cannot be turned on.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/dataprotection/azext_dataprotection/tests/latest/recordings/test_dataprotection_backup_vault_update.yaml
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/02a8af20a8cd451a12f572e2686b7a96b4831e31/website/docs/r/data_protection_backup_vault.html.markdown
    evidence: recording
    checked: 2026-12-26
    refuse:
      - path: properties.featureSettings.crossRegionRestoreSettings.state
        from: Enabled
        to: Disabled
      - path: properties.featureSettings.crossSubscriptionRestoreSettings.state
        from: PermanentlyDisabled

  - resource: Microsoft.DataProtection/backupVaults/backupInstances
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_protection_backup_instance_disk.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_protection_backup_instance_blob_storage.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.dataSourceInfo.resourceID
        when: valueChanges

  - resource: Microsoft.DataProtection/backupVaults/backupInstances
    reason: The data stores of a backup are chosen when the resource is first protected.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dataprotection/resource-manager/Microsoft.DataProtection/stable/2025-02-01/dataprotection.json#L7141
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_protection_backup_instance_kubernetes_cluster.html.markdown
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - properties.policyInfo.policyParameters.dataStoreParametersList

  - resource: Microsoft.DataProtection/backupVaults/backupInstances
    reason: >-
      A cluster's namespaces and an account's containers change in place. The service may reject a change of the other
      parameters.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/105a57adb6663a3b116574839cd334b12ce1ed0a/src/dataprotection/azext_dataprotection/manual/_help.py
    evidence: statement
    checked: 2026-12-29
    warn:
      - properties.policyInfo.policyParameters

  - resource: Microsoft.DataProtection/backupVaults/backupInstances
    reason: The blob containers that an instance protects change in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_protection_backup_instance_blob_storage.html.markdown
    evidence: provider
    checked: 2026-12-26
    updatable:
      - properties.policyInfo.policyParameters.backupDatasourceParametersList[].containersList

  - resource: Microsoft.DataProtection/backupVaults/backupInstances
    reason: This is the secret's own value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dataprotection/resource-manager/Microsoft.DataProtection/stable/2025-02-01/dataprotection.json#L7899
    evidence: statement
    checked: 2026-12-26
    secret:
      - properties.datasourceAuthCredentials.secretStoreResource.value

  - resource: Microsoft.DataProtection/backupVaults/backupInstances
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_protection_backup_instance_data_lake_storage.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.DataProtection/backupVaults/backupPolicies
    reason: >-
      The service answers UserErrorBMSUpdatePolicyNotSupported to any PUT on an existing policy. A policy in use
      cannot be deleted either, so give its successor a new name.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/78532
      - https://github.com/Azure/bicep/issues/4834
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/20774
    evidence: error
    checked: 2027-01-02
    update: none

  - resource: Microsoft.DataProtection/backupVaults/backupInstances
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_protection_backup_instance_kubernetes_cluster.html.markdown
    evidence: provider
    warn:
      - {path: properties.dataSourceSetInfo.resourceID, when: valueChanges}

  - resource: Microsoft.DataProtection/backupVaults/backupInstances
    reason: An instance moves to another policy in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_protection_backup_instance_disk.html.markdown
    evidence: provider
    updatable:
      - properties.policyInfo.policyId

  - resource: Microsoft.DataProtection/backupVaults/backupInstances
    reason: A soft-deleted instance is no longer protected, although the vault still shows it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dataprotection/resource-manager/Microsoft.DataProtection/stable/2025-02-01/dataprotection.json#L5271
    evidence: spec
    checked: 2027-01-02
    gone: {if: {properties.currentProtectionState: SoftDeleted}}

  - resource: Microsoft.DataProtection/backupVaults
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dataprotection/resource-manager/Microsoft.DataProtection/stable/2025-02-01/dataprotection.json#L6533
    evidence: inference
    checked: 2027-01-02
    warn:
      - {path: properties.securitySettings.encryptionSettings.infrastructureEncryption, when: valueChanges}
