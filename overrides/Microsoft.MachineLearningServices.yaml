# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.MachineLearningServices/workspaces
      - Microsoft.MachineLearningServices/registries
    reason: It holds its models and other assets, and the history of how they were made.
    evidence: inference
    holdsData: true

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: A compute takes its machines with it, with their running jobs and what is on their disks.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.MachineLearningServices/registries/codes
      - Microsoft.MachineLearningServices/registries/components
      - Microsoft.MachineLearningServices/registries/data
      - Microsoft.MachineLearningServices/registries/environments
      - Microsoft.MachineLearningServices/registries/models
      - Microsoft.MachineLearningServices/workspaces/codes
      - Microsoft.MachineLearningServices/workspaces/components
      - Microsoft.MachineLearningServices/workspaces/data
      - Microsoft.MachineLearningServices/workspaces/environments
      - Microsoft.MachineLearningServices/workspaces/models
      - Microsoft.MachineLearningServices/workspaces/featuresets
      - Microsoft.MachineLearningServices/workspaces/featurestoreEntities
      - Microsoft.MachineLearningServices/workspaces/datasets
    reason: An asset holds all its versions, also those that others registered.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.MachineLearningServices/registries/codes/versions
      - Microsoft.MachineLearningServices/registries/components/versions
      - Microsoft.MachineLearningServices/registries/data/versions
      - Microsoft.MachineLearningServices/registries/environments/versions
      - Microsoft.MachineLearningServices/registries/models/versions
      - Microsoft.MachineLearningServices/workspaces/codes/versions
      - Microsoft.MachineLearningServices/workspaces/components/versions
      - Microsoft.MachineLearningServices/workspaces/data/versions
      - Microsoft.MachineLearningServices/workspaces/environments/versions
      - Microsoft.MachineLearningServices/workspaces/models/versions
      - Microsoft.MachineLearningServices/workspaces/featuresets/versions
      - Microsoft.MachineLearningServices/workspaces/featurestoreEntities/versions
    reason: A version holds its content, and the record of the jobs that made and used it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.MachineLearningServices/workspaces/jobs
      - Microsoft.MachineLearningServices/workspaces/labelingJobs
    reason: A job holds its results, such as its logs, metrics or labels.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.MachineLearningServices/workspaces/onlineEndpoints
      - Microsoft.MachineLearningServices/workspaces/serverlessEndpoints
      - Microsoft.MachineLearningServices/workspaces/services
      - Microsoft.MachineLearningServices/workspaces/inferencePools/endpoints
    reason: An endpoint has an address and credentials that the service made, and that its clients use.
    evidence: inference
    holdsData: true

  - resource: Microsoft.MachineLearningServices/workspaces/batchEndpoints
    reason: A batch endpoint holds the list of its jobs, and takes its deployments with it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.MachineLearningServices/workspaces/capabilityHosts
    reason: A capability host holds the access to its agents, with their threads and files.
    evidence: inference
    holdsData: true

  - resource: Microsoft.MachineLearningServices/workspaces/connections/raiBlocklists
    reason: A blocklist holds its items, also those that others added.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.MachineLearningServices/capacityReserverationGroups
      - Microsoft.MachineLearningServices/workspaces/marketplaceSubscriptions
    reason: It is a purchase, which may not be on offer again.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.MachineLearningServices/workspaces/batchEndpoints/deployments
      - Microsoft.MachineLearningServices/workspaces/connections
      - Microsoft.MachineLearningServices/workspaces/connections/deployments
      - Microsoft.MachineLearningServices/workspaces/connections/raiBlocklists/raiBlocklistItems
      - Microsoft.MachineLearningServices/workspaces/connections/raiPolicies
      - Microsoft.MachineLearningServices/workspaces/datastores
      - Microsoft.MachineLearningServices/workspaces/endpoints/deployments
      - Microsoft.MachineLearningServices/workspaces/endpoints/raiPolicies
      - Microsoft.MachineLearningServices/workspaces/inferencePools
      - Microsoft.MachineLearningServices/workspaces/inferencePools/groups
      - Microsoft.MachineLearningServices/workspaces/linkedServices
      - Microsoft.MachineLearningServices/workspaces/linkedWorkspaces
      - Microsoft.MachineLearningServices/workspaces/onlineEndpoints/deployments
      - Microsoft.MachineLearningServices/workspaces/outboundRules
      - Microsoft.MachineLearningServices/workspaces/privateEndpointConnections
      - Microsoft.MachineLearningServices/workspaces/schedules
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: A workspace keeps the key vault and the storage account that it was created with.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/workspaceRP.json#L1760
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/workspaceRP.json#L1773
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.keyVault, when: valueChanges}
      - {path: properties.storageAccount, when: valueChanges}

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: The high business impact flag can be set only when the workspace is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/049274e51097c34c1d2393e08a577752bbc6c384/articles/machine-learning/concept-customer-managed-keys.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.hbiWorkspace

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: >-
      Whether a workspace uses a customer-managed key, and from which vault, is settled at creation. Create another
      workspace and move the assets.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/049274e51097c34c1d2393e08a577752bbc6c384/articles/machine-learning/concept-customer-managed-keys.md
    evidence: statement
    refuse:
      - properties.encryption.status
      - properties.encryption.keyVaultProperties.keyVaultArmId

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: A workspace's managed network can be made stricter but never looser.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00fef99e84f478012ec5ca80ff172bcc0da6c053/articles/machine-learning/how-to-managed-network.md
    evidence: statement
    refuse:
      - {path: properties.managedNetwork.isolationMode, from: AllowInternetOutbound, to: Disabled}
      - path: properties.managedNetwork.isolationMode
        from: AllowOnlyApprovedOutbound
        to: [AllowInternetOutbound, Disabled]

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: A project stays in its hub. Create another project in the other hub and move the assets.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/workspaceRP.json#L1949
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/ai_foundry_project.html.markdown
    evidence: spec
    refuse:
      - {path: properties.hubResourceId, when: valueChanges}

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: A workspace cannot be detached from its container registry or its Application Insights component.
    links:
      - https://github.com/MicrosoftDocs/azure-ai-docs/pull/194
    evidence: statement
    refuse:
      - {path: properties.applicationInsights, when: removed}
      - {path: properties.containerRegistry, when: removed}

  - resource: Microsoft.MachineLearningServices/workspaces
    versions: "<=2022-01-01-preview"
    reason: >-
      In this API version a workspace keeps its container registry and its Application Insights component. Versions
      after 2022-01-01-preview change both in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2021-07-01/machineLearningServices.json#L2056
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.applicationInsights, when: valueChanges}
      - {path: properties.containerRegistry, when: valueChanges}
    ignoreCase:
      - properties.applicationInsights
      - properties.containerRegistry

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: Whether a workspace isolates its data is settled at creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/preview/2023-04-01-preview/machineLearningServices.json#L2662
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.enableDataIsolation, when: valueChanges}

  - resource: Microsoft.MachineLearningServices/workspaces
    versions: ["<2023-02-01-preview", "2023-04-01"]
    reason: A deleted workspace keeps its name until it is purged or recovered, and this API version cannot purge it.
    links:
      - https://github.com/Azure/ResourceModules/issues/3596
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22171
    evidence: error
    checked: 2026-12-26
    keepsName: true

  - resource: Microsoft.MachineLearningServices/workspaces
    versions:
      - 2023-02-01-preview
      - ">=2023-04-01-preview, <2023-04-01"
      - ">=2023-06-01-preview"
    reason: A deleted workspace keeps its name. A purge frees the name, and ends any chance of recovering the workspace.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/workspaceRP.json#L180
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22171
    evidence: statement
    checked: 2026-12-26
    parameters:
      - {operation: DELETE, query: {forceToPurge: true}, optIn: purge}

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: Encryption on the service's side is chosen at creation. Create another workspace and move the assets.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/workspaceRP.json#L241
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_workspace.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - properties.enableServiceSideCMKEncryption

  - resource: Microsoft.MachineLearningServices/workspaces
    versions: ">2022-01-01-preview"
    reason: Another container registry can break the lineage of earlier jobs, and keep them from running again.
    links:
      - https://github.com/Azure/azure-cli/issues/21791
    evidence: statement
    checked: 2026-12-26
    warn:
      - {path: properties.containerRegistry, when: valueChanges}

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: The compute that builds images changes in place.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/machinelearningservices/azext_mlv2/tests/latest/recordings/test_workspace.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.imageBuildCompute

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/ai_foundry.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h}

  - resource: Microsoft.MachineLearningServices/workspaces
    versions: ">=2021-07-01"
    reason: A workspace is read back with the Basic SKU, whichever other was sent.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Containerservice_v1api20240901_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - {path: sku.name, if: {sku.name: {not: [Basic]}}}
      - {path: sku.tier, if: {sku.tier: {not: [Basic]}}}

  - resource: Microsoft.MachineLearningServices/workspaces
    reason: >-
      The service may not change a workspace's encryption key, the identity that reads it, or whether its network is
      provisioned at once after creation. If it rejects or ignores the update, replace the workspace.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_workspace.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - {path: properties.encryption.keyVaultProperties.keyIdentifier, when: valueChanges}
      - {path: properties.encryption.identity.userAssignedIdentity, when: valueChanges}
      - properties.provisionNetworkNow

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: >-
      A compute's machines, network and account are fixed at creation. Create another compute and move the work to it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/machineLearningServices.json#L415
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_compute_cluster.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/issues/18889
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_compute_instance.html.markdown
    evidence: spec
    checked: 2027-01-02
    refuse:
      - properties.properties.vmSize
      - properties.properties.subnet.id
      - properties.properties.vmPriority
      - properties.properties.remoteLoginPortPublicAccess
      - properties.properties.userAccountCredentials.adminUserName
      - properties.properties.sshSettings.adminPublicKey
      - properties.properties.computeInstanceAuthorizationType
      - properties.properties.personalComputeInstanceSettings.assignedUser.objectId

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: >-
      The service accepts other schedules or another idle time for a compute instance, and applies neither. Change them
      in the studio, then declare the new values.
    links:
      - https://github.com/Azure/bicep-types-az/issues/2543
    evidence: error
    refuse:
      - properties.properties.schedules
      - properties.properties.idleTimeBeforeShutdown

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_compute_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_inference_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_synapse_spark.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.properties.userAccountCredentials.adminUserPassword
      - properties.properties.userAccountCredentials.adminUserSshPublicKey

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/machineLearningServices.json#L415
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_compute_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_inference_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_synapse_spark.html.markdown
    evidence: spec
    checked: 2026-12-26
    warn:
      - properties.description
      - properties.resourceId
      - properties.properties.enableNodePublicIp
      - properties.properties.clusterPurpose
      - properties.properties.sslConfiguration

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: >-
      A delete must say what becomes of the machines. Those of a cluster or an instance go with it, and any other
      compute is only detached and keeps running.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/machineLearningServices.json#L469
    evidence: statement
    checked: 2026-12-26
    parameters:
      - operation: DELETE
        query: {underlyingResourceAction: Delete}
        if: {properties.computeType: [AmlCompute, ComputeInstance]}
      - operation: DELETE
        query: {underlyingResourceAction: Detach}
        if: {properties.computeType: {not: [AmlCompute, ComputeInstance]}}

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: A GET leaves out the account of an attached machine.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_MachineLearning_Workspaces_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.properties.administratorAccount

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: These are ISO 8601 durations, so PT60M and PT1H are one value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/machineLearningServices.json#L2332
    evidence: spec
    checked: 2026-12-26
    compare:
      - {path: properties.properties.scaleSettings.nodeIdleTimeBeforeScaleDown, as: duration}

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: The service has no SKU for this resource, and a GET leaves it out.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_MachineLearning_Workspaces_20240401_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - sku

  - resource: Microsoft.MachineLearningServices/workspaces/computes
    reason: >-
      The service may not change a compute instance's SSH access or its user's tenant after creation. If it rejects or
      ignores the update, replace the instance.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_compute_instance.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - properties.properties.sshSettings.sshPublicAccess
      - properties.properties.personalComputeInstanceSettings.assignedUser.tenantId

  - resource: Microsoft.MachineLearningServices/registries
    reason: A registry has no SKU, and a GET is expected to leave it out.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_MachineLearning_Workspaces_20240401_CRUD.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - sku

  - resource: Microsoft.MachineLearningServices/workspaces/datastores
    reason: The identity for data access changes in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/03ee5209365f64e74ad341374fc66c5bdc32ba43/website/docs/r/machine_learning_datastore_blobstorage.html.markdown
    evidence: provider
    updatable:
      - properties.serviceDataAccessAuthIdentity

  - resource: Microsoft.MachineLearningServices/workspaces/datastores
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the datastore.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_datastore_blobstorage.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.description
      - properties.tags

  - resource: Microsoft.MachineLearningServices/workspaces/datastores
    reason: These open the datastore. They are read by listSecrets, not by a GET.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/mfe.json#L11923
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.credentials.secrets.key
      - properties.credentials.secrets.certificate

  - resource: Microsoft.MachineLearningServices/workspaces/outboundRules
    reason: The service may not change this value after creation. If it rejects or ignores the update, replace the rule.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/machine_learning_workspace_network_outbound_rule_private_endpoint.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.destination.serviceResourceId
      - properties.destination.subresourceTarget
      - properties.destination.sparkEnabled

  - resource: Microsoft.MachineLearningServices/workspaces/connections
    reason: A GET leaves out the credentials and the value of a connection.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/machinelearningservices/azext_mlv2/tests/latest/recordings/test_featureStore.yaml
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_MachineLearning_Workspaces_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.credentials
      - properties.value
      - properties.valueFormat

  - resource: Microsoft.MachineLearningServices/workspaces/connections
    reason: These are the keys and tokens that open the connection.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearningservices/resource-manager/Microsoft.MachineLearningServices/stable/2024-10-01/workspaceRP.json#L3179
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.credentials.key
      - properties.credentials.keys{}
      - properties.credentials.pat
      - properties.credentials.sas
      - properties.value

  - resource: Microsoft.MachineLearningServices/registries
    reason: The service names the registry and the storage account that it creates.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_MachineLearning_Registry_20240401_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.regionDetails[].acrDetails[].systemCreatedAcrAccount.acrAccountName
      - properties.regionDetails[].storageAccountDetails[].systemCreatedStorageAccount.storageAccountName

  - resource:
      - Microsoft.MachineLearningServices/workspaces/onlineEndpoints
      - Microsoft.MachineLearningServices/workspaces/onlineEndpoints/deployments
      - Microsoft.MachineLearningServices/workspaces/batchEndpoints
      - Microsoft.MachineLearningServices/workspaces/batchEndpoints/deployments
    reason: The service keeps notes of its own among the properties.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/machinelearningservices/azext_mlv2/tests/latest/recordings/test_endpoint_create_with_uai.yaml
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/machinelearningservices/azext_mlv2/tests/latest/recordings/test_batch_deployment.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - path: properties.properties
        item: [AzureAsyncOperationUri, azureml.onlineendpointid, BatchEndpointCreationApiVersion]
