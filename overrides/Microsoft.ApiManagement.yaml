# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ApiManagement/service
      - Microsoft.ApiManagement/service/workspaces
    reason: It holds APIs, groups and the subscription keys that callers use.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ApiManagement/service/subscriptions
      - Microsoft.ApiManagement/service/workspaces/subscriptions
    reason: A subscription holds the keys that its callers use, and a new one gets new keys.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ApiManagement/service/users
    reason: A user's account holds the password and the subscriptions of a developer.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ApiManagement/service/groups
      - Microsoft.ApiManagement/service/workspaces/groups
    reason: A group holds the memberships that were added to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ApiManagement/service/gateways
    reason: A gateway holds the keys that its deployments sign in with, and a new one gets new keys.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ApiManagement/gateways
    reason: A gateway has a host name that the service made, and a new one gets another.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ApiManagement/service/authorizationProviders/authorizations
    reason: A connection holds the tokens that a user's consent gave it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ApiManagement/service/contentTypes/contentItems
    reason: An item holds what was edited in the developer portal.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ApiManagement/gateways/configConnections
      - Microsoft.ApiManagement/service/api-version-sets
      - Microsoft.ApiManagement/service/apis
      - Microsoft.ApiManagement/service/apis/diagnostics
      - Microsoft.ApiManagement/service/apis/diagnostics/loggers
      - Microsoft.ApiManagement/service/apis/issues
      - Microsoft.ApiManagement/service/apis/issues/attachments
      - Microsoft.ApiManagement/service/apis/issues/comments
      - Microsoft.ApiManagement/service/apis/operations
      - Microsoft.ApiManagement/service/apis/operations/policies
      - Microsoft.ApiManagement/service/apis/operations/policy
      - Microsoft.ApiManagement/service/apis/operations/tags
      - Microsoft.ApiManagement/service/apis/policies
      - Microsoft.ApiManagement/service/apis/policy
      - Microsoft.ApiManagement/service/apis/releases
      - Microsoft.ApiManagement/service/apis/resolvers
      - Microsoft.ApiManagement/service/apis/resolvers/policies
      - Microsoft.ApiManagement/service/apis/schemas
      - Microsoft.ApiManagement/service/apis/tagDescriptions
      - Microsoft.ApiManagement/service/apis/tags
      - Microsoft.ApiManagement/service/apis/wikis
      - Microsoft.ApiManagement/service/apiVersionSets
      - Microsoft.ApiManagement/service/authorizationProviders
      - Microsoft.ApiManagement/service/authorizationProviders/authorizations/accessPolicies
      - Microsoft.ApiManagement/service/authorizationServers
      - Microsoft.ApiManagement/service/backends
      - Microsoft.ApiManagement/service/caches
      - Microsoft.ApiManagement/service/certificates
      - Microsoft.ApiManagement/service/contentTypes
      - Microsoft.ApiManagement/service/diagnostics
      - Microsoft.ApiManagement/service/diagnostics/loggers
      - Microsoft.ApiManagement/service/documentations
      - Microsoft.ApiManagement/service/gateways/apis
      - Microsoft.ApiManagement/service/gateways/certificateAuthorities
      - Microsoft.ApiManagement/service/gateways/hostnameConfigurations
      - Microsoft.ApiManagement/service/groups/users
      - Microsoft.ApiManagement/service/identityProviders
      - Microsoft.ApiManagement/service/loggers
      - Microsoft.ApiManagement/service/namedValues
      - Microsoft.ApiManagement/service/notifications/recipientEmails
      - Microsoft.ApiManagement/service/notifications/recipientUsers
      - Microsoft.ApiManagement/service/openidConnectProviders
      - Microsoft.ApiManagement/service/policies
      - Microsoft.ApiManagement/service/policyFragments
      - Microsoft.ApiManagement/service/policyRestrictions
      - Microsoft.ApiManagement/service/privateEndpointConnections
      - Microsoft.ApiManagement/service/products
      - Microsoft.ApiManagement/service/products/apiLinks
      - Microsoft.ApiManagement/service/products/apis
      - Microsoft.ApiManagement/service/products/groupLinks
      - Microsoft.ApiManagement/service/products/groups
      - Microsoft.ApiManagement/service/products/policies
      - Microsoft.ApiManagement/service/products/policy
      - Microsoft.ApiManagement/service/products/tags
      - Microsoft.ApiManagement/service/products/wikis
      - Microsoft.ApiManagement/service/properties
      - Microsoft.ApiManagement/service/schemas
      - Microsoft.ApiManagement/service/tags
      - Microsoft.ApiManagement/service/tags/apiLinks
      - Microsoft.ApiManagement/service/tags/operationLinks
      - Microsoft.ApiManagement/service/tags/productLinks
      - Microsoft.ApiManagement/service/templates
      - Microsoft.ApiManagement/service/tenant
      - Microsoft.ApiManagement/service/workspaces/apis
      - Microsoft.ApiManagement/service/workspaces/apis/diagnostics
      - Microsoft.ApiManagement/service/workspaces/apis/operations
      - Microsoft.ApiManagement/service/workspaces/apis/operations/policies
      - Microsoft.ApiManagement/service/workspaces/apis/policies
      - Microsoft.ApiManagement/service/workspaces/apis/releases
      - Microsoft.ApiManagement/service/workspaces/apis/schemas
      - Microsoft.ApiManagement/service/workspaces/apiVersionSets
      - Microsoft.ApiManagement/service/workspaces/backends
      - Microsoft.ApiManagement/service/workspaces/certificates
      - Microsoft.ApiManagement/service/workspaces/diagnostics
      - Microsoft.ApiManagement/service/workspaces/groups/users
      - Microsoft.ApiManagement/service/workspaces/loggers
      - Microsoft.ApiManagement/service/workspaces/namedValues
      - Microsoft.ApiManagement/service/workspaces/notifications/recipientEmails
      - Microsoft.ApiManagement/service/workspaces/notifications/recipientUsers
      - Microsoft.ApiManagement/service/workspaces/policies
      - Microsoft.ApiManagement/service/workspaces/policyFragments
      - Microsoft.ApiManagement/service/workspaces/products
      - Microsoft.ApiManagement/service/workspaces/products/apiLinks
      - Microsoft.ApiManagement/service/workspaces/products/groupLinks
      - Microsoft.ApiManagement/service/workspaces/products/policies
      - Microsoft.ApiManagement/service/workspaces/schemas
      - Microsoft.ApiManagement/service/workspaces/tags
      - Microsoft.ApiManagement/service/workspaces/tags/apiLinks
      - Microsoft.ApiManagement/service/workspaces/tags/operationLinks
      - Microsoft.ApiManagement/service/workspaces/tags/productLinks
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ApiManagement/gateways
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/api_management_standalone_gateway.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.backend.subnet.id
      - properties.virtualNetworkType

  - resource: Microsoft.ApiManagement/service
    versions: ">=2018-06-01-preview"
    reason: An instance cannot move to or from the Consumption tier. Create another instance and move the APIs to it.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/42937
      - https://github.com/MicrosoftDocs/azure-docs/issues/54708
    evidence: statement
    refuse:
      - {path: sku.name, from: Consumption}
      - {path: sku.name, to: Consumption}

  - resource: Microsoft.ApiManagement/service
    versions: ">=2023-05-01-preview"
    reason: The v2 tiers are for new instances only. Create another instance and move the APIs to it.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/01d7ba193f3b61b2bd6c5fa7795ac76e237caa80/articles/api-management/v2-service-tiers-overview.md
    evidence: statement
    refuse:
      - {path: sku.name, from: [Developer, Basic, Standard, Premium], to: [BasicV2, StandardV2]}

  - resource: Microsoft.ApiManagement/service
    reason: An existing instance can change its network type, its subnet and its additional regions.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7851
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/24569
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/12611
    evidence: provider
    updatable:
      - properties.virtualNetworkType
      - properties.virtualNetworkConfiguration
      - properties.additionalLocations

  - resource: Microsoft.ApiManagement/service
    reason: The flag belongs to the Consumption tier, and other tiers reject it.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1741
      - https://github.com/pulumi/pulumi/issues/10298
    evidence: error
    defaults:
      drop:
        - properties.enableClientCertificate

  - resource: Microsoft.ApiManagement/service
    versions: ">=2016-07-07, <=2018-06-01-preview"
    reason: The Consumption tier rejects a capacity of 1.
    links:
      - https://github.com/Azure/azure-sdk-for-js/issues/2613
    evidence: error
    defaults:
      drop:
        - sku.capacity
        - properties.additionalLocations[].sku.capacity

  - resource: Microsoft.ApiManagement/service
    versions: ">=2020-06-01-preview"
    reason: >-
      A deleted instance keeps its name until it is purged, which destroys it for good. Until then a create fails with
      ServiceAlreadyExistsInSoftDeletedState.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/11061
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimdeletedservices.json#L125
    evidence: error
    checked: 2026-12-26
    steps:
      - after: delete
        request: DELETE /subscriptions/{subscriptionId}/providers/Microsoft.ApiManagement/locations/{location}/deletedservices/{serviceName}
        optIn: purge

  - resource: Microsoft.ApiManagement/service
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/api_management.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 3h, update: 3h, delete: 3h}

  - resource: Microsoft.ApiManagement/service
    reason: An uploaded certificate holds its private key, and a GET describes the certificate instead of returning it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimdeployment.json#L1118
    evidence: spec
    checked: 2026-12-26
    secret:
      - properties.certificates[].encodedCertificate
      - properties.hostnameConfigurations[].encodedCertificate
    notReturned:
      - properties.certificates[].certificatePassword
      - properties.certificates[].encodedCertificate
      - properties.hostnameConfigurations[].certificatePassword
      - properties.hostnameConfigurations[].encodedCertificate

  - resource: Microsoft.ApiManagement/service
    versions: ">=2021-08-01"
    reason: The service lists its built-in host name beside the custom ones.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20240501_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.hostnameConfigurations, item: {certificateSource: BuiltIn}}

  - resource: Microsoft.ApiManagement/service
    reason: Only the Consumption tier has this setting, and a GET of another tier leaves it out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/apim/tests/latest/recordings/test_apim_core_service.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - path: properties.enableClientCertificate
        if: {sku.name: {not: [Consumption]}}

  - resource: Microsoft.ApiManagement/service/apis
    versions: ">=2019-01-01"
    reason: What an API was imported or copied from is used once, and a GET leaves it out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/apim/tests/latest/recordings/test_apim_core_service.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.sourceApiId

  - resource: Microsoft.ApiManagement/service/workspaces/apis
    versions: ">=2019-01-01"
    reason: What an API was imported or copied from is used once, and a GET leaves it out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/apim/tests/latest/recordings/test_apim_core_service.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.sourceApiId

  - resource:
      - Microsoft.ApiManagement/service/apis
      - Microsoft.ApiManagement/service/apis/operations
      - Microsoft.ApiManagement/service/apis/policies
      - Microsoft.ApiManagement/service/apis/operations/policies
      - Microsoft.ApiManagement/service/apis/schemas
      - Microsoft.ApiManagement/service/products/apis
    reason: The service turns a write away while another operation on the same API is under way.
    links:
      - https://github.com/Azure/apiops/issues/141
      - https://github.com/Azure/azure-api-management-devops-resource-kit/issues/340
    evidence: error
    checked: 2026-12-26
    retry: [PessimisticConcurrencyConflict]

  - resource: [Microsoft.ApiManagement/service/apis, Microsoft.ApiManagement/service/workspaces/apis]
    versions: ">=2018-01-01"
    reason: The delete of an API can take all its other revisions with it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimapis.json#L442
    evidence: statement
    checked: 2026-12-26
    parameters:
      - {operation: DELETE, query: {deleteRevisions: true}, optIn: deleteChildren}

  - resource: [Microsoft.ApiManagement/service/apis, Microsoft.ApiManagement/service/workspaces/apis]
    reason: An API is of the type http unless it says otherwise, and a GET leaves that type out.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20220801_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.type, aliases: [[http, null]]}

  - resource: [Microsoft.ApiManagement/service/apis, Microsoft.ApiManagement/service/workspaces/apis]
    reason: >-
      The revision comes from the name, as in "echo;rev=2". An API with a plain name is created as revision 1 whatever
      its body says.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20220801_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.apiRevision
    warn:
      - {path: properties.apiRevision, when: valueChanges}

  - resource: Microsoft.ApiManagement/service/apis/resolvers
    reason: The service takes a display name and leaves it out of its answer.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/apim/tests/latest/recordings/test_apim_core_service.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.displayName

  - resource: Microsoft.ApiManagement/service/authorizationProviders
    reason: The parameters of a grant hold the client's secret, and a GET leaves some of them out.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20220801_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.oauth2.grantTypes.authorizationCode{}
      - properties.oauth2.grantTypes.clientCredentials{}
    notReturned:
      - properties.oauth2.grantTypes.authorizationCode{}

  - resource: [Microsoft.ApiManagement/service/backends, Microsoft.ApiManagement/service/workspaces/backends]
    reason: The credentials of a backend are sent to it as headers, query parameters or an authorization value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/definitions.json#L2128
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.credentials.authorization.parameter
      - properties.credentials.header{}
      - properties.credentials.query{}

  - resource:
      - Microsoft.ApiManagement/service/certificates
      - Microsoft.ApiManagement/service/workspaces/certificates
    versions: ">=2017-03-01"
    reason: The data is a PFX with its private key. The body of a GET has neither it nor its password.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/definitions.json#L2693
    evidence: spec
    checked: 2026-12-26
    secret:
      - properties.data

  - resource: Microsoft.ApiManagement/service/groups
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/api_management_group.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.externalId
      - properties.type

  - resource: Microsoft.ApiManagement/service/loggers
    versions: ">=2017-03-01"
    reason: The service moves a logger's key into a named value, and a GET shows a reference to that.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20240501_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.credentials{}
    masked:
      - properties.credentials{}

  - resource: Microsoft.ApiManagement/service/workspaces/loggers
    versions: ">=2017-03-01"
    reason: The service moves a logger's key into a named value, and a GET shows a reference to that.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20240501_CRUD.yaml
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.credentials{}
    masked:
      - properties.credentials{}

  - resource: Microsoft.ApiManagement/service/loggers
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimloggers.json#L271
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/api_management_logger.html.markdown
    evidence: spec
    checked: 2026-12-26
    warn:
      - properties.resourceId

  - resource: [Microsoft.ApiManagement/service/namedValues, Microsoft.ApiManagement/service/workspaces/namedValues]
    reason: A named value that is marked secret is not to be shown, and a GET leaves it out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/apim/tests/latest/recordings/test_apim_core_service.yaml
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/definitions.json#L5767
    evidence: recording
    checked: 2026-12-26
    secret:
      - {path: properties.value, if: {properties.secret: true}}
    notReturned:
      - properties.value

  - resource: [Microsoft.ApiManagement/service/notifications, Microsoft.ApiManagement/service/workspaces/notifications]
    reason: The service defines its notifications, and the PUT has no body. Their recipients are resources of their own.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimnotifications.json#L88
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimworkspaces.json#L1572
    evidence: spec
    delete: skip

  - resource:
      - Microsoft.ApiManagement/service/policies
      - Microsoft.ApiManagement/service/apis/policies
      - Microsoft.ApiManagement/service/apis/operations/policies
      - Microsoft.ApiManagement/service/products/policies
    versions: ">=2019-01-01"
    reason: A policy that is given as a link reads back as the XML behind it.
    links:
      - https://github.com/Azure/arm-template-whatif/issues/76
    evidence: provider
    checked: 2026-12-26
    masked:
      - {path: properties.value, if: {properties.format: [xml-link, rawxml-link]}}

  - resource:
      - Microsoft.ApiManagement/service/policies
      - Microsoft.ApiManagement/service/apis/policies
      - Microsoft.ApiManagement/service/apis/operations/policies
      - Microsoft.ApiManagement/service/apis/resolvers/policies
      - Microsoft.ApiManagement/service/products/policies
      - Microsoft.ApiManagement/service/policyFragments
      - Microsoft.ApiManagement/service/workspaces/policies
      - Microsoft.ApiManagement/service/workspaces/apis/policies
      - Microsoft.ApiManagement/service/workspaces/apis/operations/policies
      - Microsoft.ApiManagement/service/workspaces/products/policies
      - Microsoft.ApiManagement/service/workspaces/policyFragments
    versions: ">=2019-01-01"
    reason: The service lays a policy's XML out anew, and answers in the format xml whichever was sent.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20220801_CRUD.yaml
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20240501_CRUD.yaml
      - https://github.com/Azure/arm-template-whatif/issues/76
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.value, as: xml}
    masked:
      - properties.format

  - resource: Microsoft.ApiManagement/service/policies
    reason: An instance comes with a global policy, so the first PUT of one is an update.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20220801_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    alwaysExists: true

  - resource:
      - Microsoft.ApiManagement/service/policies
      - Microsoft.ApiManagement/service/apis/policies
      - Microsoft.ApiManagement/service/apis/operations/policies
      - Microsoft.ApiManagement/service/products/policies
    versions: "<2019-01-01"
    reason: The service lays a policy's XML out anew.
    links:
      - https://github.com/Azure/azure-powershell/blob/7d99e7a734bd0596e66b6a2437b573e2a583f9b3/src/ResourceManager/ApiManagement/Commands.SMAPI.Test/SessionRecords/Microsoft.Azure.Commands.ApiManagement.ServiceManagement.Test.ScenarioTests.ApiManagementTests/PolicyCrudTest.json
    evidence: recording
    checked: 2027-01-02
    compare:
      - {path: properties.policyContent, as: xml}

  - resource: Microsoft.ApiManagement/service/portalconfigs
    reason: The portal's configuration cannot be removed. Putting the earlier one back may let anonymous users in again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimportalconfigs.json#L82
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource: Microsoft.ApiManagement/service/portalRevisions
    reason: The PUT publishes the developer portal, and no operation removes a published revision.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimportalrevisions.json#L95
    evidence: spec
    delete: skip

  - resource: Microsoft.ApiManagement/service/portalRevisions
    reason: A PUT publishes the portal again. A PATCH changes only the revision.
    links:
      - https://github.com/Azure/azure-sdk-for-go/blob/a698b9bdec695674aabd7ddf61e4cb49c12c3f5f/sdk/resourcemanager/apimanagement/armapimanagement/testdata/recordings/TestApimportalrevisionsTestSuite.json
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.ApiManagement/service/portalsettings
    name: delegation
    reason: >-
      The setting cannot be removed. A reset turns delegation off, so that people sign in and subscribe through the
      developer portal itself.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimportalsettings.json#L472
      - https://github.com/pulumi/pulumi-azure-native/issues/1601
    evidence: inference
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {subscriptions: {enabled: false}, userRegistration: {enabled: false}}}

  - resource: Microsoft.ApiManagement/service/portalsettings
    name: signin
    reason: >-
      The sign-in settings cannot be removed. Putting the earlier ones back may open the developer portal to anonymous
      users.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimportalsettings.json#L80
      - https://github.com/pulumi/pulumi-azure-native/issues/4358
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource: Microsoft.ApiManagement/service/portalsettings
    name: signup
    reason: The sign-up settings cannot be removed. Putting the earlier ones back may let anybody sign up.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimportalsettings.json#L276
      - https://github.com/pulumi/pulumi-azure-native/issues/4358
    evidence: spec
    delete: {restore: {optIn: reset}}

  - resource: [Microsoft.ApiManagement/service/products, Microsoft.ApiManagement/service/workspaces/products]
    reason: A product that has subscriptions cannot be deleted unless they go with it, and their keys then stop working.
    links:
      - https://github.com/Azure/apiops/issues/94
      - https://github.com/Azure/azure-service-operator/issues/3408
    evidence: error
    checked: 2026-12-26
    parameters:
      - {operation: DELETE, query: {deleteSubscriptions: true}, optIn: deleteChildren}

  - resource: Microsoft.ApiManagement/service/properties
    versions: ">=2017-03-01"
    reason: A property that is marked secret is not to be shown.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2019-01-01/definitions.json#L3628
    evidence: statement
    checked: 2026-12-26
    secret:
      - {path: properties.value, if: {properties.secret: true}}

  - resource: [Microsoft.ApiManagement/service/quotas, Microsoft.ApiManagement/service/quotas/periods]
    reason: The PATCH resets a usage counter that moves with traffic, so there is no state to go back to.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimquotas.json#L37
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimquotas.json#L138
    evidence: spec
    delete: skip

  - resource: [Microsoft.ApiManagement/service/schemas, Microsoft.ApiManagement/service/workspaces/schemas]
    reason: The type of a schema cannot change.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/definitions.json#L6861
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.schemaType

  - resource: [Microsoft.ApiManagement/service/subscriptions, Microsoft.ApiManagement/service/workspaces/subscriptions]
    versions: ">=2019-12-01"
    reason: A GET leaves out the keys of a subscription.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/definitions.json#L7010
    evidence: statement
    checked: 2026-12-26
    secret:
      - properties.primaryKey
      - properties.secondaryKey

  - resource: Microsoft.ApiManagement/service/subscriptions
    reason: >-
      Subscriptions that are written at the same time for one user fail with status 412, since the service locks the
      user.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/8571
    evidence: statement
    checked: 2026-12-26
    lock: parent

  - resource: Microsoft.ApiManagement/service/templates
    reason: Every e-mail template exists from the start, and its DELETE resets it to the default.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimemailtemplates.json#L317
    evidence: statement
    checked: 2026-12-26
    alwaysExists: true

  - resource: Microsoft.ApiManagement/service/tenant
    versions: ">=2019-01-01"
    reason: Direct access to the management API or the Git repository cannot be removed, only switched off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimtenant.json#L90
    evidence: inference
    delete:
      reset:
        verb: PATCH
        body: {properties: {enabled: false}}

  - resource: Microsoft.ApiManagement/service/tenant
    versions: "<2019-01-01"
    name: access
    reason: Direct access to the management API cannot be removed, only switched off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2016-10-10/apimtenant.json#L37
    evidence: inference
    delete:
      reset:
        verb: PATCH
        body: {enabled: false}

  - resource: Microsoft.ApiManagement/service/users
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/api_management_user.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 45m, update: 45m, delete: 45m}

  - resource: Microsoft.ApiManagement/service/users
    reason: The delete of a user can take the user's subscriptions with it, and their keys then stop working.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimusers.json#L361
    evidence: statement
    checked: 2026-12-26
    parameters:
      - {operation: DELETE, query: {deleteSubscriptions: true}, optIn: deleteChildren}

  - resource: Microsoft.ApiManagement/service/users
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/api_management_user.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.confirmation

  - resource: Microsoft.ApiManagement/service/apis
    reason: The service drops the slash that a path starts with.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ApiManagement_20220801_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.path, as: urlPath}

  - resource: Microsoft.ApiManagement/service/apis/releases
    reason: >-
      The GET has the id of the release's API without the revision that was released, so no change of it shows as drift.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/apim/tests/latest/recordings/test_apim_core_service.yaml
    evidence: recording
    checked: 2026-12-26
    masked: [properties.apiId]

  - resource: Microsoft.ApiManagement/service/subscriptions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/api_management_subscription.html.markdown
    evidence: provider
    warn:
      - {path: properties.ownerId, when: valueChanges}
      - {path: properties.scope, when: valueChanges}

  - resource: Microsoft.ApiManagement/service/loggers
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/api_management_logger.html.markdown
    evidence: provider
    warn:
      - {path: properties.loggerType, when: valueChanges}

  - resource: Microsoft.ApiManagement/service
    reason: Only the Consumption tier takes this flag, and the others reject a request that has it.
    links:
      - https://github.com/Azure/azure-sdk-for-python/issues/6335
    evidence: error
    checked: 2027-01-02
    derived:
      - {path: properties.enableClientCertificate, if: {sku.name: {not: [Consumption]}}}

  - resource: Microsoft.ApiManagement/service
    reason: An identity stays when it is left out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/apim/tests/latest/recordings/test_apim_core_service.yaml
    evidence: recording
    checked: 2027-01-02
    onRemove:
      identity: {type: None}

  - resource:
      - Microsoft.ApiManagement/service/authorizationServers
      - Microsoft.ApiManagement/service/identityProviders
      - Microsoft.ApiManagement/service/openidConnectProviders
    versions: ">=2019-12-01-preview"
    reason: A GET leaves out the client's secret, which the action listSecrets returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimauthorizationservers.json#L373
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listSecrets, into: properties}

  - resource:
      - Microsoft.ApiManagement/service/subscriptions
      - Microsoft.ApiManagement/service/workspaces/subscriptions
    versions: ">=2019-12-01-preview"
    reason: A GET leaves out the keys, which the action listSecrets returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimsubscriptions.json#L469
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listSecrets, into: properties}

  - resource:
      - Microsoft.ApiManagement/service/namedValues
      - Microsoft.ApiManagement/service/workspaces/namedValues
    versions: ">=2019-12-01-preview"
    reason: A GET leaves out a secret value, which the action listValue returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimnamedvalues.json#L426
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listValue, from: value, into: properties.value}

  - resource:
      - Microsoft.ApiManagement/service/namedValues
      - Microsoft.ApiManagement/service/workspaces/namedValues
    versions: ">=2020-06-01-preview"
    reason: The service fetches the value from the key vault.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimnamedvalues.json#L106
    evidence: inference
    checked: 2027-01-02
    derived:
      - {path: properties.value, if: {properties.keyVault.secretIdentifier: {not: null}}}

  - resource: Microsoft.ApiManagement/service/portalsettings
    versions: ">=2019-12-01-preview"
    name: delegation
    reason: A GET leaves out the validation key, which the action listSecrets returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/apimanagement/resource-manager/Microsoft.ApiManagement/stable/2024-05-01/apimportalsettings.json#L668
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listSecrets, from: validationKey, into: properties.validationKey}

  - resource: Microsoft.ApiManagement/service/portalsettings
    versions: "<2019-12-01"
    reason: >-
      Before the action listSecrets came, the service answered with the key, so a key that is missing has been removed.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/apimanagement/Microsoft.Azure.Management.ApiManagement/tests/SessionRecords/DelegationSettingTests/CreateUpdateReset.json
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.validationKey, as: exact}

  - resource: Microsoft.ApiManagement/service/tags
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-sdk-for-go/blob/a698b9bdec695674aabd7ddf61e4cb49c12c3f5f/sdk/resourcemanager/apimanagement/armapimanagement/testdata/recordings/TestApimtagsTestSuite.json
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.ApiManagement/service/apis/issues/attachments
    reason: The service stores an attachment and answers with a link to it.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/apimanagement/Microsoft.Azure.Management.ApiManagement/tests/SessionRecords/IssueTests/CreateUpdateDelete.json
    evidence: recording
    checked: 2027-01-02
    masked:
      - properties.content
      - properties.contentFormat
