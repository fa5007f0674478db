# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ContainerRegistry/registries
    reason: A registry holds the images and artifacts that were pushed to it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ContainerRegistry/registries/packages/archives
      - Microsoft.ContainerRegistry/registries/packages/archives/versions
    reason: It holds the packages that were published to it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ContainerRegistry/registries/tokens
      - Microsoft.ContainerRegistry/registries/connectedRegistries
    reason: It holds credentials that the service made and that clients sign in with.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ContainerRegistry/registries/agentPools
      - Microsoft.ContainerRegistry/registries/cacheRules
      - Microsoft.ContainerRegistry/registries/credentialSets
      - Microsoft.ContainerRegistry/registries/exportPipelines
      - Microsoft.ContainerRegistry/registries/importPipelines
      - Microsoft.ContainerRegistry/registries/pipelineRuns
      - Microsoft.ContainerRegistry/registries/privateEndpointConnections
      - Microsoft.ContainerRegistry/registries/replications
      - Microsoft.ContainerRegistry/registries/scopeMaps
      - Microsoft.ContainerRegistry/registries/taskRuns
      - Microsoft.ContainerRegistry/registries/tasks
      - Microsoft.ContainerRegistry/registries/webhooks
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ContainerRegistry/registries
    reason: Zone redundancy is chosen when a registry is created. Import the images into a new registry instead.
    links:
      - https://github.com/Azure/acr/issues/590
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2025-04-01/containerregistry.json#L1461
    evidence: statement
    refuse:
      - properties.zoneRedundancy

  - resource: Microsoft.ContainerRegistry/registries
    reason: >-
      A customer-managed key can be enabled only when a registry is created, and can never be disabled. Import the
      images into a new registry instead.
    links:
      - https://github.com/MicrosoftDocs/azure-management-docs/blob/226196fb57f98a60739ea38d2b6990a2284c49c1/articles/container-registry/tutorial-customer-managed-keys.md
    evidence: statement
    refuse:
      - path: properties.encryption.status
        to: enabled
      - path: properties.encryption.status
        from: enabled
        to: disabled

  - resource: Microsoft.ContainerRegistry/registries
    reason: An IP rule takes an address or a CIDR range, so an address and its /32 range are one rule.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2025-04-01/containerregistry.json#L4544
    evidence: spec
    checked: 2026-12-26
    compare:
      - path: properties.networkRuleSet.ipRules[].value
        as: addressRange

  - resource: Microsoft.ContainerRegistry/registries/agentPools
    reason: An agent pool keeps its tier and its subnet.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/preview/2025-03-01-preview/containerregistry_build.json#L182
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0849d58a6becb3c9bae24b01a595d9aeafdb0cce/website/docs/r/container_registry_agent_pool.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - path: properties.tier
        when: valueChanges
      - properties.virtualNetworkSubnetResourceId

  - resource: Microsoft.ContainerRegistry/registries/agentPools
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acr/tests/latest/recordings/test_acr_agentpool.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.ContainerRegistry/registries/cacheRules
    reason: A cache rule keeps its source and target repositories.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2025-04-01/containerregistry.json#L226
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/03e83193a28f582bf84bd21e70c3d130e254609a/website/docs/r/container_registry_cache_rule.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.sourceRepository
      - properties.targetRepository

  - resource: Microsoft.ContainerRegistry/registries/connectedRegistries
    reason: A connected registry keeps its mode, its parent and its sync token.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2025-04-01/containerregistry.json#L414
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/01dd790f2def4f4b31c04353f025d9186706f7bd/website/docs/r/container_connected_registry.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.mode
      - properties.parent.syncProperties.tokenId
      - path: properties.parent.id
        when: valueChanges

  - resource: Microsoft.ContainerRegistry/registries/connectedRegistries
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acr/tests/latest/recordings/test_acr_connectedregistry.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.ContainerRegistry/registries/credentialSets
    reason: A credential set keeps its login server.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2025-04-01/containerregistry.json#L862
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/container_registry_credential_set.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.loginServer

  - resource: Microsoft.ContainerRegistry/registries/replications
    reason: A replica's zone redundancy is chosen when it is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2025-04-01/containerregistry.json#L5032
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/16678
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2025-04-01/containerregistry.json#L1911
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - properties.zoneRedundancy

  - resource: Microsoft.ContainerRegistry/registries/runs
    reason: A run is a record that the service creates and keeps. Only its archive flag can be patched, so there is nothing to remove.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2019-04-01/containerregistry_build.json#L234
    evidence: spec
    delete: skip

  - resource: Microsoft.ContainerRegistry/registries/tasks
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2019-04-01/containerregistry_build.json#L580
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/container_registry_task.html.markdown
    evidence: spec
    checked: 2026-12-26
    warn:
      - properties.isSystemTask

  - resource: Microsoft.ContainerRegistry/registries/tasks
    reason: A value or an argument that is marked as secret, and the credentials for a registry, are secrets.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2019-04-01/containerregistry_build.json#L2209
    evidence: spec
    checked: 2026-12-26
    secret:
      - path: properties.step.values[].value
        if: {"properties.step.values[].isSecret": true}
      - path: properties.step.arguments[].value
        if: {"properties.step.arguments[].isSecret": true}
      - properties.credentials.customRegistries{}.password.value

  - resource: Microsoft.ContainerRegistry/registries/tasks
    reason: A GET is not expected to return the tokens for the source, which the service takes as secret.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2019-04-01/containerregistry_build.json#L1309
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2019-04-01/containerregistry_build.json#L1572
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.trigger.sourceTriggers[].sourceRepository.sourceControlAuthProperties

  - resource: Microsoft.ContainerRegistry/registries/webhooks
    reason: >-
      A webhook's address and headers often carry a token. A GET leaves them out, and only getCallbackConfig returns
      them.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/resource/tests/latest/recordings/test_tag_update_by_patch.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.serviceUri
      - properties.customHeaders

  - resource: Microsoft.ContainerRegistry/registries/webhooks
    reason: A GET leaves out the address and the headers, which the action getCallbackConfig returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2025-04-01/containerregistry.json#L2924
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST getCallbackConfig, into: properties}

  - resource:
      - Microsoft.ContainerRegistry/registries/tasks
      - Microsoft.ContainerRegistry/registries/taskRuns
    reason: A GET leaves out secret values and credentials, which the action listDetails returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerregistry/resource-manager/Microsoft.ContainerRegistry/stable/2019-04-01/containerregistry_build.json#L646
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listDetails, from: properties, into: properties}

  - resource: Microsoft.ContainerRegistry/registries/replications
    reason: The service turns a request away while another operation on the replica is under way.
    links:
      - https://github.com/Azure/azure-powershell/blob/7d99e7a734bd0596e66b6a2437b573e2a583f9b3/src/ResourceManager/ContainerRegistry/Commands.ContainerRegistry.Test/SessionRecords/Microsoft.Azure.Commands.ContainerRegistry.Test.ScenarioTests.ContainerRegistryTests/TestAzureContainerRegistryReplication.json
    evidence: recording
    checked: 2027-01-02
    retry:
      - {code: Conflict, message: Another operation is in progress}

  - resource: Microsoft.ContainerRegistry/registries/replications
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acr/tests/latest/recordings/test_acr_create_replication.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.ContainerRegistry/registries/scopeMaps
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acr/tests/latest/recordings/test_acr_connectedregistry.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.ContainerRegistry/registries/taskRuns
    reason: A GET leaves out the tag that forces another run.
    links:
      - https://github.com/Azure/azure-sdk-for-go/blob/a698b9bdec695674aabd7ddf61e4cb49c12c3f5f/sdk/resourcemanager/containerregistry/armcontainerregistry/testdata/recordings/TestContainerregistryBuildTestSuite.json
    evidence: recording
    checked: 2027-01-02
    notReturned:
      - properties.forceUpdateTag
