# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.SecurityInsights/incidents
      - Microsoft.SecurityInsights/cases
      - Microsoft.SecurityInsights/hunts
      - Microsoft.SecurityInsights/bookmarks
    reason: It holds the record of an investigation, with what analysts have added to it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.SecurityInsights/incidents/comments
      - Microsoft.SecurityInsights/incidents/tasks
      - Microsoft.SecurityInsights/hunts/comments
    reason: It is part of the record of an investigation, with its author and its time.
    evidence: inference
    holdsData: true

  - resource: Microsoft.SecurityInsights/watchlists
    reason: A watchlist holds the items that were added to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.SecurityInsights/fileImports
    reason: An import holds the file that was uploaded, and the record of what became of it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.SecurityInsights/onboardingStates
    reason: It holds the workspace's incidents, bookmarks and rules, which go when Sentinel is removed.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.SecurityInsights/alertRules
      - Microsoft.SecurityInsights/alertRules/actions
      - Microsoft.SecurityInsights/automationRules
      - Microsoft.SecurityInsights/bookmarks/relations
      - Microsoft.SecurityInsights/businessApplicationAgents
      - Microsoft.SecurityInsights/businessApplicationAgents/systems
      - Microsoft.SecurityInsights/cases/relations
      - Microsoft.SecurityInsights/contentPackages
      - Microsoft.SecurityInsights/contentTemplates
      - Microsoft.SecurityInsights/dataConnectorDefinitions
      - Microsoft.SecurityInsights/dataConnectors
      - Microsoft.SecurityInsights/entityQueries
      - Microsoft.SecurityInsights/hunts/relations
      - Microsoft.SecurityInsights/incidents/relations
      - Microsoft.SecurityInsights/metadata
      - Microsoft.SecurityInsights/securityMLAnalyticsSettings
      - Microsoft.SecurityInsights/settings
      - Microsoft.SecurityInsights/sourcecontrols
      - Microsoft.SecurityInsights/threatIntelligence/indicators
      - Microsoft.SecurityInsights/watchlists/watchlistItems
      - Microsoft.SecurityInsights/workspaceManagerAssignments
      - Microsoft.SecurityInsights/workspaceManagerConfigurations
      - Microsoft.SecurityInsights/workspaceManagerGroups
      - Microsoft.SecurityInsights/workspaceManagerMembers
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.SecurityInsights/cases/comments
    reason: This version cannot remove a comment, which goes when its case does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/securityinsights/resource-manager/Microsoft.SecurityInsights/preview/2019-01-01-preview/Cases.json#L372
    evidence: spec
    delete: skip

  - resource: Microsoft.SecurityInsights/incidents/comments
    versions: "2020-01-01"
    reason: This version cannot remove a comment, which goes when its incident does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/securityinsights/resource-manager/Microsoft.SecurityInsights/stable/2020-01-01/SecurityInsights.json#L379
    evidence: spec
    delete: skip

  - resource: Microsoft.SecurityInsights/recommendations
    reason: Sentinel makes recommendations itself. Only their state can be patched, and so put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/securityinsights/resource-manager/Microsoft.SecurityInsights/preview/2025-01-01-preview/Recommendations.json#L126
    evidence: spec
    delete: restore

  - resource: Microsoft.SecurityInsights/watchlists
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_watchlist.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.itemsSearchKey
      - properties.defaultDuration
      - properties.labels
      - properties.description

  - resource: Microsoft.SecurityInsights/watchlists
    reason: A watchlist is renamed in place, and keeps its items.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/securityinsight/azext_sentinel/tests/latest/recordings/test_sentinel_watchlist_crud.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.displayName

  - resource: Microsoft.SecurityInsights/watchlists
    reason: The content becomes the items of the watchlist, and a GET need not return it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/securityinsights/resource-manager/Microsoft.SecurityInsights/stable/2025-03-01/Watchlists.json#L589
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.rawContent

  - resource: Microsoft.SecurityInsights/watchlists
    reason: The service sets this time with each write.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/securityinsight/azext_sentinel/tests/latest/recordings/test_sentinel_watchlist_crud.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - properties.updated

  - resource: Microsoft.SecurityInsights/alertRules
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_alert_rule_scheduled.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.alertRuleTemplateName

  - resource: Microsoft.SecurityInsights/alertRules
    reason: These are ISO 8601 durations, so PT60M and PT1H are one value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/securityinsights/resource-manager/Microsoft.SecurityInsights/stable/2025-03-01/AlertRules.json#L1181
    evidence: spec
    checked: 2026-12-26
    compare:
      - {path: properties.queryFrequency, as: duration}
      - {path: properties.queryPeriod, as: duration}
      - {path: properties.suppressionDuration, as: duration}

  - resource: Microsoft.SecurityInsights/alertRules
    versions: ">=2021-10-01-preview"
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_alert_rule_nrt.html.markdown
    evidence: provider
    warn:
      - {path: properties.templateVersion, when: valueChanges, if: {kind: NRT}}

  - resource: Microsoft.SecurityInsights/alertRules/actions
    reason: A logic app's trigger address holds its signature.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/securityinsights/resource-manager/Microsoft.SecurityInsights/stable/2025-03-01/AlertRules.json#L569
    evidence: spec
    checked: 2026-12-26
    secret:
      - properties.triggerUri

  - resource: Microsoft.SecurityInsights/dataConnectors
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_data_connector_azure_active_directory.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_data_connector_azure_security_center.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_data_connector_threat_intelligence.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_data_connector_microsoft_threat_intelligence.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.tenantId
      - properties.subscriptionId
      - properties.tipLookbackPeriod
      - properties.dataTypes.microsoftEmergingThreatFeed.lookbackPeriod

  - resource: Microsoft.SecurityInsights/dataConnectors
    reason: These authenticate the connector to its source.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/securityinsights/resource-manager/Microsoft.SecurityInsights/stable/2025-03-01/DataConnectors.json#L1235
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.auth.pemFile
      - properties.auth.authorizationCode

  - resource: Microsoft.SecurityInsights/onboardingStates
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_log_analytics_workspace_onboarding.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.customerManagedKey

  - resource: Microsoft.SecurityInsights/securityMLAnalyticsSettings
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_alert_rule_anomaly_duplicate.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.settingsDefinitionId

  - resource: Microsoft.SecurityInsights/threatIntelligence/indicators
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/sentinel_threat_intelligence_indicator.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.displayName
      - properties.description
      - properties.source
      - properties.validFrom

  - resource: Microsoft.SecurityInsights/sourcecontrols
    versions: ">=2023-06-01-preview, <2023-10-01-preview"
    reason: A source control is deleted by a POST, which takes the access to the repository from the inputs.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/securityinsights/resource-manager/Microsoft.SecurityInsights/preview/2023-06-01-preview/SourceControls.json#L227
    evidence: spec
    checked: 2026-12-26
    delete:
      request: POST delete
      fromInputs: {repositoryAccess: properties.repositoryAccess}

  - resource: Microsoft.SecurityInsights/sourcecontrols
    versions: ">=2023-10-01-preview"
    reason: A source control is deleted by a POST, which takes the access to the repository from the inputs.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/securityinsights/resource-manager/Microsoft.SecurityInsights/stable/2025-03-01/SourceControls.json#L227
    evidence: spec
    checked: 2026-12-26
    delete:
      request: POST delete
      fromInputs: {properties.repositoryAccess: properties.repositoryAccess}
