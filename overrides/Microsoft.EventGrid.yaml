# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.EventGrid/topics
      - Microsoft.EventGrid/domains
      - Microsoft.EventGrid/partnerNamespaces
    reason: It has access keys that its publishers use, and holds the events that are not yet delivered.
    evidence: inference
    holdsData: true

  - resource: Microsoft.EventGrid/namespaces
    reason: >-
      A namespace holds its topics' events, the sessions of its MQTT clients, and access keys that the service made.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.EventGrid/namespaces/topics
      - Microsoft.EventGrid/namespaces/topics/eventSubscriptions
    reason: It retains events until its readers have pulled them.
    evidence: inference
    holdsData: true

  - resource: Microsoft.EventGrid/partnerRegistrations
    reason: A registration has an id that the service made, by which customers have authorized the partner.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.EventGrid/partnerTopics
      - Microsoft.EventGrid/partnerDestinations
      - Microsoft.EventGrid/partnerNamespaces/channels
      - Microsoft.EventGrid/partnerNamespaces/eventChannels
    reason: It is one end of a link between a partner and a customer, which only both together can set up again.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.EventGrid/domains/eventSubscriptions
      - Microsoft.EventGrid/domains/privateEndpointConnections
      - Microsoft.EventGrid/domains/topics
      - Microsoft.EventGrid/domains/topics/eventSubscriptions
      - Microsoft.EventGrid/eventSubscriptions
      - Microsoft.EventGrid/namespaces/caCertificates
      - Microsoft.EventGrid/namespaces/clientGroups
      - Microsoft.EventGrid/namespaces/clients
      - Microsoft.EventGrid/namespaces/permissionBindings
      - Microsoft.EventGrid/namespaces/privateEndpointConnections
      - Microsoft.EventGrid/namespaces/topicSpaces
      - Microsoft.EventGrid/partnerConfigurations
      - Microsoft.EventGrid/partnerNamespaces/privateEndpointConnections
      - Microsoft.EventGrid/partnerTopics/eventSubscriptions
      - Microsoft.EventGrid/systemTopics
      - Microsoft.EventGrid/systemTopics/eventSubscriptions
      - Microsoft.EventGrid/topics/eventSubscriptions
      - Microsoft.EventGrid/topics/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.EventGrid/domains
    reason: >-
      The schema of incoming events and its mapping are chosen with the domain. Create another domain and move the
      publishers to it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventgrid/resource-manager/Microsoft.EventGrid/stable/2025-02-15/EventGrid.json#L11526
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/eventgrid_domain.html.markdown
    evidence: spec
    checked: 2027-01-02
    refuse:
      - properties.inputSchema
      - properties.inputSchemaMapping

  - resource:
      - Microsoft.EventGrid/eventSubscriptions
      - Microsoft.EventGrid/domains/eventSubscriptions
      - Microsoft.EventGrid/domains/topics/eventSubscriptions
      - Microsoft.EventGrid/partnerTopics/eventSubscriptions
      - Microsoft.EventGrid/systemTopics/eventSubscriptions
      - Microsoft.EventGrid/topics/eventSubscriptions
    reason: The service rejects a delivery schema that differs from the one the event subscription already has.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/17010
    evidence: error
    checked: 2027-01-02
    forceNew:
      - {path: properties.eventDeliverySchema, when: valueChanges}

  - resource: Microsoft.EventGrid/eventSubscriptions
    reason: A webhook's URL may carry a key, and a GET shows only its base.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/eventgrid/tests/latest/recordings/test_create_domain.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/eventgrid/tests/latest/recordings/test_create_system_topic.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.destination.properties.endpointUrl
    notReturned:
      - properties.destination.properties.endpointUrl

  - resource:
      - Microsoft.EventGrid/eventSubscriptions
      - Microsoft.EventGrid/domains/eventSubscriptions
      - Microsoft.EventGrid/domains/topics/eventSubscriptions
      - Microsoft.EventGrid/partnerTopics/eventSubscriptions
      - Microsoft.EventGrid/systemTopics/eventSubscriptions
      - Microsoft.EventGrid/topics/eventSubscriptions
    versions: ">=2020-10-15-preview"
    reason: A delivery header that is marked secret is not to be shown.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventgrid/resource-manager/Microsoft.EventGrid/stable/2025-02-15/EventGrid.json#L12341
    evidence: statement
    checked: 2026-12-26
    secret:
      - path: properties.destination.properties.deliveryAttributeMappings[].properties.value
        if: {"properties.destination.properties.deliveryAttributeMappings[].properties.isSecret": true}

  - resource: Microsoft.EventGrid/eventSubscriptions
    versions: ">=2020-10-15-preview"
    reason: A GET shows the word Hidden in place of a delivery header that is marked secret.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/eventgrid/tests/latest/recordings/test_event_subscription_delivery_attributes.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - {path: 'properties.destination.properties.deliveryAttributeMappings[].properties.value', if: {'properties.destination.properties.deliveryAttributeMappings[].properties.isSecret': true}}

  - resource:
      - Microsoft.EventGrid/domains/eventSubscriptions
      - Microsoft.EventGrid/domains/topics/eventSubscriptions
      - Microsoft.EventGrid/partnerTopics/eventSubscriptions
      - Microsoft.EventGrid/systemTopics/eventSubscriptions
      - Microsoft.EventGrid/topics/eventSubscriptions
    versions: ">=2020-10-15-preview"
    reason: A GET is expected to show the word Hidden in place of a delivery header that is marked secret.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/eventgrid/tests/latest/recordings/test_event_subscription_delivery_attributes.yaml
    evidence: inference
    checked: 2026-12-26
    masked:
      - {path: 'properties.destination.properties.deliveryAttributeMappings[].properties.value', if: {'properties.destination.properties.deliveryAttributeMappings[].properties.isSecret': true}}

  - resource: Microsoft.EventGrid/namespaces
    reason: Whether a namespace is zone-redundant is settled at creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventgrid/resource-manager/Microsoft.EventGrid/stable/2025-02-15/EventGrid.json#L14067
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.isZoneRedundant, when: valueChanges}

  - resource: Microsoft.EventGrid/namespaces
    reason: The service may not turn MQTT off once it is on. If it rejects or ignores the update, replace the namespace.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/eventgrid_namespace.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.topicSpacesConfiguration.state, from: Enabled}

  - resource: Microsoft.EventGrid/namespaces/clients
    reason: >-
      A client keeps the authentication name it was created with, which is its resource name unless another was given.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0440832a4d77448b804e78e293b44f689a6a1073/articles/event-grid/mqtt-clients.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.authenticationName

  - resource: Microsoft.EventGrid/namespaces/topicSpaces
    reason: The service takes a description and leaves it out of a GET.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/eventgrid/azext_eventgrid/tests/latest/recordings/test_topic.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.description

  - resource: Microsoft.EventGrid/namespaces/permissionBindings
    reason: A GET is expected to leave out the description, as it does for a topic space.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/eventgrid/azext_eventgrid/tests/latest/recordings/test_topic.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.description

  - resource: Microsoft.EventGrid/partnerNamespaces
    reason: >-
      The registration and the routing mode are chosen with the namespace. Create another namespace and move the
      channels to it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventgrid/resource-manager/Microsoft.EventGrid/stable/2025-02-15/EventGrid.json#L14946
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/eventgrid_partner_namespace.html.markdown
    evidence: spec
    checked: 2027-01-02
    refuse:
      - properties.partnerRegistrationFullyQualifiedId
      - properties.partnerTopicRoutingMode

  - resource: Microsoft.EventGrid/systemTopics
    reason: The service rejects a change to the source of a system topic, and the topic type follows from the source.
    links:
      - https://github.com/Azure/azure-quickstart-templates/issues/13688
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventgrid/resource-manager/Microsoft.EventGrid/stable/2025-02-15/EventGrid.json#L15484
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.source
      - properties.topicType
    ignoreCase:
      - properties.topicType

  - resource: Microsoft.EventGrid/topics
    reason: >-
      The schema of incoming events and its mapping are chosen with the topic. Create another topic and move the
      publishers to it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/eventgrid/resource-manager/Microsoft.EventGrid/stable/2025-02-15/EventGrid.json#L15606
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/eventgrid_topic.html.markdown
    evidence: spec
    checked: 2027-01-02
    refuse:
      - properties.inputSchema
      - properties.inputSchemaMapping
