# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - microsoft.aadiam/azureADMetrics
      - microsoft.aadiam/diagnosticSettings
      - microsoft.aadiam/privateLinkForAzureAd
      - microsoft.aadiam/privateLinkForAzureAd/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: microsoft.aadiam/diagnosticSettings
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/monitor_aad_diagnostic_setting.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.eventHubAuthorizationRuleId
      - properties.eventHubName
      - properties.storageAccountId

  - resource: microsoft.aadiam/diagnosticSettings
    reason: The service lists the categories that were not asked for as disabled.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azureactivedirectory/resource-manager/Microsoft.Aadiam/stable/2017-04-01/azureactivedirectory.json#L344
    evidence: inference
    checked: 2026-12-26
    adds:
      - {path: properties.logs, item: {enabled: false}}
