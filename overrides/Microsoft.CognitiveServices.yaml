# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.CognitiveServices/accounts
      - Microsoft.CognitiveServices/accounts/projects
    reason: It holds trained models, files and agents.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.CognitiveServices/accounts/capabilityHosts
      - Microsoft.CognitiveServices/accounts/projects/capabilityHosts
    reason: Agents lose their threads and files when their capability host is deleted.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.CognitiveServices/accounts/commitmentPlans
      - Microsoft.CognitiveServices/commitmentPlans
    reason: A plan is a paid commitment, and a new one is charged again.
    evidence: inference
    holdsData: true

  - resource: Microsoft.CognitiveServices/accounts/encryptionScopes
    reason: What was encrypted in a scope cannot be read without it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.CognitiveServices/accounts/raiBlocklists
    reason: A blocklist holds the terms that were added to it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.CognitiveServices/accounts/connections
      - Microsoft.CognitiveServices/accounts/deployments
      - Microsoft.CognitiveServices/accounts/privateEndpointConnections
      - Microsoft.CognitiveServices/accounts/projects/connections
      - Microsoft.CognitiveServices/accounts/raiBlocklists/raiBlocklistItems
      - Microsoft.CognitiveServices/accounts/raiPolicies
      - Microsoft.CognitiveServices/commitmentPlans/accountAssociations
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.CognitiveServices/accounts
    reason: >-
      The kind changes only between OpenAI and AIServices, and the service answers other changes with
      UpdateKindNotAllowed. A deleted account must be purged before it can be made again.
    links:
      - https://github.com/Azure/bicep/issues/15446
      - https://github.com/Azure/azure-cli/pull/32089
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/31063
    evidence: error
    refuse:
      - path: kind
        from:
          - AnomalyDetector
          - CognitiveServices
          - ComputerVision
          - ContentModerator
          - ContentSafety
          - CustomVision.Prediction
          - CustomVision.Training
          - Face
          - FormRecognizer
          - ImmersiveReader
          - LUIS
          - LUIS.Authoring
          - MetricsAdvisor
          - Personalizer
          - QnAMaker
          - SpeechServices
          - TextAnalytics
          - TextTranslation
      - path: kind
        from: [AIServices, OpenAI]
        to:
          - AnomalyDetector
          - CognitiveServices
          - ComputerVision
          - ContentModerator
          - ContentSafety
          - CustomVision.Prediction
          - CustomVision.Training
          - Face
          - FormRecognizer
          - ImmersiveReader
          - LUIS
          - LUIS.Authoring
          - MetricsAdvisor
          - Personalizer
          - QnAMaker
          - SpeechServices
          - TextAnalytics
          - TextTranslation

  - resource: Microsoft.CognitiveServices/accounts
    reason: >-
      A subdomain can be added later, but the service rejects changing or removing it. A deleted account must be purged
      before it can be made again.
    links:
      - https://github.com/Azure-Samples/azure-search-openai-demo/pull/1818
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/016dc83889ab3eb0ff4df885e5281156ffb33014/website/docs/r/cognitive_account.html.markdown
    evidence: error
    refuse:
      - {path: properties.customSubDomainName, when: valueChanges}
      - {path: properties.customSubDomainName, when: removed}
    ignoreCase:
      - properties.customSubDomainName

  - resource: Microsoft.CognitiveServices/accounts
    versions: "<=2023-10-01-preview"
    reason: >-
      In these versions an account keeps its kind. A deleted account holds its name until it is purged, so create
      another one.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/27777
    evidence: error
    refuse:
      - {path: kind, when: valueChanges}

  - resource: Microsoft.CognitiveServices/accounts
    versions: "<2021-04-30"
    reason: >-
      A deleted account keeps its name until it is purged, and creating it again fails with FlagMustBeSetForRestore.
    links:
      - https://github.com/Azure/azure-cli/issues/18146
    evidence: error
    checked: 2026-12-26
    keepsName: true

  - resource: Microsoft.CognitiveServices/accounts
    versions: ">=2021-04-30"
    reason: >-
      A deleted account keeps its name until it is purged, which ends any chance of restoring it. Until then a create
      fails with FlagMustBeSetForRestore.
    links:
      - https://github.com/Azure/azure-cli/issues/18146
    evidence: error
    checked: 2026-12-26
    steps:
      - after: delete
        request: DELETE /subscriptions/{subscriptionId}/providers/Microsoft.CognitiveServices/locations/{location}/resourceGroups/{resourceGroupName}/deletedAccounts/{accountName}
        optIn: purge

  - resource: Microsoft.CognitiveServices/accounts
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cognitive_account.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.apiProperties.aadClientId
      - properties.apiProperties.aadTenantId
      - properties.apiProperties.superUser
      - properties.apiProperties.websiteName

  - resource: Microsoft.CognitiveServices/accounts
    reason: This is a key to the search service.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cognitiveservices/resource-manager/Microsoft.CognitiveServices/stable/2024-10-01/cognitiveservices.json#L4018
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.apiProperties.qnaAzureSearchEndpointKey

  - resource: Microsoft.CognitiveServices/accounts/deployments
    reason: >-
      A deployment can move to another version of its model, but the service answers another model with
      CannotChangeDeploymentModel.
    links:
      - https://github.com/Azure-Samples/azure-search-openai-demo/issues/1330
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/068f89cf277e88cb7cfb2deb949657c607fc7062/website/docs/r/cognitive_deployment.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.model.format
      - properties.model.name

  - resource: Microsoft.CognitiveServices/accounts/deployments
    reason: >-
      The service answers a write with RequestConflict while another runs on the same account, and asks to try again
      later.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22607
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22939
      - https://github.com/microsoft/aspire/issues/3409
    evidence: error
    checked: 2026-12-26
    lock: parent
    retry: [RequestConflict]

  - resource: Microsoft.CognitiveServices/accounts/deployments
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cognitive_deployment.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - sku.name
      - sku.tier
      - sku.size
      - sku.family

  - resource:
      - Microsoft.CognitiveServices/accounts/capabilityHosts
      - Microsoft.CognitiveServices/accounts/projects/capabilityHosts
    reason: The service rejects every update of a capability host, and asks for it to be deleted and created again.
    links:
      - https://github.com/MicrosoftDocs/azure-ai-docs/blob/007a793ff92c9cc915b1fb617c401fdbc131a733/articles/ai-foundry/agents/concepts/capability-hosts.md
    evidence: statement
    checked: 2027-01-02
    update: none

  - resource: Microsoft.CognitiveServices/accounts/defenderForAISettings
    reason: The setting cannot be removed. A reset turns Defender's threat protection off for the account.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cognitiveservices/resource-manager/Microsoft.CognitiveServices/stable/2024-10-01/cognitiveservices.json#L6812
    evidence: inference
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {state: Disabled}}

  - resource: Microsoft.CognitiveServices/accounts/connections
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cognitive_account_connection_api_key.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.category

  - resource:
      - Microsoft.CognitiveServices/accounts/connections
      - Microsoft.CognitiveServices/accounts/projects/connections
    reason: These are the keys and tokens that open the connection, and a GET need not return them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cognitiveservices/resource-manager/Microsoft.CognitiveServices/preview/2025-04-01-preview/cognitiveservices.json#L8451
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.credentials.key
      - properties.credentials.keys{}
      - properties.credentials.sas
    notReturned:
      - properties.credentials

  - resource: Microsoft.CognitiveServices/accounts/raiPolicies
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cognitive_account_rai_policy.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.basePolicyName

  - resource: Microsoft.CognitiveServices/accounts
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cognitive_account.html.markdown
    evidence: provider
    warn:
      - {path: properties.allowProjectManagement, from: true, to: false}

  - resource: Microsoft.CognitiveServices/accounts
    reason: Addresses are also added one at a time, and a write replaces the whole list.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cognitiveservices/resource-manager/Microsoft.CognitiveServices/stable/2024-10-01/cognitiveservices.json#L4911
    evidence: inference
    checked: 2027-01-02
    preserve:
      - {path: properties.networkAcls.ipRules, key: [value]}

  - resource: Microsoft.CognitiveServices/accounts
    reason: The tier follows from the name of the SKU, and a GET can leave it out.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/3728
    evidence: provider
    checked: 2027-01-02
    notReturned:
      - sku.tier
