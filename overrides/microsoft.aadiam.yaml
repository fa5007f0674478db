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
    reason: azurerm recreates the setting for this change, so the service may reject or ignore it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/monitor_aad_diagnostic_setting.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.eventHubAuthorizationRuleId
      - properties.eventHubName
      - properties.storageAccountId

  - resource: microsoft.aadiam/diagnosticSettings
    reason: >-
      Azure Monitor's diagnostic settings list the categories that were not asked for as disabled, and these follow the
      same model.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azureactivedirectory/resource-manager/Microsoft.Aadiam/stable/2017-04-01/azureactivedirectory.json#L344
    evidence: inference
    checked: 2026-12-26
    adds:
      - {path: properties.logs, item: {enabled: false}}
