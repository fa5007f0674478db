# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Authorization/accessReviewHistoryDefinitions
      - Microsoft.Authorization/accessReviewScheduleDefinitions
    reason: It holds the history and the decisions of access reviews.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Authorization/locks
      - Microsoft.Authorization/policyAssignments
      - Microsoft.Authorization/policyDefinitions
      - Microsoft.Authorization/policyDefinitions/versions
      - Microsoft.Authorization/policyExemptions
      - Microsoft.Authorization/policySetDefinitions
      - Microsoft.Authorization/policySetDefinitions/versions
      - Microsoft.Authorization/privateLinkAssociations
      - Microsoft.Authorization/resourceManagementPrivateLinks
      - Microsoft.Authorization/roleAssignments
      - Microsoft.Authorization/roleAssignmentScheduleRequests
      - Microsoft.Authorization/roleDefinitions
      - Microsoft.Authorization/roleEligibilityScheduleRequests
      - Microsoft.Authorization/roleManagementPolicyAssignments
      - Microsoft.Authorization/variables
      - Microsoft.Authorization/variables/values
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Authorization/roleAssignments
    reason: >-
      Only the condition and the description of a role assignment can be edited. The service answers other changes with
      RoleAssignmentUpdateNotPermitted.
    links:
      - https://github.com/Azure/Enterprise-Scale/issues/1747
      - https://github.com/MicrosoftDocs/azure-docs/blob/0185e938dd5412a714faa433fd46cf67302c249b/articles/role-based-access-control/conditions-role-assignments-rest.md
      - https://github.com/Azure/azure-service-operator/issues/4206
      - https://github.com/pulumi/pulumi-azure-native/pull/1010
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.principalId
      - properties.roleDefinitionId
      - properties.delegatedManagedIdentityResourceId
      - {path: properties.scope, when: valueChanges}

  - resource: Microsoft.Authorization/roleAssignments
    versions: ">=2020-03-01-preview"
    reason: The service looks up the principal's type when none is given. User fails for groups and service principals.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/21664
      - https://github.com/Azure/modern-web-app-pattern-dotnet/pull/129
    evidence: error
    defaults:
      drop:
        - properties.principalType

  - resource: Microsoft.Authorization/roleAssignments
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/role_assignment.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.principalType, when: valueChanges}

  - resource: Microsoft.Authorization/roleAssignments
    reason: A new principal takes a while to reach every region, and until then the service does not find it.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/container/tests/latest/recordings/test_container_create_with_msi_scope.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [PrincipalNotFound]

  - resource: Microsoft.Authorization/policyAssignments
    reason: >-
      An assignment keeps its policy definition. The service answers a change with InvalidPolicyDefinitionIdUpdate.
    links:
      - https://github.com/Azure/Azure-Landing-Zones/issues/2581
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/07c381936534e025cf6a2526b219b7dee84c1678/website/docs/r/resource_group_policy_assignment.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.policyDefinitionId

  - resource: Microsoft.Authorization/policyAssignments
    reason: The type of an assignment cannot change.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Authorization/stable/2025-03-01/policyAssignments.json#L842
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.assignmentType, when: valueChanges}

  - resource: Microsoft.Authorization/policyAssignments
    reason: An assignment's parameters change in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/15623
      - https://github.com/Azure/azure-rest-api-specs/issues/31956
    evidence: provider
    updatable:
      - properties.parameters

  - resource: Microsoft.Authorization/policyExemptions
    reason: The service rejects moving an exemption to another policy assignment.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/19674
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/19667
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.policyAssignmentId

  - resource: Microsoft.Authorization/policyDefinitions
    reason: >-
      A definition can gain parameters, but the service rejects removing or renaming one. Its assignments must go before
      it can be deleted.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13991
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/31965
    evidence: error
    checked: 2027-01-02
    forceNew:
      - {path: properties.parameters, when: removed}

  - resource: Microsoft.Authorization/policyDefinitions
    reason: A rule is one expression. Parts of the old rule beside the new one would make a different rule, or an invalid one.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Authorization/stable/2025-01-01/policyDefinitions.json#L539
    evidence: inference
    compare:
      - {path: properties.policyRule, as: exact}

  - resource: Microsoft.Authorization/policyDefinitions
    reason: An existing definition switches between the All and Indexed modes, and keeps its assignments.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7976
    evidence: provider
    updatable:
      - properties.mode

  - resource:
      - Microsoft.Authorization/policyDefinitions
      - Microsoft.Authorization/policySetDefinitions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/policy_definition.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/policy_set_definition.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.policyType, when: valueChanges}

  - resource:
      - Microsoft.Authorization/policyDefinitions
      - Microsoft.Authorization/policySetDefinitions
      - Microsoft.Authorization/policyAssignments
    reason: The service notes in the metadata who created and last changed the policy, and when.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/3500
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/5014
      - https://github.com/Azure/Azure-Landing-Zones/issues/4274
    evidence: error
    checked: 2026-12-26
    adds:
      - {path: properties.metadata, item: [createdBy, createdOn, updatedBy, updatedOn]}

  - resource: Microsoft.Authorization/policySetDefinitions
    reason: >-
      An initiative can gain parameters, but the service rejects removing, renaming or retyping one. Its assignments
      must go before it can be deleted.
    links:
      - https://github.com/gettek/terraform-azurerm-policy-as-code/issues/50
      - https://github.com/Azure/Bio-Compliancy/issues/41
    evidence: error
    checked: 2027-01-02
    forceNew:
      - {path: properties.parameters, when: removed}
      - properties.parameters{}.type

  - resource: Microsoft.Authorization/roleManagementPolicies
    reason: >-
      Every role has a policy at every scope, which cannot be deleted. Putting the earlier one back may drop approvals,
      multi-factor checks and time limits.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/28050
    evidence: error
    delete: {restore: {optIn: reset}}
    deleteFails: true

  - resource: Microsoft.Authorization/accessReviewScheduleSettings
    reason: >-
      The default settings for access reviews cannot be removed. Putting the earlier ones back may loosen the reviews.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/authorization/resource-manager/Microsoft.Authorization/preview/2021-12-01-preview/authorization-AccessReviewCalls.json#L927
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource:
      - Microsoft.Authorization/accessReviewScheduleDefinitions/instances/decisions
      - Microsoft.Authorization/roleAssignmentApprovals/stages
    reason: This records a reviewer's decision, and no operation withdraws one decision.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/authorization/resource-manager/Microsoft.Authorization/preview/2021-12-01-preview/authorization-AccessReviewCalls.json#L2353
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/authorization/resource-manager/Microsoft.Authorization/preview/2021-01-01-preview/authorization-RoleAssignmentApprovalCalls.json#L185
    evidence: spec
    delete: skip

  - resource:
      - Microsoft.Authorization/roleManagementAlertConfigurations
      - Microsoft.Authorization/roleManagementAlerts
    reason: >-
      The service defines its alerts, which cannot be removed. Putting the earlier settings back may turn an alert off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/authorization/resource-manager/Microsoft.Authorization/preview/2022-08-01-preview/RoleManagementAlerts.json#L291
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/authorization/resource-manager/Microsoft.Authorization/preview/2022-08-01-preview/RoleManagementAlerts.json#L37
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource:
      - Microsoft.Authorization/roleAssignmentScheduleRequests
      - Microsoft.Authorization/roleEligibilityScheduleRequests
    reason: A request cannot be edited.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/199
      - https://github.com/pulumi/pulumi-azure-native/pull/3959
    evidence: error
    update: none

  - resource: Microsoft.Authorization/privateLinkAssociations
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/resource_management_private_link_association.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.privateLink
      - properties.publicNetworkAccess

  - resource: Microsoft.Authorization/locks
    reason: A PUT changes the level and the notes of a lock, so the resource is never left unlocked.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/resource/tests/latest/recordings/test_readonly_resource_group_lock.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.level
      - properties.notes

  - resource: Microsoft.Authorization/roleEligibilityScheduleRequests
    reason: >-
      A request has no DELETE. Another request, of the type AdminRemove, ends the principal's eligibility for the role
      at this scope, whichever request granted it.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/07974011feb65b56462465dcb8a0351fbaafc75e/provider/pkg/resources/customresources/custom_pim_eligibility.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/authorization/resource-manager/Microsoft.Authorization/stable/2020-10-01/RoleEligibilityScheduleRequest.json#L354
    evidence: provider
    checked: 2026-12-26
    delete:
      request: PUT ../{guid}
      body: {properties: {requestType: AdminRemove}}
      fromInputs:
        properties.principalId: properties.principalId
        properties.roleDefinitionId: properties.roleDefinitionId

  - resource: Microsoft.Authorization/roleAssignmentScheduleRequests
    reason: >-
      A request has no DELETE. Another request, of the type AdminRemove, ends the principal's assignment of the role at
      this scope, whichever request granted it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/authorization/resource-manager/Microsoft.Authorization/stable/2020-10-01/RoleAssignmentScheduleRequest.json#L354
    evidence: spec
    checked: 2026-12-26
    delete:
      request: PUT ../{guid}
      body: {properties: {requestType: AdminRemove}}
      fromInputs:
        properties.principalId: properties.principalId
        properties.roleDefinitionId: properties.roleDefinitionId

  - resource:
      - Microsoft.Authorization/roleAssignmentScheduleRequests
      - Microsoft.Authorization/roleEligibilityScheduleRequests
    reason: A request stays on record after its access has ended, so a new one needs another name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/authorization/resource-manager/Microsoft.Authorization/stable/2020-10-01/RoleAssignmentScheduleRequest.json#L58
    evidence: inference
    checked: 2026-12-26
    keepsName: true

  - resource: Microsoft.Authorization/policyAssignments
    reason: Overrides are applied in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Authorization/stable/2025-03-01/policyAssignments.json#L834
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.overrides, as: ordered}
