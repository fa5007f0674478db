# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.KeyVault/vaults
    reason: A vault holds keys, secrets and certificates, and what a lost key encrypted cannot be read.
    evidence: inference
    holdsData: true

  - resource: Microsoft.KeyVault/managedHSMs
    reason: A pool holds its keys, and what a lost key encrypted cannot be read.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.KeyVault/vaults/keys
      - Microsoft.KeyVault/vaults/secrets
      - Microsoft.KeyVault/managedHSMs/keys
    reason: A key or a secret holds all its versions, which cannot be made again.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.KeyVault/managedHSMs/privateEndpointConnections
      - Microsoft.KeyVault/vaults/accessPolicies
      - Microsoft.KeyVault/vaults/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.KeyVault/managedHSMs
    reason: >-
      Soft delete and its retention period are fixed, and purge protection cannot be turned off. Only a new pool can
      have other settings.
    links:
      - https://github.com/Azure/azure-cli/issues/26554
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/managedHsm.json#L952
    evidence: error
    refuse:
      - path: properties.enablePurgeProtection
        from: true
        to: false
      - path: properties.enableSoftDelete
        from: true
        to: false
      - path: properties.softDeleteRetentionInDays
        when: valueChanges

  - resource: Microsoft.KeyVault/managedHSMs
    reason: These are only the pool's first administrators. Give others access with the pool's own role assignments.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/managedHsm.json#L940
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0849d58a6becb3c9bae24b01a595d9aeafdb0cce/website/docs/r/key_vault_managed_hardware_security_module.html.markdown
    evidence: spec
    refuse:
      - properties.initialAdminObjectIds

  - resource: Microsoft.KeyVault/managedHSMs
    reason: >-
      With purge protection, a deleted pool keeps its name until its retention period ends, so no other can take its
      place.
    links:
      - https://github.com/MicrosoftDocs/azure-security-docs/blob/3818c2d1b6c2156b6ee08854ee3301bbe813dfc6/articles/key-vault/managed-hsm/soft-delete-overview.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/managedHsm.json#L963
    evidence: statement
    checked: 2026-12-26
    keepsName:
      if: {properties.enablePurgeProtection: true}

  - resource: Microsoft.KeyVault/managedHSMs
    versions: ">=2021-04-01-preview"
    reason: >-
      A deleted pool can be recovered, and keeps its name meanwhile. A purge frees the name and destroys the contents
      for good.
    links:
      - https://github.com/MicrosoftDocs/azure-security-docs/blob/3818c2d1b6c2156b6ee08854ee3301bbe813dfc6/articles/key-vault/managed-hsm/soft-delete-overview.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/managedHsm.json#L506
    evidence: statement
    checked: 2026-12-26
    steps:
      - after: delete
        request: POST /subscriptions/{subscriptionId}/providers/Microsoft.KeyVault/locations/{location}/deletedManagedHSMs/{name}/purge
        if: {properties.enablePurgeProtection: {not: [true]}, properties.enableSoftDelete: {not: [false]}}
        optIn: purge

  - resource: Microsoft.KeyVault/managedHSMs
    reason: >-
      Once a pool exists, the service may not change its SKU or tenant. If it rejects or ignores the update, replace the
      pool.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/key_vault_managed_hardware_security_module.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: sku.name
        when: valueChanges
      - path: properties.tenantId
        when: valueChanges

  - resource: Microsoft.KeyVault/managedHSMs
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/key_vault_managed_hardware_security_module.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, delete: 1h}

  - resource: Microsoft.KeyVault/vaults
    reason: Purge protection and soft delete cannot be turned off once they are on.
    links:
      - https://github.com/Azure/azure-cli/issues/9818
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/keyvault.json#L1291
    evidence: error
    refuse:
      - path: properties.enablePurgeProtection
        from: true
        to: false
      - path: properties.enableSoftDelete
        from: true
        to: false

  - resource: Microsoft.KeyVault/vaults
    reason: The retention period is fixed once set. Only a new vault can have another.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7822
      - https://github.com/MicrosoftDocs/azure-docs/pull/47407
    evidence: error
    refuse:
      - path: properties.softDeleteRetentionInDays
        when: valueChanges

  - resource: Microsoft.KeyVault/vaults
    reason: The service spells this value Enabled, whatever letter case was sent.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/3964
    evidence: provider
    defaults:
      drop:
        - properties.publicNetworkAccess

  - resource: Microsoft.KeyVault/vaults
    reason: An update of the vault replaces all its access policies, also those that were added on their own.
    links:
      - https://github.com/Azure/azure-quickstart-templates/issues/5517
    evidence: provider
    preserve:
      - path: properties.accessPolicies
        key: [objectId, applicationId]

  - resource: Microsoft.KeyVault/vaults
    reason: A vault returns its SKU and its permissions in the letter case that they were first written in.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/4797
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/10593
    evidence: provider
    ignoreCase:
      - properties.sku.name
      - properties.accessPolicies[].permissions

  - resource: Microsoft.KeyVault/vaults
    versions: ">=2016-10-01"
    reason: >-
      With purge protection, a deleted vault keeps its name until its retention period ends, so no other can take its
      place.
    links:
      - https://github.com/MicrosoftDocs/azure-security-docs/blob/025b849e7cc18171cdfd3b5cb33006aed3fa59b2/articles/key-vault/general/soft-delete-overview.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/keyvault.json#L1291
    evidence: statement
    checked: 2026-12-26
    keepsName:
      if: {properties.enablePurgeProtection: true}

  - resource: Microsoft.KeyVault/vaults
    versions: ">=2016-10-01"
    reason: >-
      A deleted vault can be recovered, and keeps its name meanwhile. A purge frees the name and destroys the contents
      for good.
    links:
      - https://github.com/MicrosoftDocs/azure-security-docs/blob/025b849e7cc18171cdfd3b5cb33006aed3fa59b2/articles/key-vault/general/soft-delete-overview.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/keyvault.json#L568
    evidence: statement
    checked: 2026-12-26
    steps:
      - after: delete
        request: POST /subscriptions/{subscriptionId}/providers/Microsoft.KeyVault/locations/{location}/deletedVaults/{vaultName}/purge
        if: {properties.enablePurgeProtection: {not: [true]}, properties.enableSoftDelete: {not: [false]}}
        optIn: purge

  - resource: Microsoft.KeyVault/vaults
    reason: A GET leaves out network rules that allow everything, which is how a vault without rules behaves.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_approuting_enable_with_keyvault_secrets_provider_addon_and_keyvault_id.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.networkAcls.bypass, aliases: [[AzureServices, null]]}
      - {path: properties.networkAcls.defaultAction, aliases: [[Allow, null]]}

  - resource: Microsoft.KeyVault/vaults
    reason: A new vault has soft delete even if it asks for none.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_KeyVault_Vault_FromConfig_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - {path: properties.enableSoftDelete, if: {properties.enableSoftDelete: false}}

  - resource: Microsoft.KeyVault/vaults
    reason: Straight after a delete, a purge may not find the deleted vault yet.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18090
    evidence: error
    checked: 2027-01-02
    retry: [DeletedVaultNotFound]

  - resource:
      - Microsoft.KeyVault/vaults/accessPolicies
      - Microsoft.KeyVault/vaults/secrets
    reason: Writes to one vault at the same time fail with ConflictError, and the service asks for one at a time.
    links:
      - https://github.com/Azure/bicep/issues/3113
      - https://github.com/Azure/AzureKeyVault/issues/6
    evidence: error
    checked: 2026-12-26
    lock: parent
    retry: [ConflictError]

  - resource: Microsoft.KeyVault/vaults/accessPolicies
    reason: >-
      The declared permissions are taken from the vault. Their holders lose them even if another declaration grants the
      same.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/keyvault.json#L273
    evidence: spec
    checked: 2026-12-26
    delete:
      request: PUT ../remove
      fromInputs: {properties.accessPolicies: properties.accessPolicies}

  - resource:
      - Microsoft.KeyVault/vaults/keys
      - Microsoft.KeyVault/managedHSMs/keys
    reason: Resource Manager only creates a key. It stays as it is until it is changed or deleted in the vault itself.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/keys.json#L13
      - https://github.com/Azure/azure-service-operator/issues/3188
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/keysManagedHsm.json#L13
    evidence: statement
    checked: 2027-01-02
    update: none
    delete: skip

  - resource: Microsoft.KeyVault/vaults/secrets
    reason: >-
      Resource Manager is not allowed to delete a secret. It stays in the vault until it is deleted through the data
      plane.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/879
    evidence: error
    delete: skip

  - resource: Microsoft.KeyVault/vaults/secrets
    reason: This is the secret itself, and Resource Manager never returns it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/keyvault/resource-manager/Microsoft.KeyVault/stable/2024-11-01/secrets.json#L336
    evidence: statement
    checked: 2026-12-26
    secret:
      - properties.value
    notReturned:
      - properties.value
