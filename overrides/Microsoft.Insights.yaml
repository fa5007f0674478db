# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Insights/components
    reason: A component holds the access to its telemetry, and the instrumentation key that applications send it with.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Insights/workbooks
      - Microsoft.Insights/myWorkbooks
    reason: A workbook holds what its users have edited in the portal, and any earlier revisions.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Insights/actionGroups
      - Microsoft.Insights/activityLogAlerts
      - Microsoft.Insights/autoscalesettings
      - Microsoft.Insights/components/analyticsItems
      - Microsoft.Insights/components/exportconfiguration
      - Microsoft.Insights/components/favorites
      - Microsoft.Insights/components/linkedStorageAccounts
      - Microsoft.Insights/components/myanalyticsItems
      - Microsoft.Insights/components/WorkItemConfigs
      - Microsoft.Insights/dataCollectionEndpoints
      - Microsoft.Insights/dataCollectionRuleAssociations
      - Microsoft.Insights/dataCollectionRules
      - Microsoft.Insights/diagnosticSettings
      - Microsoft.Insights/guestDiagnosticSettings
      - Microsoft.Insights/guestDiagnosticSettingsAssociation
      - Microsoft.Insights/logprofiles
      - Microsoft.Insights/metricAlerts
      - Microsoft.Insights/privateLinkScopes
      - Microsoft.Insights/privateLinkScopes/privateEndpointConnections
      - Microsoft.Insights/privateLinkScopes/scopedResources
      - Microsoft.Insights/scheduledQueryRules
      - Microsoft.Insights/tenantActionGroups
      - Microsoft.Insights/webtests
      - Microsoft.Insights/workbooktemplates
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Insights/components
    reason: A component can gain a workspace or move to another in place, but cannot go back to having none.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/15621
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/21029
    evidence: provider
    checked: 2026-12-26
    refuse:
      - {path: properties.WorkspaceResourceId, when: removed}

  - resource: Microsoft.Insights/components
    reason: >-
      The mode follows from whether the component has a workspace, and the service rejects LogAnalytics on a component
      without one.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/2878
      - https://github.com/pulumi/pulumi-azure-native/issues/748
    evidence: error
    defaults:
      drop:
        - properties.IngestionMode

  - resource: Microsoft.Insights/components
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/application_insights.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h}

  - resource: Microsoft.Insights/components
    reason: >-
      The service links a component that asks for classic ingestion to a workspace, and then ingests through Log
      Analytics.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/application-insights/azext_applicationinsights/tests/latest/recordings/test_component_with_linked_workspace.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - {path: properties.IngestionMode, if: {properties.IngestionMode: ApplicationInsights}}

  - resource: Microsoft.Insights/components/currentbillingfeatures
    reason: >-
      Every component has billing features. A reset goes back to the Basic plan and drops the daily cap, so ingestion
      may cost more.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        verb: PUT
        body: {CurrentBillingFeatures: [Basic], DataVolumeCap: {}}
        optIn: reset

  - resource: Microsoft.Insights/components/pricingPlans
    reason: >-
      Every component has a pricing plan. Putting back the earlier one also puts back its daily cap, which may drop
      telemetry or lift the limit on cost.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/applicationinsights/resource-manager/Microsoft.Insights/preview/2017-10-01/componentFeaturesAndPricing_API.json#L37
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource: Microsoft.Insights/components/ProactiveDetectionConfigs
    reason: >-
      A smart detection rule cannot be removed. Putting back its earlier settings may turn it off, or stop its e-mails.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/applicationinsights/resource-manager/Microsoft.Insights/stable/2015-05-01/componentProactiveDetection_API.json#L70
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource: Microsoft.Insights/components/exportconfiguration
    reason: The address of the container holds a SAS token.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/applicationinsights/resource-manager/Microsoft.Insights/stable/2015-05-01/componentContinuousExport_API.json#L237
    evidence: statement
    checked: 2026-12-26
    secret:
      - DestinationAddress

  - resource: Microsoft.Insights/components/analyticsItems
    reason: The service may not change this value after creation. If it rejects or ignores the update, replace the item.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/application_insights_analytics_item.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - Type
      - Scope

  - resource: Microsoft.Insights/dataCollectionRules
    reason: The service rejects changing or dropping the kind of a rule that has one.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/22811
      - https://github.com/Azure/azure-cli/issues/29038
    evidence: error
    checked: 2027-01-02
    forceNew:
      - {path: kind, when: valueChanges}
      - {path: kind, when: removed}

  - resource: Microsoft.Insights/dataCollectionRules
    reason: The service rejects pointing a workspace's transformation rule at another workspace.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/26138
    evidence: error
    checked: 2026-12-26
    forceNew:
      - path: properties.destinations.logAnalytics[].workspaceResourceId
        when: valueChanges
        if: {kind: WorkspaceTransforms}
      - {path: properties.destinations.logAnalytics, when: membershipChanges, if: {kind: WorkspaceTransforms}}

  - resource: Microsoft.Insights/dataCollectionRules
    reason: A workspace that was just created is not found at first.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Insights_v1api20240311_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [WorkspaceNotFound]

  - resource: Microsoft.Insights/dataCollectionRules
    versions: ">=2023-03-11"
    reason: A rule cannot be deleted while resources are associated with it, unless the associations go too.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/monitor/resource-manager/Microsoft.Insights/stable/2023-03-11/dataCollectionRules_API.json#L297
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/24785
    evidence: statement
    checked: 2027-01-02
    parameters:
      - {operation: DELETE, query: {deleteAssociations: true}, optIn: deleteChildren}

  - resource: Microsoft.Insights/scheduledQueryRules
    reason: The service rejects a change to the scope of a log alert rule.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/24327
      - https://github.com/MicrosoftDocs/azure-docs/issues/108608
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.scopes
      - properties.source.dataSourceId

  - resource: Microsoft.Insights/scheduledQueryRules
    reason: A rule can fail to take up its identity at first, and the same request later succeeds.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Insights_v1api20250101preview_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [FailedIdentityOperation]

  - resource: Microsoft.Insights/scheduledQueryRules
    reason: These are ISO 8601 durations, so PT60M and PT1H are one value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/monitor/resource-manager/Microsoft.Insights/stable/2023-12-01/scheduledQueryRule_API.json#L404
    evidence: spec
    checked: 2026-12-26
    compare:
      - {path: properties.evaluationFrequency, as: duration}
      - {path: properties.windowSize, as: duration}
      - {path: properties.muteActionsDuration, as: duration}
      - {path: properties.overrideQueryTimeRange, as: duration}

  - resource: Microsoft.Insights/scheduledQueryRules
    reason: A rule is rejected until its identity's new roles take effect. The same request succeeds then.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Insights_ScheduledQueryRule_20250101preview_CRUD.yaml
    evidence: recording
    checked: 2027-01-02
    retry:
      - {code: BadRequest, message: The provided credentials have insufficient access}

  - resource: Microsoft.Insights/diagnosticSettings
    reason: An existing setting can be pointed at another destination, with no gap in its logs.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/10512
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/20307
    evidence: provider
    updatable:
      - properties.workspaceId
      - properties.storageAccountId
      - properties.eventHubAuthorizationRuleId
      - properties.eventHubName

  - resource: Microsoft.Insights/diagnosticSettings
    versions: "<=2016-09-01"
    reason: >-
      In this API version a resource's one diagnostic setting cannot be removed. Putting back the earlier one may stop
      logs from being collected, or shorten their retention.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/monitor/resource-manager/Microsoft.Insights/stable/2016-09-01/serviceDiagnosticsSettings_API.json#L36
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource: Microsoft.Insights/diagnosticSettings
    reason: A GET lists the categories that were not asked for too, as disabled.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/containerapp/tests/latest/recordings/test_containerapp_env_logs_e2e.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.logs, item: {enabled: false}}
      - {path: properties.metrics, item: {enabled: false}}

  - resource: Microsoft.Insights/diagnosticSettings
    versions: "2017-05-01-preview"
    reason: A subscription's diagnostic setting is global, whatever location is sent.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/monitor/tests/latest/recordings/test_monitor_diagnostic_settings_subscription.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - location

  - resource: Microsoft.Insights/workbooks
    reason: The storage container is chosen with the workbook. Save the workbook under a new name to store it elsewhere.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/applicationinsights/resource-manager/Microsoft.Insights/stable/2023-06-01/workbooks_API.json#L598
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/application_insights_workbook.html.markdown
    evidence: spec
    checked: 2027-01-02
    refuse:
      - properties.storageUri

  - resource: Microsoft.Insights/workbooks
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the workbook.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/application_insights_workbook.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - identity.type
      - identity.userAssignedIdentities

  - resource: Microsoft.Insights/workbooks
    versions: ">=2021-08-01"
    reason: A GET leaves out the content of a workbook unless it is asked for.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Insights_Workbook_v20230601_CRUD.yaml
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/applicationinsights/resource-manager/Microsoft.Insights/stable/2023-06-01/workbooks_API.json#L140
    evidence: recording
    checked: 2026-12-26
    parameters:
      - {operation: GET, query: {canFetchContent: true}}

  - resource: Microsoft.Insights/workbooks
    reason: >-
      A GET leaves out a workbook's content unless it is asked for, and the service copies the display name into a tag.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Insights_Workbook_v20230601_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.serializedData
    adds:
      - {path: tags, item: hidden-title}

  - resource: Microsoft.Insights/autoscalesettings
    reason: An autoscale setting keeps the resource that it scales.
    links:
      - https://github.com/Azure/Moodle/issues/311
      - https://github.com/MicrosoftDocs/azure-docs/issues/28175
    evidence: error
    checked: 2027-01-02
    forceNew:
      - {path: properties.targetResourceUri, when: valueChanges}
    ignoreCase:
      - properties.targetResourceUri

  - resource: Microsoft.Insights/metricAlerts
    reason: The service rejects an update from single-resource criteria to multiple-resource criteria.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7910
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.criteria.odata\.type
        from: Microsoft.Azure.Monitor.SingleResourceMultipleMetricCriteria
        to: Microsoft.Azure.Monitor.MultipleResourceMultipleMetricCriteria

  - resource: Microsoft.Insights/metricAlerts
    reason: These are ISO 8601 durations, so PT60M and PT1H are one value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/monitor/resource-manager/Microsoft.Insights/stable/2018-03-01/metricAlert_API.json#L518
    evidence: spec
    checked: 2026-12-26
    compare:
      - {path: properties.evaluationFrequency, as: duration}
      - {path: properties.windowSize, as: duration}

  - resource: Microsoft.Insights/privateLinkScopes/scopedResources
    reason: The service may not change this value after creation. If it rejects or ignores the update, replace the link.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/monitor_private_link_scoped_service.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.linkedResourceId

  - resource: Microsoft.Insights/privateLinkScopes/scopedResources
    reason: A scope cannot be modified while it is still provisioning another link.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22236
    evidence: error
    checked: 2026-12-26
    lock: parent

  - resource: Microsoft.Insights/webtests
    reason: The service may not change this value after creation. If it rejects or ignores the update, replace the test.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/application_insights_web_test.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - kind
      - properties.Kind

  - resource: Microsoft.Insights/webtests
    reason: The headers of a test often hold credentials.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/applicationinsights/resource-manager/Microsoft.Insights/stable/2022-06-15/webTests_API.json#L567
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.Request.Headers[].value

  - resource: Microsoft.Insights/actionGroups
    reason: The address of a receiver usually holds the token that authorizes the call.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/monitor/resource-manager/Microsoft.Insights/stable/2023-01-01/actionGroups_API.json#L867
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.webhookReceivers[].serviceUri
      - properties.automationRunbookReceivers[].serviceUri
      - properties.logicAppReceivers[].callbackUrl
      - properties.azureFunctionReceivers[].httpTriggerUrl
