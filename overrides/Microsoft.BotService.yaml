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
    checked: 2027-01-02
    forceNew:
      - {path: properties.msaAppType, when: valueChanges}

  - resource: Microsoft.BotService/botServices
    versions: "<2021-03-01"
    reason: A bot keeps its app id.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/botservice/resource-manager/Microsoft.BotService/stable/2022-09-15/botservice.json#L1693
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/010631a20f65a3a8fd71e640024becab427d2388/website/docs/r/bot_service_azure_bot.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.msaAppId

  - resource: Microsoft.BotService/botServices
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/bot_service_azure_bot.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: sku.name, when: valueChanges}
      - properties.msaAppMSIResourceId

  - resource: Microsoft.BotService/botServices
    reason: These are keys to other services.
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
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/bot_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.serviceProviderId

  - resource: Microsoft.BotService/botServices/connections
    reason: A GET leaves out the client's secret, which the action listWithSecrets returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/botservice/resource-manager/Microsoft.BotService/stable/2022-09-15/botservice.json#L905
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listWithSecrets, from: properties.clientSecret, into: properties.clientSecret}
