# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Batch/batchAccounts
    reason: An account holds its jobs, their history and its access keys.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Batch/batchAccounts/applications/versions
    reason: A version holds the package that was uploaded to it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Batch/batchAccounts/applications
      - Microsoft.Batch/batchAccounts/certificates
      - Microsoft.Batch/batchAccounts/pools
      - Microsoft.Batch/batchAccounts/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Batch/batchAccounts/applications
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/batch/tests/latest/recordings/test_batch_application_cmd.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.Batch/batchAccounts
    reason: An existing account is updated by PATCH.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/batch/resource-manager/Microsoft.Batch/stable/2024-07-01/BatchManagement.json#L38
    evidence: statement
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.Batch/batchAccounts
    reason: The service rejects an update of an account's pool allocation mode or of the key vault that goes with it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/999
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/batch/resource-manager/Microsoft.Batch/stable/2024-07-01/BatchManagement.json#L124
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.poolAllocationMode
        when: valueChanges
      - path: properties.keyVaultReference.id
        when: valueChanges
      - path: properties.keyVaultReference.url
        when: valueChanges

  - resource: Microsoft.Batch/batchAccounts/certificates
    reason: The data can be a PFX file with its private key, and a GET is not expected to return it or its password.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/batch/resource-manager/Microsoft.Batch/stable/2024-07-01/BatchManagement.json#L3650
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.data

  - resource: Microsoft.Batch/batchAccounts/pools
    reason: A PUT on an existing pool can fail with PropertyCannotBeUpdated for settings that did not change, so updates go by PATCH.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/263
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/8189
      - https://github.com/MicrosoftDocs/azure-docs/blob/25d448db699b0e85dccc1684c28e84cc4d838c89/articles/batch/batch-pool-update-properties.md
    evidence: error
    update: PATCH

  - resource: Microsoft.Batch/batchAccounts/pools
    versions: "<2024-07-01"
    reason: In this API version the service answers PropertyCannotBeUpdated for a pool's machines and network. From 2024-07-01 an empty pool can change them in place.
    links:
      - https://github.com/Azure/Batch/issues/85
      - https://github.com/Azure/azure-sdk-for-net/issues/40325
      - https://github.com/MicrosoftDocs/azure-docs/blob/25d448db699b0e85dccc1684c28e84cc4d838c89/articles/batch/batch-pool-update-properties.md
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.vmSize
      - properties.deploymentConfiguration
      - properties.networkConfiguration

  - resource: Microsoft.Batch/batchAccounts/pools
    versions: ">=2024-07-01"
    reason: The service takes this change only while the pool has no nodes. Scale the pool to zero first.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/25d448db699b0e85dccc1684c28e84cc4d838c89/articles/batch/batch-pool-update-properties.md
    evidence: statement
    checked: 2026-12-26
    warn:
      - properties.vmSize
      - properties.deploymentConfiguration
      - properties.networkConfiguration
      - properties.displayName
      - properties.taskSlotsPerNode

  - resource: Microsoft.Batch/batchAccounts/pools
    versions: "<2024-07-01"
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/batch_pool.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.displayName
      - properties.taskSlotsPerNode

  - resource: Microsoft.Batch/batchAccounts/pools
    reason: These are secrets of the pool's nodes, and a GET is not expected to return them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/batch/resource-manager/Microsoft.Batch/stable/2024-07-01/BatchManagement.json#L6175
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/batch/resource-manager/Microsoft.Batch/stable/2024-07-01/BatchManagement.json#L6181
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/batch/resource-manager/Microsoft.Batch/stable/2024-07-01/BatchManagement.json#L6281
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.mountConfiguration[].azureBlobFileSystemConfiguration.accountKey
      - properties.mountConfiguration[].azureBlobFileSystemConfiguration.sasKey
      - properties.mountConfiguration[].azureFileShareConfiguration.accountKey
      - properties.userAccounts[].linuxUserConfiguration.sshPrivateKey
    notReturned:
      - properties.mountConfiguration[].azureBlobFileSystemConfiguration.accountKey
      - properties.mountConfiguration[].azureBlobFileSystemConfiguration.sasKey
      - properties.mountConfiguration[].azureFileShareConfiguration.accountKey
      - properties.userAccounts[].linuxUserConfiguration.sshPrivateKey

  - resource: Microsoft.Batch/batchAccounts/pools
    reason: A GET is not expected to return these passwords, which the service takes as secret.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/batch/resource-manager/Microsoft.Batch/stable/2024-07-01/BatchManagement.json#L5074
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/batch/resource-manager/Microsoft.Batch/stable/2024-07-01/BatchManagement.json#L6255
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/batch/resource-manager/Microsoft.Batch/stable/2024-07-01/BatchManagement.json#L4707
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.userAccounts[].password
      - properties.mountConfiguration[].cifsMountConfiguration.password
      - properties.startTask.containerSettings.registry.password
      - properties.deploymentConfiguration.virtualMachineConfiguration.containerConfiguration.containerRegistries[].password

  - resource: Microsoft.Batch/batchAccounts/pools
    versions: ">=2024-07-01"
    reason: The service takes this change only while the pool has no nodes. Scale the pool to zero first.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/25d448db699b0e85dccc1684c28e84cc4d838c89/articles/batch/batch-pool-update-properties.md
    evidence: statement
    checked: 2026-12-26
    refuse:
      - {path: properties.vmSize, if: {properties.currentDedicatedNodes: {not: [0, null]}}}
      - {path: properties.vmSize, if: {properties.currentLowPriorityNodes: {not: [0, null]}}}
      - {path: properties.deploymentConfiguration, if: {properties.currentDedicatedNodes: {not: [0, null]}}}
      - {path: properties.deploymentConfiguration, if: {properties.currentLowPriorityNodes: {not: [0, null]}}}
      - {path: properties.networkConfiguration, if: {properties.currentDedicatedNodes: {not: [0, null]}}}
      - {path: properties.networkConfiguration, if: {properties.currentLowPriorityNodes: {not: [0, null]}}}
