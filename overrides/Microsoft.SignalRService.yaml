# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.SignalRService/signalR
      - Microsoft.SignalRService/webPubSub
    reason: It holds access keys that the service made, and that clients use.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.SignalRService/signalR/customCertificates
      - Microsoft.SignalRService/signalR/customDomains
      - Microsoft.SignalRService/signalR/privateEndpointConnections
      - Microsoft.SignalRService/signalR/replicas
      - Microsoft.SignalRService/signalR/sharedPrivateLinkResources
      - Microsoft.SignalRService/webPubSub/customCertificates
      - Microsoft.SignalRService/webPubSub/customDomains
      - Microsoft.SignalRService/webPubSub/hubs
      - Microsoft.SignalRService/webPubSub/privateEndpointConnections
      - Microsoft.SignalRService/webPubSub/replicas
      - Microsoft.SignalRService/webPubSub/sharedPrivateLinkResources
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: [Microsoft.SignalRService/signalR, Microsoft.SignalRService/webPubSub]
    versions: "<=2021-09-01-preview"
    reason: A default action of Deny, filled in unasked, would shut out clients.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/signalr/resource-manager/Microsoft.SignalRService/preview/2021-09-01-preview/signalr.json#L1906
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/signalr/resource-manager/Microsoft.SignalRService/stable/2024-03-01/signalr.json#L3208
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/webpubsub/resource-manager/Microsoft.SignalRService/preview/2021-09-01-preview/webpubsub.json#L2104
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/webpubsub/resource-manager/Microsoft.SignalRService/stable/2024-03-01/webpubsub.json#L3732
    evidence: spec
    defaults:
      drop:
        - properties.networkACLs.defaultAction

  - resource: [Microsoft.SignalRService/signalR, Microsoft.SignalRService/webPubSub]
    versions: ">=2021-04-01-preview, <=2023-02-01"
    reason: Clients are asked for a certificate only if that is declared. The free tier does not support it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/signalr/resource-manager/Microsoft.SignalRService/stable/2024-03-01/signalr.json#L3427
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/webpubsub/resource-manager/Microsoft.SignalRService/stable/2024-03-01/webpubsub.json#L3947
    evidence: spec
    defaults:
      drop:
        - properties.tls.clientCertEnabled

  - resource: Microsoft.SignalRService/signalR
    reason: >-
      A move to or from the free tier changes the public IP address. The service may be out of reach for up to an hour,
      until DNS follows.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0f2f12df1c044ed07ab2ab7d91a0dcaecfefecb9/articles/azure-signalr/signalr-howto-scale-signalr.md
    evidence: statement
    checked: 2026-12-26
    warn:
      - {path: sku.name, from: Free_F1}
      - {path: sku.name, to: Free_F1}

  - resource: Microsoft.SignalRService/signalR
    reason: A GET lists the features that were not declared too, as switched off.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/signalr/tests/latest/recordings/test_signalr_commands.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.features, item: {value: "False"}}

  - resource: Microsoft.SignalRService/signalR
    reason: The first upstream template that matches is used, so their order counts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/signalr/resource-manager/Microsoft.SignalRService/stable/2024-03-01/signalr.json#L2981
    evidence: statement
    checked: 2027-01-02
    compare:
      - {path: properties.upstream.templates, as: ordered}

  - resource: Microsoft.SignalRService/signalR
    reason: The tier follows from the SKU's name.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/signalr/tests/latest/recordings/test_signalr_private_endpoint_2.yaml
    evidence: recording
    checked: 2027-01-02
    derived:
      - sku.tier

  - resource: [Microsoft.SignalRService/signalR/customDomains, Microsoft.SignalRService/webPubSub/customDomains]
    reason: >-
      The service may reject or ignore a change to another name or certificate. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/signalr_service_custom_domain.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/web_pubsub_custom_domain.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.customCertificate.id
      - properties.domainName

  - resource:
      - Microsoft.SignalRService/signalR/replicas/sharedPrivateLinkResources
      - Microsoft.SignalRService/webPubSub/replicas/sharedPrivateLinkResources
    reason: A replica's link is a copy of the primary's, and by design has no DELETE of its own.
    links:
      - https://github.com/Azure/azure-rest-api-specs/pull/28259
    evidence: statement
    delete: skip

  - resource:
      - Microsoft.SignalRService/signalR/sharedPrivateLinkResources
      - Microsoft.SignalRService/webPubSub/sharedPrivateLinkResources
    reason: The service may reject or ignore a change to another target. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/signalr_shared_private_link_resource.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/web_pubsub_shared_private_link_resource.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.groupId
      - properties.privateLinkResourceId

  - resource: Microsoft.SignalRService/webPubSub/hubs
    reason: An event goes to the first handler that matches it, so their order counts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/webpubsub/resource-manager/Microsoft.SignalRService/stable/2024-03-01/webpubsub.json#L3671
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.eventHandlers, as: ordered}
