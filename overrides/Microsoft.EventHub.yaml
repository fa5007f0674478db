# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.EventHub/clusters
      - Microsoft.EventHub/namespaces
      - Microsoft.EventHub/namespaces/eventhubs
    reason: It holds the events that are retained in it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.EventHub/namespaces/schemagroups
    reason: A group holds the schemas that clients have registered, with their versions and ids.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.EventHub/namespaces/authorizationRules
      - Microsoft.EventHub/namespaces/eventhubs/authorizationRules
    reason: A rule has access keys that the service made, and that its clients use.
    evidence: inference
    holdsData: true

  - resource: Microsoft.EventHub/namespaces/disasterRecoveryConfigs
    reason: An alias is the host name that clients connect to, and others may take it once it is free.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.EventHub/namespaces/applicationGroups
      - Microsoft.EventHub/namespaces/eventhubs/consumergroups
      - Microsoft.EventHub/namespaces/ipfilterrules
      - Microsoft.EventHub/namespaces/privateEndpointConnections
      - Microsoft.EventHub/namespaces/virtualnetworkrules
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.EventHub/clusters
    reason: A cluster cannot be deleted in its first four hours, so a delete may have to wait that long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/eventhub_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7306
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00030056ee5b0453714300b2aa2ad3be6c2d31ba/internal/services/eventhub/eventhub_cluster_resource.go
    evidence: provider
    checked: 2026-12-26
    timeouts: {delete: 5h}
    retry: [ClusterMoratoriumInEffect]

  - resource: Microsoft.EventHub/clusters/quotaConfiguration
    reason: Every cluster has quota settings, which can be read and patched but not removed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventhub/resource-manager/Microsoft.EventHub/stable/2024-01-01/quotaConfiguration.json#L37
    evidence: spec
    delete: restore

  - resource: Microsoft.EventHub/namespaces
    versions: ">=2021-01-01-preview"
    reason: >-
      A namespace changes tier only between Basic and Standard. For a move to or from Premium, create another namespace
      and migrate the clients.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/pull/105023
    evidence: statement
    refuse:
      - {path: sku.name, from: Standard, to: Premium}
      - {path: sku.name, from: Premium, to: Standard}
      - {path: sku.tier, from: Standard, to: Premium}
      - {path: sku.tier, from: Premium, to: Standard}

  - resource: Microsoft.EventHub/namespaces
    versions: ">=2021-01-01-preview"
    reason: >-
      No way is known to move a namespace between Basic and Premium. Create another namespace and migrate the clients.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/pull/105023
    evidence: inference
    checked: 2026-12-29
    refuse:
      - {path: sku.name, from: Basic, to: Premium}
      - {path: sku.name, from: Premium, to: Basic}
      - {path: sku.tier, from: Basic, to: Premium}
      - {path: sku.tier, from: Premium, to: Basic}

  - resource: Microsoft.EventHub/namespaces
    reason: >-
      Encryption with your own key is set up once and cannot be taken off. Only a new, empty namespace is rid of it.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/09fea49809e7169a5b88313139c4ab93d1c9a251/articles/event-hubs/configure-customer-managed-key.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/03f20786712f1cbf73fb174ff0e2f471dd46c7a2/website/docs/r/eventhub_namespace_customer_managed_key.html.markdown
    evidence: statement
    refuse:
      - {path: properties.encryption, when: removed}

  - resource: Microsoft.EventHub/namespaces
    versions: ">=2021-01-01-preview"
    reason: >-
      The service sets zone redundancy from the region, whatever was asked for, so a difference here is no reason to
      delete a namespace.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/19164
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18756
    evidence: provider
    updatable:
      - properties.zoneRedundant

  - resource: [Microsoft.EventHub/namespaces, Microsoft.EventHub/namespaces/networkRuleSets]
    reason: >-
      Public access is a setting of both the namespace and its rule set, so a default sent for one could reopen a
      private namespace.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventhub/resource-manager/Microsoft.EventHub/stable/2024-01-01/namespaces.json#L759
      - https://github.com/pulumi/pulumi-azure-native/pull/4832
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventhub/resource-manager/Microsoft.EventHub/stable/2024-01-01/networkrulessets.json#L252
    evidence: inference
    defaults:
      drop:
        - properties.publicNetworkAccess

  - resource: Microsoft.EventHub/namespaces
    reason: >-
      The service accepts another cluster without moving the namespace into it. Create another namespace in the cluster
      and move the clients.
    links:
      - https://github.com/Azure/azure-sdk-for-python/issues/19666
    evidence: provider
    refuse:
      - properties.clusterArmId

  - resource: Microsoft.EventHub/namespaces
    versions: "<2021-01-01-preview"
    reason: >-
      In this API version the service does not change the zone redundancy of a namespace. Create another namespace and
      move the clients.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7606
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7612
    evidence: error
    refuse:
      - properties.zoneRedundant

  - resource: Microsoft.EventHub/namespaces
    versions: ">=2017-04-01"
    reason: >-
      With auto-inflate, the service raises the throughput units and never lowers them. Sending a smaller number
      scales the namespace down, even if it is busy.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/pull/79845
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/6929
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/32391
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: sku.capacity, when: decreases, if: {properties.isAutoInflateEnabled: true}}

  - resource: Microsoft.EventHub/namespaces
    versions: "2017-04-01"
    reason: The service allows up to 40 throughput units.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/09444695218354b87600ee7741f208e4f07697ed/articles/event-hubs/event-hubs-faq.yml
      - https://github.com/pulumi/pulumi-azure-native/issues/1057
    evidence: statement
    checked: 2026-12-29
    schema:
      properties.maximumThroughputUnits: {maximum: 40}
      sku.capacity: {maximum: 40}

  - resource: Microsoft.EventHub/namespaces
    reason: >-
      The service may not change whether a namespace uses infrastructure encryption after creation. If it rejects or
      ignores the update, replace the namespace.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/eventhub_namespace_customer_managed_key.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.encryption.requireInfrastructureEncryption, when: valueChanges}

  - resource: Microsoft.EventHub/namespaces
    reason: The service answers Conflict while another operation on the namespace is under way.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/44177b294e15e8fc36a4afe7ff3ca0b3692ea214/articles/event-hubs/resource-manager-exceptions.md
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/19165
    evidence: statement
    checked: 2026-12-26
    retry: [Conflict]

  - resource: Microsoft.EventHub/namespaces
    versions: ">=2017-04-01"
    reason: Without auto-inflate, the service sets the most throughput units to 0.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/eventhubs/tests/latest/recordings/test_eh_namespace.yaml
    evidence: recording
    checked: 2027-01-02
    derived:
      - {path: properties.maximumThroughputUnits, if: {properties.isAutoInflateEnabled: false}}

  - resource: Microsoft.EventHub/namespaces/authorizationRules
    name: RootManageSharedAccessKey
    reason: Every namespace has this rule, and the service does not delete it. Its keys stay valid.
    links:
      - https://github.com/Azure/ResourceModules/issues/3710
    evidence: error
    checked: 2026-12-26
    alwaysExists: true
    delete: skip
    deleteFails: true

  - resource: Microsoft.EventHub/namespaces/disasterRecoveryConfigs
    reason: >-
      The pairing is broken before the alias is deleted or given another partner. Replication to the secondary namespace
      stops.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/eventhubs/tests/latest/recordings/test_eh_alias.yaml
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/1844d2fb2ddfbb564925a857f14fbcb2ef1682ce/internal/services/eventhub/eventhub_namespace_disaster_recovery_config_resource.go
    evidence: recording
    checked: 2026-12-26
    steps:
      - before: delete
        request: POST breakPairing
        if: {properties.partnerNamespace: {not: [null, ""]}, properties.role: {not: [Secondary, PrimaryNotReplicating]}}
      - before: update
        request: POST breakPairing
        if: {properties.partnerNamespace: {not: [null, ""]}, properties.role: {not: [Secondary, PrimaryNotReplicating]}}
        changes: [properties.partnerNamespace]

  - resource: Microsoft.EventHub/namespaces/disasterRecoveryConfigs
    reason: >-
      A namespace takes one recovery operation at a time, and answers Conflict to a delete until the pairing is broken.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/44177b294e15e8fc36a4afe7ff3ca0b3692ea214/articles/event-hubs/resource-manager-exceptions.md
    evidence: statement
    checked: 2026-12-26
    lock: parent
    retry: [Conflict]

  - resource: Microsoft.EventHub/namespaces/disasterRecoveryConfigs
    reason: An alias cannot be deleted until its pairing has been broken, which takes a while.
    links:
      - https://github.com/Azure/azure-sdk-for-python/blob/f0fbe66e9fd8c7dc9e19af119d1eef234a9a6c5f/sdk/eventhub/azure-mgmt-eventhub/tests/recordings/test_cli_mgmt_eventhub.test_disaster_recovery_configs.yaml
    evidence: recording
    checked: 2027-01-02
    retry:
      - {code: BadRequest, message: does not have secondary namespace}

  - resource: Microsoft.EventHub/namespaces/eventhubs
    reason: An event hub never loses partitions. Create another event hub and move the clients.
    links:
      - https://github.com/hashicorp/terraform/issues/19029
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/003ae81d2afb0c81df854144a8144a9d850a7d53/website/docs/r/eventhub.html.markdown
    evidence: error
    refuse:
      - {path: properties.partitionCount, when: decreases}

  - resource: Microsoft.EventHub/namespaces/eventhubs
    reason: >-
      The service rejects an update that changes the cleanup policy. An event hub created without one deletes old
      events.
    links:
      - https://github.com/Azure/azure-cli/issues/26865
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/eventhub.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.retentionDescription.cleanupPolicy
    defaults:
      set:
        properties.retentionDescription.cleanupPolicy: Delete

  - resource: Microsoft.EventHub/namespaces/eventhubs
    versions: ">=2022-10-01-preview"
    reason: The retention in days mirrors the retention in hours.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventhub/resource-manager/Microsoft.EventHub/stable/2024-01-01/eventhubs.json#L284
    evidence: inference
    checked: 2027-01-02
    derived:
      - path: properties.messageRetentionInDays
        if: {properties.retentionDescription.retentionTimeInHours: {not: [null]}}

  - resource: Microsoft.EventHub/namespaces/eventhubs/consumergroups
    name: $Default
    reason: Every event hub comes with this consumer group.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/44177b294e15e8fc36a4afe7ff3ca0b3692ea214/articles/event-hubs/resource-manager-exceptions.md
    evidence: statement
    checked: 2026-12-26
    alwaysExists: true

  - resource: Microsoft.EventHub/namespaces/networkRuleSets
    reason: >-
      The rule set lasts as long as its namespace. A reset removes its rules, which opens the namespace to every
      network.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventhub/resource-manager/Microsoft.EventHub/stable/2024-01-01/networkrulessets.json#L37
      - https://github.com/pulumi/pulumi-azure-native/pull/4691
    evidence: inference
    delete:
      reset:
        verb: PUT
        body: {properties: {defaultAction: Allow, ipRules: [], virtualNetworkRules: []}}
        optIn: reset

  - resource: Microsoft.EventHub/namespaces/schemagroups
    reason: >-
      A group's format and compatibility mode are chosen at creation. Create another group, and register the schemas
      there.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/eventhub_namespace_schema_group.html.markdown
    evidence: provider
    refuse:
      - {path: properties.schemaType, when: valueChanges}
      - {path: properties.schemaCompatibility, when: valueChanges}
