# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DataFactory/factories
    reason: A factory holds its pipelines, their credentials and the history of their runs.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataFactory/factories/integrationRuntimes
      - Microsoft.DataFactory/factories/integrationRuntimes/nodes
    reason: A self-hosted runtime holds its nodes' registrations and keys, and the credentials that are stored on them.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DataFactory/factories/adfcdcs
    reason: A change capture holds the checkpoint up to which it has copied.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataFactory/factories/credentials
      - Microsoft.DataFactory/factories/dataflows
      - Microsoft.DataFactory/factories/datasets
      - Microsoft.DataFactory/factories/globalParameters
      - Microsoft.DataFactory/factories/linkedservices
      - Microsoft.DataFactory/factories/managedVirtualNetworks/managedPrivateEndpoints
      - Microsoft.DataFactory/factories/pipelines
      - Microsoft.DataFactory/factories/privateEndpointConnections
      - Microsoft.DataFactory/factories/triggers
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DataFactory/factories
    reason: >-
      A PUT wipes the global parameters and Git configuration that it leaves out, so whatever PATCH can carry goes by
      PATCH.
    links:
      - https://github.com/Azure/Azure-DataFactory/issues/690
      - https://github.com/Azure/bicep-registry-modules/issues/4268
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/11659
    evidence: provider
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.DataFactory/factories
    reason: A factory's customer-managed key can be changed but never removed.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/06482e52fd52041054d0b269991e270067591c7e/articles/data-factory/enable-customer-managed-key.md
    evidence: statement
    refuse:
      - {path: properties.encryption, when: removed}

  - resource: Microsoft.DataFactory/factories/credentials
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_factory_credential_user_managed_identity.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.typeProperties.resourceId

  - resource: Microsoft.DataFactory/factories/datasets
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_factory_custom_dataset.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.type, when: valueChanges}

  - resource: Microsoft.DataFactory/factories/integrationRuntimes
    reason: >-
      A runtime stays managed or self-hosted. The service answers a change with DataFactoryPropertyUpdateNotSupported.
    links:
      - https://github.com/Azure/azure-quickstart-templates/issues/5886
    evidence: error
    checked: 2027-01-02
    forceNew:
      - {path: properties.type, when: valueChanges}

  - resource: Microsoft.DataFactory/factories/integrationRuntimes
    reason: An existing runtime can neither join nor leave the managed virtual network.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/02f4193fb944fb3c75f46a920a3330b7408a30a0/articles/data-factory/managed-virtual-network-private-endpoint.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/12fcf50a3ea37fed5ddd465b86e75c55957474a9/website/docs/r/data_factory_integration_runtime_azure.html.markdown
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.managedVirtualNetwork.referenceName

  - resource: Microsoft.DataFactory/factories/integrationRuntimes
    reason: A started Azure-SSIS runtime is stopped before it is changed or deleted. It runs no packages meanwhile.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00329f5f5288aaacfdb8fa967139d5b65d9b4d13/articles/data-factory/manage-azure-ssis-integration-runtime.md
    evidence: statement
    checked: 2026-12-26
    steps:
      - before: [update, delete]
        request: POST stop
        if: {properties.state: Started, properties.typeProperties.computeProperties.nodeSize: {not: [null]}}
        undo: POST start

  - resource: Microsoft.DataFactory/factories/integrationRuntimes
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_factory_integration_runtime_azure.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_factory_integration_runtime_self_hosted.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.typeProperties.computeProperties.location
      - properties.typeProperties.linkedInfo.resourceId

  - resource: Microsoft.DataFactory/factories/linkedservices
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_factory_linked_custom_service.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.type, when: valueChanges}

  - resource: Microsoft.DataFactory/factories/linkedservices
    reason: >-
      A connection string or an encrypted credential opens the data store, also where it is not given as a SecureString.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datafactory/resource-manager/Microsoft.DataFactory/stable/2018-06-01/entityTypes/LinkedService.json#L163
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.typeProperties.connectionString
      - properties.typeProperties.encryptedCredential
      - properties.typeProperties.sasUri

  - resource: Microsoft.DataFactory/factories/managedVirtualNetworks
    reason: A managed virtual network has no settings and cannot be removed. It goes when its factory does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datafactory/resource-manager/Microsoft.DataFactory/stable/2018-06-01/datafactory.json#L3807
    evidence: spec
    delete: skip

  - resource: Microsoft.DataFactory/factories/managedVirtualNetworks/managedPrivateEndpoints
    reason: A deployment that gives an existing managed private endpoint another target fails.
    links:
      - https://github.com/Azure/Azure-DataFactory/issues/250
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.privateLinkResourceId
      - properties.groupId

  - resource: Microsoft.DataFactory/factories/managedVirtualNetworks/managedPrivateEndpoints
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_factory_managed_private_endpoint.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.fqdns

  - resource: Microsoft.DataFactory/factories/triggers
    reason: >-
      The service answers TriggerEnabledCannotUpdate to an update or a delete of a started trigger, so it is stopped
      first.
    links:
      - https://github.com/Azure/Azure-DataFactory/issues/539
      - https://github.com/Azure-Player/azure.datafactory.tools/issues/350
    evidence: error
    checked: 2026-12-26
    steps:
      - before: [update, delete]
        request: POST stop
        if: {properties.runtimeState: Started}
        undo: POST start

  - resource: Microsoft.DataFactory/factories/triggers
    reason: >-
      The service rejects another start time, frequency or interval for a tumbling window trigger. Once started, the new
      trigger runs every window since its start time.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/69307
      - https://github.com/Azure/Azure-DataFactory/issues/177
      - https://github.com/MicrosoftDocs/azure-docs/issues/52805
    evidence: error
    checked: 2026-12-26
    forceNew:
      - {path: properties.typeProperties.frequency, when: valueChanges}
      - {path: properties.typeProperties.interval, when: valueChanges}
      - {path: properties.typeProperties.startTime, when: valueChanges}

  - resource: Microsoft.DataFactory/factories/triggers
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_factory_trigger_blob_event.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/data_factory_trigger_custom_event.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.typeProperties.scope

  - resource: Microsoft.DataFactory/factories/dataflows
    reason: These are the lines of one script.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datafactory/resource-manager/Microsoft.DataFactory/stable/2018-06-01/datafactory.json#L3293
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.typeProperties.scriptLines, as: ordered}
