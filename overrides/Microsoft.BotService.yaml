# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.BotService/botServices
      - Microsoft.BotService/botServices/channels
    reason: It holds the channel keys that clients use, and a new one gets new keys.
    evidence: inference
    holdsData: true

  - resource: Microsoft.BotService/botServices/connections
    reason: A connection holds the tokens of the users who signed in through it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.BotService/botServices/privateEndpointConnections
      - Microsoft.BotService/enterpriseChannels
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.BotService/botServices
    reason: The service answers that a bot's app type cannot be changed.
    links:
      - https://github.com/microsoft/BotFramework-Services/issues/328
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/010631a20f65a3a8fd71e640024becab427d2388/website/docs/r/bot_service_azure_bot.html.markdown
    evidence: error
    forceNew:
      - {path: properties.msaAppType, when: valueChanges}

  - resource: Microsoft.BotService/botServices
    versions: "<2021-03-01"
    reason: A bot keeps its app id. Later versions of the spec mark it as create-only, and azurerm replaces for it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/botservice/resource-manager/Microsoft.BotService/stable/2022-09-15/botservice.json#L1693
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/010631a20f65a3a8fd71e640024becab427d2388/website/docs/r/bot_service_azure_bot.html.markdown
    evidence: spec
    forceNew:
      - properties.msaAppId

  - resource: Microsoft.BotService/botServices
    reason: >-
      azurerm recreates a bot for another SKU or managed identity, so the service may reject or ignore this update.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/bot_service_azure_bot.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: sku.name, when: valueChanges}
      - properties.msaAppMSIResourceId

  - resource: Microsoft.BotService/botServices
    reason: These are keys to other services, which the spec does not mark as secrets.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/botservice/resource-manager/Microsoft.BotService/stable/2022-09-15/botservice.json#L1748
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.developerAppInsightsApiKey
      - properties.luisKey
      - properties.publishingCredentials

  - resource: Microsoft.BotService/botServices/connections
    reason: >-
      azurerm recreates a connection for another service provider, so the service may reject or ignore this update.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/bot_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.serviceProviderId
