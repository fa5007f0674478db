# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Security/securityConnectors
      - Microsoft.Security/securityConnectors/devops
      - Microsoft.Security/connectors
      - Microsoft.Security/iotSecuritySolutions
    reason: It holds the findings that were collected through it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Security/assessmentMetadata
    reason: A definition takes with it the results of all assessments of its kind.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Security/pricings/securityOperators
    reason: An operator is an identity that the service made, to which roles are assigned.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Security/alertsSuppressionRules
      - Microsoft.Security/apiCollections
      - Microsoft.Security/applications
      - Microsoft.Security/assessments
      - Microsoft.Security/assessments/governanceAssignments
      - Microsoft.Security/assignments
      - Microsoft.Security/automations
      - Microsoft.Security/customAssessmentAutomations
      - Microsoft.Security/customEntityStoreAssignments
      - Microsoft.Security/customRecommendations
      - Microsoft.Security/deviceSecurityGroups
      - Microsoft.Security/governanceRules
      - Microsoft.Security/locations/jitNetworkAccessPolicies
      - Microsoft.Security/pricings
      - Microsoft.Security/securityConnectors/devops/policyAssignments
      - Microsoft.Security/securityContacts
      - Microsoft.Security/securityStandards
      - Microsoft.Security/serverVulnerabilityAssessments
      - Microsoft.Security/serverVulnerabilityAssessmentsSettings
      - Microsoft.Security/sqlVulnerabilityAssessments/baselineRules
      - Microsoft.Security/standardAssignments
      - Microsoft.Security/standards
      - Microsoft.Security/workspaceSettings
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Security/pricings
    versions: ">=2018-06-01, <2024-01-01"
    reason: >-
      A subscription's Defender plan cannot be deleted. A reset puts it on the Free tier, which turns its threat
      protection off for the whole subscription. FoundationalCspm has no Free tier, so its reset fails.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/stable/2023-01-01/pricings.json#L73
      - https://github.com/Azure/terraform-provider-azapi/issues/818
      - https://github.com/Azure/Azure-Landing-Zones/issues/1456
    evidence: error
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {pricingTier: Free}}

  - resource: Microsoft.Security/pricings
    versions: ">=2024-01-01"
    scope: subscription
    reason: >-
      A subscription's Defender plan cannot be deleted. A reset puts it on the Free tier, which turns its threat
      protection off for the whole subscription. FoundationalCspm has no Free tier, so its reset fails.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/818
      - https://github.com/Azure/Azure-Landing-Zones/issues/1456
    evidence: error
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {pricingTier: Free}}
    deleteFails: true

  - resource: Microsoft.Security/pricings
    reason: A PUT moves a Defender plan between its tiers in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/2043
      - https://github.com/Azure/terraform-provider-azapi/issues/818
    evidence: provider
    updatable:
      - properties.pricingTier

  - resource: Microsoft.Security/pricings
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/security_center_subscription_pricing.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.subPlan, when: valueChanges}

  - resource: Microsoft.Security/pricings
    reason: >-
      A subscription's Defender plans change one at a time. The service answers a second write with Conflict, and asks
      to try again.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/32444
      - https://github.com/Azure/CanadaPubSecALZ/issues/305
    evidence: error
    checked: 2026-12-26
    lock: parent
    retry: [Conflict]

  - resource: Microsoft.Security/pricings
    versions: ">=2024-01-01"
    reason: Every subscription has each Defender plan, so creating one takes over the plan that is there.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/818
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/stable/2024-01-01/pricings.json#L90
    evidence: error
    checked: 2026-12-26
    alwaysExists: true

  - resource: Microsoft.Security/advancedThreatProtectionSettings
    reason: >-
      The setting cannot be deleted. A reset turns threat protection off for the resource, even if it was on before.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/stable/2019-01-01/advancedThreatProtectionSettings.json#L37
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {isEnabled: false}}

  - resource: Microsoft.Security/defenderForStorageSettings
    reason: >-
      The setting cannot be deleted. A reset turns the account's own protection off, so that it stays protected only if
      the subscription has the Defender plan for storage.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/stable/2025-01-01/defenderForStorageSettings.json#L280
      - https://github.com/MicrosoftDocs/azure-docs/issues/115669
    evidence: inference
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {isEnabled: false, overrideSubscriptionLevelSettings: false}}

  - resource: Microsoft.Security/autoProvisioningSettings
    reason: Every subscription has the setting. A reset turns it off, and new machines then get no monitoring agent.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/preview/2017-08-01-preview/autoProvisioningSettings.json#L76
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/security_center_auto_provisioning.html.markdown
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {autoProvision: "Off"}}

  - resource: Microsoft.Security/settings
    reason: The integration cannot be deleted. Putting back the state found before can turn it off.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/security/tests/latest/recordings/test_security_settings.yaml
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/15983
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/stable/2022-05-01/settings.json#L76
    evidence: recording
    checked: 2026-12-26
    delete:
      restore: {optIn: reset}

  - resource:
      - Microsoft.Security/securityConnectors/devops/azureDevOpsOrgs
      - Microsoft.Security/securityConnectors/devops/azureDevOpsOrgs/projects
      - Microsoft.Security/securityConnectors/devops/azureDevOpsOrgs/projects/repos
    reason: >-
      The onboarding settings cannot be deleted. Putting back those found before can end the scanning of repositories.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/stable/2025-03-01/securityConnectorsDevOps.json#L106
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/stable/2025-03-01/securityConnectorsDevOps.json#L341
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/stable/2025-03-01/securityConnectorsDevOps.json#L588
    evidence: spec
    delete:
      restore: {optIn: reset}

  - resource: Microsoft.Security/iotSecuritySolutions
    versions: ">=2019-08-01"
    reason: These change in place on an existing solution.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00030056ee5b0453714300b2aa2ad3be6c2d31ba/internal/services/securitycenter/iot_security_solution_resource_test.go
    evidence: provider
    updatable:
      - properties.workspace
      - properties.additionalWorkspaces
      - properties.export
      - properties.disabledDataSources
      - properties.unmaskedIpLoggingStatus

  - resource: Microsoft.Security/assessmentMetadata
    versions: ">=2020-01-01"
    reason: These change in place on an existing definition.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/07078eda03bccce0c989cc015d17a917353fabbd/internal/services/securitycenter/security_center_assessment_policy_resource_test.go
    evidence: provider
    updatable:
      - properties.displayName
      - properties.description
      - properties.remediationDescription
      - properties.severity
      - properties.implementationEffort
      - properties.userImpact
      - properties.threats

  - resource: Microsoft.Security/workspaceSettings
    reason: The workspace that collects the data, and the scope that it serves, both change in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/06f966b20752cfccefe6d49baff0d5563ed0ce8a/internal/services/securitycenter/security_center_workspace_resource.go
    evidence: spec
    updatable:
      - properties.workspaceId
      - properties.scope

  - resource:
      - Microsoft.Security/securityContacts
      - Microsoft.Security/pricings
      - Microsoft.Security/workspaceSettings
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/security_center_contact.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/security_center_subscription_pricing.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/security_center_workspace.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.Security/automations
    reason: A logic app's trigger address holds its signature. A GET need not return it or a hub's connection string.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/security/resource-manager/Microsoft.Security/preview/2023-12-01-preview/automations.json#L577
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.actions[].uri
    notReturned:
      - properties.actions[].uri
      - properties.actions[].connectionString
