# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ServiceBus/namespaces
      - Microsoft.ServiceBus/namespaces/queues
      - Microsoft.ServiceBus/namespaces/topics
      - Microsoft.ServiceBus/namespaces/topics/subscriptions
    reason: It holds the messages that have not been received yet.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ServiceBus/namespaces/AuthorizationRules
      - Microsoft.ServiceBus/namespaces/queues/authorizationRules
      - Microsoft.ServiceBus/namespaces/topics/authorizationRules
    reason: A rule holds access keys that the service made, and that clients use.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ServiceBus/namespaces/disasterRecoveryConfigs
      - Microsoft.ServiceBus/namespaces/migrationConfigurations
    reason: It holds a host name that clients use, and the pairing of two namespaces behind it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ServiceBus/namespaces/ipfilterrules
      - Microsoft.ServiceBus/namespaces/privateEndpointConnections
      - Microsoft.ServiceBus/namespaces/topics/subscriptions/rules
      - Microsoft.ServiceBus/namespaces/virtualnetworkrules
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ServiceBus/namespaces
    reason: >-
      A namespace changes tier in place only between Basic and Standard. To reach Premium, create a Premium namespace
      and migrate from Standard with migrationConfigurations, which keeps the connection strings. There is no way back.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/16523
      - https://github.com/MicrosoftDocs/azure-docs/issues/74127
      - https://github.com/MicrosoftDocs/azure-docs/issues/7426
      - https://github.com/MicrosoftDocs/azure-docs/blob/03ad9c061643cb4e433efa49a1f4ae7d1db067ac/articles/service-bus-messaging/service-bus-migrate-standard-premium.md
    evidence: statement
    checked: 2026-12-26
    refuse:
      - {path: sku.name, from: Standard, to: Premium}
      - {path: sku.name, from: Premium, to: Standard}
      - {path: sku.tier, from: Standard, to: Premium}
      - {path: sku.tier, from: Premium, to: Standard}

  - resource: Microsoft.ServiceBus/namespaces
    reason: >-
      The migration to Premium starts from Standard only, and no way is documented between Basic and Premium. Move to
      Standard first, then migrate with migrationConfigurations. There is no way back.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/03ad9c061643cb4e433efa49a1f4ae7d1db067ac/articles/service-bus-messaging/service-bus-migrate-standard-premium.md
    evidence: inference
    checked: 2026-12-29
    refuse:
      - {path: sku.name, from: Basic, to: Premium}
      - {path: sku.name, from: Premium, to: Basic}
      - {path: sku.tier, from: Basic, to: Premium}
      - {path: sku.tier, from: Premium, to: Basic}

  - resource: Microsoft.ServiceBus/namespaces
    reason: The number of partitions is chosen when a Premium namespace is created, and cannot change.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/145bf86ae55a45c5a2bd4ffc7faaa7d2a12fc162/articles/service-bus-messaging/enable-partitions-premium.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.premiumMessagingPartitions, when: valueChanges}

  - resource: Microsoft.ServiceBus/namespaces
    reason: Encryption with your own key cannot be turned off once it is set up.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/03e5750af10b23b5ba437d5b333ec5e9437844f9/articles/service-bus-messaging/configure-customer-managed-key.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0185f160ec78d21f76ed68e9892f1a180bdbacda/website/docs/r/servicebus_namespace_customer_managed_key.html.markdown
    evidence: statement
    refuse:
      - {path: properties.encryption, when: removed}

  - resource: Microsoft.ServiceBus/namespaces
    versions: ">=2021-11-01"
    reason: Azure turns zone redundancy on by itself where the region has zones.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/4210
      - https://github.com/pulumi/pulumi-azure-native/issues/4105
    evidence: provider
    updatable:
      - properties.zoneRedundant

  - resource: [Microsoft.ServiceBus/namespaces, Microsoft.ServiceBus/namespaces/networkRuleSets]
    reason: >-
      A namespace and its rule set share one public access setting, which stays as it is when left out. A default of
      Enabled would reopen a private namespace.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/4825
      - https://github.com/pulumi/pulumi-azure-native/pull/4832
    evidence: provider
    defaults:
      drop:
        - properties.publicNetworkAccess

  - resource: Microsoft.ServiceBus/namespaces
    reason: Infrastructure encryption cannot be switched once the namespace has a customer-managed key.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/15601
    evidence: provider
    refuse:
      - {path: properties.encryption.requireInfrastructureEncryption, when: valueChanges}

  - resource: Microsoft.ServiceBus/namespaces
    versions: ">=2022-10-01-preview"
    reason: Where the region has zones, a namespace is zone redundant even if it declares false.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ServiceBus_Namespace_Basic_v1api20221001preview_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - {path: properties.zoneRedundant, if: {properties.zoneRedundant: false}}

  - resource: Microsoft.ServiceBus/namespaces
    reason: The tier follows from the SKU's name.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ServiceBus_Namespace_Basic_v1api20210101preview_CRUD.yaml
    evidence: recording
    checked: 2027-01-02
    derived:
      - sku.tier

  - resource: Microsoft.ServiceBus/namespaces/AuthorizationRules
    name: RootManageSharedAccessKey
    reason: Every namespace comes with this rule.
    links:
      - https://github.com/Azure/azure-service-bus/issues/434
    evidence: provider
    checked: 2026-12-26
    alwaysExists: true

  - resource: Microsoft.ServiceBus/namespaces/disasterRecoveryConfigs
    reason: >-
      The pairing is broken before the alias is deleted or given another partner. Replication to the secondary namespace
      stops.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/servicebus/tests/latest/recordings/test_sb_alias.yaml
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

  - resource: Microsoft.ServiceBus/namespaces/disasterRecoveryConfigs
    reason: Breaking a pairing goes on after its request is answered, and other writes can fail until it is over.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/servicebus/tests/latest/recordings/test_sb_alias.yaml
      - https://github.com/MicrosoftDocs/azure-docs/blob/44177b294e15e8fc36a4afe7ff3ca0b3692ea214/articles/event-hubs/resource-manager-exceptions.md
    evidence: inference
    checked: 2026-12-26
    retry: [Conflict]

  - resource: Microsoft.ServiceBus/namespaces/messagingplan
    reason: Every namespace has a messaging plan, which can be read and rewritten but not removed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicebus/resource-manager/Microsoft.ServiceBus/stable/2014-09-01/servicebus.json#L1464
    evidence: spec
    delete: restore

  - resource: Microsoft.ServiceBus/namespaces/networkRuleSets
    reason: >-
      The rule set lasts as long as its namespace. A reset removes its rules, which opens the namespace's firewall to
      every network.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/4691
      - https://github.com/pulumi/pulumi-azure-native/issues/4064
    evidence: error
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {defaultAction: Allow, ipRules: [], virtualNetworkRules: []}}

  - resource: Microsoft.ServiceBus/namespaces/queues
    reason: >-
      Sessions, duplicate detection and partitioning are chosen when a queue is created. The service rejects a later
      change.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/16679
      - https://github.com/Azure/azure-cli/issues/24741
      - https://github.com/MicrosoftDocs/azure-docs/blob/0aa2b14aec0e5cae30883a8e96f8eafafc88767f/articles/service-bus-messaging/service-bus-resource-manager-exceptions.md
    evidence: error
    checked: 2026-12-26
    forceNew:
      - properties.enablePartitioning
      - properties.requiresDuplicateDetection
      - properties.requiresSession

  - resource: Microsoft.ServiceBus/namespaces/queues
    reason: The service respells durations, with years and months as days.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/servicebus/tests/latest/recordings/test_sb_queue.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.autoDeleteOnIdle, as: duration}
      - {path: properties.defaultMessageTimeToLive, as: duration}
      - {path: properties.duplicateDetectionHistoryTimeWindow, as: duration}
      - {path: properties.lockDuration, as: duration}

  - resource: Microsoft.ServiceBus/namespaces/queues
    reason: >-
      Outside the Premium tier, a partitioned queue reads back sixteen times the declared size. 5120 and 81920 are both
      sizes of their own in Premium, so a change from them that is made elsewhere is not seen as drift.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/servicebus/tests/latest/recordings/test_sb_topic.yaml
    evidence: inference
    checked: 2026-12-29
    compare:
      - {path: properties.maxSizeInMegabytes, aliases: [[1024, 16384], [2048, 32768], [3072, 49152], [4096, 65536]]}
    masked:
      - path: properties.maxSizeInMegabytes
        if: {properties.enablePartitioning: true, properties.maxSizeInMegabytes: [5120, 81920]}

  - resource: Microsoft.ServiceBus/namespaces/topics
    reason: Duplicate detection and partitioning are chosen when a topic is created, and cannot be switched later.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/16679
      - https://github.com/MicrosoftDocs/azure-docs/blob/0aa2b14aec0e5cae30883a8e96f8eafafc88767f/articles/service-bus-messaging/service-bus-resource-manager-exceptions.md
    evidence: error
    checked: 2026-12-26
    forceNew:
      - properties.enablePartitioning
      - properties.requiresDuplicateDetection

  - resource: Microsoft.ServiceBus/namespaces/topics
    reason: The service respells durations, with years and months as days.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/servicebus/tests/latest/recordings/test_sb_topic.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.autoDeleteOnIdle, as: duration}
      - {path: properties.defaultMessageTimeToLive, as: duration}
      - {path: properties.duplicateDetectionHistoryTimeWindow, as: duration}

  - resource: Microsoft.ServiceBus/namespaces/topics
    reason: >-
      Outside the Premium tier, a partitioned topic reads back sixteen times the declared size. 5120 and 81920 are both
      sizes of their own in Premium, so a change from them that is made elsewhere is not seen as drift.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/servicebus/tests/latest/recordings/test_sb_topic.yaml
    evidence: inference
    checked: 2026-12-29
    compare:
      - {path: properties.maxSizeInMegabytes, aliases: [[1024, 16384], [2048, 32768], [3072, 49152], [4096, 65536]]}
    masked:
      - path: properties.maxSizeInMegabytes
        if: {properties.enablePartitioning: true, properties.maxSizeInMegabytes: [5120, 81920]}

  - resource: Microsoft.ServiceBus/namespaces/topics/subscriptions
    reason: Sessions are chosen when a subscription is created, and cannot be switched later.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/16679
      - https://github.com/MicrosoftDocs/azure-docs/blob/0aa2b14aec0e5cae30883a8e96f8eafafc88767f/articles/service-bus-messaging/service-bus-resource-manager-exceptions.md
    evidence: error
    checked: 2026-12-26
    forceNew:
      - properties.requiresSession

  - resource: Microsoft.ServiceBus/namespaces/topics/subscriptions
    reason: >-
      The service may reject or ignore a change to another client, or of sharing. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/servicebus_subscription.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.clientAffineProperties.clientId
      - properties.clientAffineProperties.isShared

  - resource: Microsoft.ServiceBus/namespaces/topics/subscriptions
    reason: The service respells durations, with years and months as days.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/servicebus/tests/latest/recordings/test_sb_subscription.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.autoDeleteOnIdle, as: duration}
      - {path: properties.defaultMessageTimeToLive, as: duration}
      - {path: properties.lockDuration, as: duration}

  - resource: Microsoft.ServiceBus/namespaces/topics/subscriptions/rules
    name: $Default
    reason: >-
      Every subscription comes with this rule, which lets all messages through. With no rule, a subscription receives
      nothing.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/d4e7f88f24e2bc25ebd328c715e7cb10dc4517f7/provider/pkg/resources/customresources/custom_servicebus_defaultrule.go
    evidence: provider
    checked: 2026-12-26
    alwaysExists: true

  - resource: Microsoft.ServiceBus/namespaces/topics/subscriptions/rules
    reason: >-
      A GET leaves out whether an action needs preprocessing, and a correlation filter that the rule's type does not
      use.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Servicebus_v1api20210101preview_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.action.requiresPreprocessing
      - {path: properties.correlationFilter, if: {properties.filterType: SqlFilter}}
