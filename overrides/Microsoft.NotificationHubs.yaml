# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.NotificationHubs/namespaces/AuthorizationRules
      - Microsoft.NotificationHubs/namespaces/notificationHubs/AuthorizationRules
    reason: A rule has access keys that its clients use.
    evidence: inference
    holdsData: true

  - resource: Microsoft.NotificationHubs/namespaces/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: [Microsoft.NotificationHubs/namespaces, Microsoft.NotificationHubs/namespaces/notificationHubs]
    reason: A hub holds the registrations of its devices, of which Azure keeps no backup.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/113d985d3bcd42d427d6812dc8cd6e1327c440cd/articles/notification-hubs/notification-hubs-high-availability.md
    evidence: statement
    checked: 2026-12-26
    holdsData: true

  - resource: Microsoft.NotificationHubs/namespaces
    reason: >-
      The service may not change a namespace's type after creation. If it rejects or ignores the update, replace the
      namespace.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/notification_hub_namespace.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.namespaceType, when: valueChanges}

  - resource: Microsoft.NotificationHubs/namespaces
    reason: The recovery region of an existing namespace can be changed at any time.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/113d985d3bcd42d427d6812dc8cd6e1327c440cd/articles/notification-hubs/notification-hubs-high-availability.md
    evidence: statement
    checked: 2026-12-26
    updatable:
      - properties.replicationRegion

  - resource: Microsoft.NotificationHubs/namespaces
    reason: A GET leaves out the SKU's capacity, and the name that the properties repeat.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Notificationhubs_Namespace_20230901_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - sku.capacity

  - resource: Microsoft.NotificationHubs/namespaces
    reason: A GET is expected to leave out the name that the properties repeat.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Notificationhubs_Namespace_20230901_CRUD.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.name

  - resource: Microsoft.NotificationHubs/namespaces
    versions: "<2023-01-01-preview"
    reason: >-
      The service may not change whether a namespace is enabled after creation. If it rejects or ignores the update,
      replace the namespace.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/notification_hub_namespace.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - properties.enabled

  - resource: Microsoft.NotificationHubs/namespaces/notificationHubs
    reason: >-
      The service may not change a hub's browser credentials after creation. If it rejects or ignores the update,
      replace the hub.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/notification_hub.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.browserCredential

  - resource: Microsoft.NotificationHubs/namespaces/notificationHubs
    reason: A hub has its namespace's SKU. A GET leaves that out, and the name that the properties repeat.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Notificationhubs_Namespace_20230901_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - sku

  - resource: Microsoft.NotificationHubs/namespaces/notificationHubs
    reason: A GET is expected to leave out the name that the properties repeat.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Notificationhubs_Namespace_20230901_CRUD.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.name

  - resource: Microsoft.NotificationHubs/namespaces/notificationHubs
    reason: A hub's credentials for the push services are read by a request of their own.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00589e8e71d41c272fd116e2769e19bd174e9420/internal/services/notificationhub/notification_hub_resource.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/notificationhubs/resource-manager/Microsoft.NotificationHubs/stable/2023-09-01/notificationhubs.json#L730
    evidence: provider
    checked: 2027-01-02
    reads:
      - {request: POST pnsCredentials, from: properties, into: properties}
