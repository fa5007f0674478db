# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Web/hostingEnvironments
      - Microsoft.Web/managedHostingEnvironments
    reason: An environment holds its plans and apps, with their files.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Web/kubeEnvironments
    reason: An environment holds the domain name and the address of its apps.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Web/sites
      - Microsoft.Web/sites/slots
    reason: An app holds its files, such as uploads and deployed content, and its settings.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Web/staticSites
    reason: A static site holds its deployed content, and a host name that the service made.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Web/connections
    reason: A connection holds the consent and the tokens of whoever signed in to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Web/csrs
    reason: A signing request holds a private key that the service made.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Web/sites/functions
      - Microsoft.Web/sites/slots/functions
    reason: A function holds its files, and keys that the service made.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Web/sites/functions/keys
      - Microsoft.Web/sites/slots/functions/keys
    reason: It can hold a key that the service made, and that callers use.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Web/sites/premieraddons
      - Microsoft.Web/sites/slots/premieraddons
    reason: An add-on stands for a purchase, and for the account that its vendor keeps for it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Web/sites/deployments
      - Microsoft.Web/sites/slots/deployments
      - Microsoft.Web/sites/instances/deployments
      - Microsoft.Web/sites/slots/instances/deployments
    reason: A deployment holds its logs.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Web/staticSites/authproviders/users
    reason: It holds the roles of a user who accepted an invitation, which only a new invitation brings back.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Web/certificates
      - Microsoft.Web/connectionGateways
      - Microsoft.Web/containerApps
      - Microsoft.Web/customApis
      - Microsoft.Web/hostingEnvironments/configurations
      - Microsoft.Web/hostingEnvironments/privateEndpointConnections
      - Microsoft.Web/serverfarms
      - Microsoft.Web/serverfarms/virtualNetworkConnections/routes
      - Microsoft.Web/sites/config
      - Microsoft.Web/sites/domainOwnershipIdentifiers
      - Microsoft.Web/sites/hostNameBindings
      - Microsoft.Web/sites/hybridconnection
      - Microsoft.Web/sites/hybridConnectionNamespaces/relays
      - Microsoft.Web/sites/networkConfig
      - Microsoft.Web/sites/privateEndpointConnections
      - Microsoft.Web/sites/publicCertificates
      - Microsoft.Web/sites/sitecontainers
      - Microsoft.Web/sites/siteextensions
      - Microsoft.Web/sites/slots/config
      - Microsoft.Web/sites/slots/domainOwnershipIdentifiers
      - Microsoft.Web/sites/slots/hostNameBindings
      - Microsoft.Web/sites/slots/hybridconnection
      - Microsoft.Web/sites/slots/hybridConnectionNamespaces/relays
      - Microsoft.Web/sites/slots/networkConfig
      - Microsoft.Web/sites/slots/privateEndpointConnections
      - Microsoft.Web/sites/slots/publicCertificates
      - Microsoft.Web/sites/slots/sitecontainers
      - Microsoft.Web/sites/slots/siteextensions
      - Microsoft.Web/sites/slots/sourcecontrols
      - Microsoft.Web/sites/slots/virtualNetworkConnections
      - Microsoft.Web/sites/sourcecontrols
      - Microsoft.Web/sites/virtualNetworkConnections
      - Microsoft.Web/staticSites/builds/databaseConnections
      - Microsoft.Web/staticSites/builds/linkedBackends
      - Microsoft.Web/staticSites/builds/userProvidedFunctionApps
      - Microsoft.Web/staticSites/customDomains
      - Microsoft.Web/staticSites/databaseConnections
      - Microsoft.Web/staticSites/linkedBackends
      - Microsoft.Web/staticSites/privateEndpointConnections
      - Microsoft.Web/staticSites/userProvidedFunctionApps
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Web/certificates
    reason: >-
      The service may reject or ignore a change to other content, another Key Vault secret or another plan. If it does,
      the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/app_service_certificate.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.keyVaultId
      - properties.keyVaultSecretName
      - properties.pfxBlob
      - properties.serverFarmId

  - resource: Microsoft.Web/certificates
    reason: The PFX holds the private key. A GET leaves out its password and the plan.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_ssl.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.pfxBlob
    notReturned:
      - properties.password
      - properties.serverFarmId

  - resource: Microsoft.Web/connections
    reason: >-
      The service may reject or ignore a change to another managed API. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/api_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.api.id

  - resource: Microsoft.Web/connections
    versions: "2016-06-01"
    reason: Connectors take numbers, booleans and objects, such as a gateway, as well as strings.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/21096
      - https://github.com/pulumi/pulumi-azure-native/issues/4006
    evidence: provider
    checked: 2026-12-26
    schema:
      properties.parameterValues{}: {type: any}
      properties.nonSecretParameterValues{}: {type: any}

  - resource: Microsoft.Web/connections
    versions: "2016-06-01"
    reason: >-
      A connection's parameters hold its credentials, so a GET may leave them out. It lists the others in a property of
      their own.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2016-06-01/logicAppsManagementClient.json#L1891
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.parameterValues

  - resource: Microsoft.Web/hostingEnvironments
    reason: >-
      An update does not move an App Service Environment to another network or subnet. Use the changeVirtualNetwork
      action where the environment supports it, or migrate the apps to a new one.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/007da0a054ca788b963cbab95e35e36e73b3bb02/articles/app-service/environment/creation.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/AppServiceEnvironments.json#L443
    evidence: statement
    refuse:
      - properties.virtualNetwork.id
      - {path: properties.virtualNetwork.subnet, when: valueChanges}

  - resource: Microsoft.Web/hostingEnvironments
    reason: Dedicated hosts and the kind of virtual IP are chosen when the environment is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/007da0a054ca788b963cbab95e35e36e73b3bb02/articles/app-service/environment/creation.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/03dfd05bf7199fec30e7cb38aaf0f9d4507b8543/website/docs/r/app_service_environment_v3.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7346
    evidence: statement
    refuse:
      - {path: properties.dedicatedHostCount, when: valueChanges}
      - {path: properties.internalLoadBalancingMode, when: valueChanges}

  - resource: Microsoft.Web/hostingEnvironments
    reason: >-
      Switching zone redundancy starts an upgrade of 12 to 24 hours, and an environment with only one zone cannot have
      it.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/07f7689e6ef7e27352edc41555f51d0bd2376fb4/articles/app-service/environment/configure-zone-redundancy-environment.md
    evidence: statement
    checked: 2026-12-26
    warn:
      - properties.zoneRedundant

  - resource: Microsoft.Web/hostingEnvironments
    reason: The inbound address can be set only when the environment is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/CommonDefinitions.json#L482
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.networkingConfiguration.properties.inboundIpAddressOverride, when: valueChanges}

  - resource: Microsoft.Web/hostingEnvironments
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/app_service_environment_v3.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 6h, update: 6h, delete: 6h}

  - resource: Microsoft.Web/hostingEnvironments/configurations
    name: networking
    reason: >-
      An environment's network settings cannot be deleted. Putting back those found before can allow FTP, remote
      debugging or new private endpoints again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/AppServiceEnvironments.json#L650
    evidence: spec
    delete:
      restore: {optIn: reset}

  - resource: [Microsoft.Web/hostingEnvironments/multiRolePools, Microsoft.Web/hostingEnvironments/workerPools]
    reason: The pools come with the environment. They can be read and resized but not removed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/AppServiceEnvironments.json#L954
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/AppServiceEnvironments.json#L2169
    evidence: spec
    delete: restore

  - resource: [Microsoft.Web/publishingUsers, Microsoft.Web/publishingCredentials]
    reason: >-
      No operation removes a user's deployment credentials, and the earlier password cannot be read. The credentials
      stay valid.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/ResourceProvider.json#L18
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2015-08-01/service.json#L1827
    evidence: spec
    delete: skip

  - resource: Microsoft.Web/serverfarms
    reason: A plan's operating system cannot change.
    links:
      - https://github.com/cloud-custodian/cloud-custodian/issues/4556
      - https://github.com/Azure/bicep/issues/2377
    evidence: error
    checked: 2027-01-02
    forceNew:
      - {path: properties.reserved, when: valueChanges}
      - {path: properties.reserved, to: true}

  - resource: Microsoft.Web/serverfarms
    reason: >-
      Nothing moves to or from Flex Consumption in place. Create a new plan and a new function app, and deploy the code
      again.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/31348
      - https://github.com/MicrosoftDocs/azure-docs/blob/023881da947467c83c5a49299588e9221bf505e6/articles/azure-functions/flex-consumption-plan.md
    evidence: statement
    checked: 2026-12-29
    refuse:
      - {path: sku.name, when: valueChanges, from: FC1}
      - {path: sku.name, when: valueChanges, to: FC1}
      - {path: sku.tier, when: valueChanges, from: FlexConsumption}
      - {path: sku.tier, when: valueChanges, to: FlexConsumption}

  - resource: Microsoft.Web/serverfarms
    reason: >-
      Zone redundancy can be switched off on an existing plan, and on where the plan has two or more workers and enough
      zones.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/29810
    evidence: provider
    updatable:
      - properties.zoneRedundant

  - resource: Microsoft.Web/serverfarms
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/service_plan.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.Web/serverfarms
    reason: A Free plan has no instances of its own, and reads back with a capacity of 0.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_functionapp_create_with_vnet_wrong_sku.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - {path: sku.capacity, if: {sku.name: F1}}

  - resource: Microsoft.Web/serverfarms
    reason: Like a Free plan, a Shared or Consumption plan has no instances of its own to count.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_functionapp_create_with_vnet_wrong_sku.yaml
    evidence: inference
    checked: 2026-12-26
    masked:
      - {path: sku.capacity, if: {sku.name: [D1, Y1, FC1]}}

  - resource: Microsoft.Web/serverfarms
    reason: This is the old name of hyperV, and the service answers with the same value for both.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_container_webapp_long_server_url.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - {path: properties.isXenon, if: {properties.isXenon: false, properties.hyperV: true}}

  - resource: Microsoft.Web/serverfarms
    reason: The tier, size and family follow from the SKU's name.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_auto_delete_plan.yaml
    evidence: recording
    checked: 2027-01-02
    derived:
      - sku.tier
      - sku.size
      - sku.family

  - resource: Microsoft.Web/serverfarms
    reason: >-
      A plan's operating system cannot change, and a plan that has apps cannot be deleted. Create a plan under another
      name, and new apps on it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18315
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13377
    evidence: error
    checked: 2027-01-02
    refuse:
      - {path: properties.reserved, if: {properties.numberOfSites: {not: [null, 0]}}}

  - resource: Microsoft.Web/serverfarms
    reason: >-
      The service may not move a plan between Consumption and Elastic Premium. Create a new plan, and move the function
      apps to it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18135
      - https://github.com/Azure/azure-cli/issues/15252
    evidence: provider
    checked: 2027-01-02
    warn:
      - {path: sku.name, from: Y1, to: [EP1, EP2, EP3]}
      - {path: sku.name, from: [EP1, EP2, EP3], to: Y1}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: >-
      A web app cannot become a function app, nor the reverse. The service accepts the request and keeps the old kind.
      Create another app and deploy to it.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/2394
      - https://github.com/pulumi/pulumi-azure-native/pull/3352
    evidence: provider
    refuse:
      - path: kind
        from: [app, api, "app,linux", "app,linux,container", "app,container,windows"]
        to: [functionapp, "functionapp,linux", "functionapp,linux,container", "functionapp,workflowapp"]
      - path: kind
        from: [functionapp, "functionapp,linux", "functionapp,linux,container", "functionapp,workflowapp"]
        to: [app, api, "app,linux", "app,linux,container", "app,container,windows"]

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: >-
      A Windows app cannot move to a Linux plan, and the service does not apply a new kind to an existing app. Create
      another app and deploy to it.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/104117
      - https://github.com/pulumi/pulumi-azure-native/pull/3352
    evidence: provider
    refuse:
      - path: kind
        from: [app, functionapp]
        to: ["app,linux", "app,linux,container", "functionapp,linux", "functionapp,linux,container"]

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    versions: ">=2016-08-01"
    reason: An existing app can join, change and leave virtual networks.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/17584
      - https://github.com/pulumi/pulumi-azure-native/issues/4231
    evidence: provider
    updatable:
      - properties.siteConfig.vnetName

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    versions: ">=2016-08-01"
    reason: HTTP/2 is off unless asked for, and function apps on Container Apps reject any .NET Framework version.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/3074
      - https://github.com/Azure/PSRule.Rules.Azure/issues/538
    evidence: error
    defaults:
      drop:
        - properties.siteConfig.http20Enabled
        - properties.siteConfig.netFrameworkVersion

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    versions: ">=2016-08-01"
    reason: >-
      An app on a Linux plan reads back as reserved although it never said so, and filling in false would replace it.
    links:
      - https://github.com/pulumi/pulumi-azure-nextgen/issues/242
    evidence: provider
    defaults:
      drop:
        - properties.reserved

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: Auto swap stays on when its slot name is left out. An empty name switches it off.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/4204
    evidence: provider
    onRemove:
      properties.siteConfig.autoSwapSlotName: ""

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: >-
      Access restrictions stay in force when their list is left out, so an empty list is sent. That opens the app to
      every address, unless its default action is Deny.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18664
    evidence: provider
    onRemove:
      properties.siteConfig.ipSecurityRestrictions: []
      properties.siteConfig.scmIpSecurityRestrictions: []

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: App Service reads a missing site setting as no change. An empty string clears it.
    links:
      - https://github.com/projectkudu/kudu/issues/3045
    evidence: provider
    onRemove:
      properties.siteConfig.appCommandLine: ""
      properties.siteConfig.healthCheckPath: ""

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: The scope of the default host name applies when the app is created. A new app would get another host name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/CommonDefinitions.json#L3145
    evidence: spec
    refuse:
      - {path: properties.autoGeneratedDomainNameLabelScope, when: valueChanges}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: Azure tags an app with links to the Application Insights resource that it uses.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/16569
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/29166
    evidence: provider
    checked: 2026-12-26
    adds:
      - {path: tags, item: "hidden-link:*"}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: A Linux function app that runs a container may read back without the word container in its kind.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_acr_create_function_app.yaml
      - https://github.com/pulumi/pulumi-azure-native/issues/4748
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: kind, aliases: [["functionapp,linux", "functionapp,linux,container"]]}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: Unless told otherwise, deleting the last app of a plan deletes the plan too, which is a resource of its own.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L252
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_functionapp_retain_plan.yaml
    evidence: statement
    checked: 2026-12-26
    parameters:
      - {operation: DELETE, query: {deleteEmptyServerFarm: false}}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: >-
      A GET of an app shows only a little of its site configuration. The rest is read from config/web, and the app
      settings, connection strings and metadata from their lists.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/24722c649e53a06bdd3b6370caf5aaa2d1cd398d/provider/pkg/resources/customresources/custom_webapp.go
      - https://github.com/pulumi/pulumi-azure-native/issues/3279
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1151
    evidence: provider
    checked: 2027-01-02
    reads:
      - {request: GET config/web, from: properties, into: properties.siteConfig}
      - request: POST config/appsettings/list
        from: properties
        into: properties.siteConfig.appSettings
        items: {name: key, value: value}
      - request: POST config/connectionstrings/list
        from: properties
        into: properties.siteConfig.connectionStrings
        items: {name: key, connectionString: value.value, type: value.type}
      - request: POST config/metadata/list
        from: properties
        into: properties.siteConfig.metadata
        items: {name: key, value: value}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    versions: ">=2016-08-01"
    reason: >-
      The plan decides whether an app runs on Linux. An app on a Linux plan reads back as reserved although it declared
      false.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_container_webapp_docker_image_name.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_linux_slot_container_settings_override.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - {path: properties.reserved, if: {properties.reserved: false}}

  - resource:
      - Microsoft.Web/sites
      - Microsoft.Web/sites/slots
    reason: App settings and connection strings often hold secrets.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_container_webapp_docker_image_name.yaml
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.siteConfig.appSettings[].value
      - properties.siteConfig.connectionStrings[].connectionString

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    versions: ">=2018-02-01"
    reason: >-
      The service ends each list of access restrictions with a rule of its own, which allows or denies all other
      traffic.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18664
    evidence: provider
    checked: 2026-12-26
    adds:
      - {path: properties.siteConfig.ipSecurityRestrictions, item: {priority: 2147483647}}
      - {path: properties.siteConfig.scmIpSecurityRestrictions, item: {priority: 2147483647}}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: A change to the app settings restarts the app.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00766527bd628336b0aa71d410f0b54b263dfef9/articles/app-service/configure-common.md
    evidence: statement
    checked: 2026-12-26
    warn:
      - properties.siteConfig.appSettings

  - resource: Microsoft.Web/sites
    versions: ">=2023-12-01"
    reason: >-
      The service may reject or ignore moving a Flex Consumption app to another plan. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/function_app_flex_consumption.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.serverFarmId
        when: valueChanges
        if: {properties.functionAppConfig.runtime.name: {not: [null]}}

  - resource:
      - Microsoft.Web/sites
      - Microsoft.Web/sites/slots
      - Microsoft.Web/serverfarms
    reason: >-
      The service turns a request away while another operation on the app or its plan is under way, and takes it later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Web_v1api20220301_CreationAndDeletion.yaml
      - https://github.com/microsoft/Partner-Smart-Office/issues/1
      - https://github.com/microsoft/vscode-azureappservice/issues/915
    evidence: error
    checked: 2027-01-02
    retry:
      - {code: Conflict, message: another operation is in progress}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    versions: ">=2018-02-01"
    reason: >-
      The plan decides whether an app runs in a Windows container. An app on such a plan reads back so although it
      declared false.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_container_webapp_long_server_url.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - {path: properties.hyperV, if: {properties.hyperV: false}}
      - {path: properties.isXenon, if: {properties.isXenon: false}}

  - resource:
      - Microsoft.Web/sites
      - Microsoft.Web/sites/slots
    reason: >-
      An app's own GET leaves out most of its site configuration. A missing value is drift only once config/web has
      been read, which alone shows the publishing user.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_acr_create_function_app.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_functionapp_windows_runtime_java.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - {path: properties.siteConfig, if: {properties.siteConfig.publishingUsername: null}}

  - resource: Microsoft.Web/sites
    reason: The answer to the request that creates a web app shows false or an empty string here, whatever was set.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_auto_delete_plan.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_container_webapp_docker_image_name.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - {path: properties.siteConfig.alwaysOn, if: {properties.siteConfig.publishingUsername: null, properties.siteConfig.scmIpSecurityRestrictions: {not: [null]}}}
      - {path: properties.siteConfig.http20Enabled, if: {properties.siteConfig.publishingUsername: null, properties.siteConfig.scmIpSecurityRestrictions: {not: [null]}}}
      - {path: properties.siteConfig.linuxFxVersion, if: {properties.siteConfig.publishingUsername: null, properties.siteConfig.scmIpSecurityRestrictions: {not: [null]}}}

  - resource: Microsoft.Web/sites
    reason: The answer to the request that creates a web app shows false or an empty string here, whatever was set.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_auto_delete_plan.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_container_webapp_docker_image_name.yaml
    evidence: inference
    checked: 2026-12-26
    masked:
      - {path: properties.siteConfig.acrUseManagedIdentityCreds, if: {properties.siteConfig.publishingUsername: null, properties.siteConfig.scmIpSecurityRestrictions: {not: [null]}}}

  - resource: Microsoft.Web/sites/slots
    reason: The answer to the request that creates a web app shows false or an empty string here, whatever was set.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_auto_delete_plan.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_container_webapp_docker_image_name.yaml
    evidence: inference
    checked: 2026-12-26
    masked:
      - {path: properties.siteConfig.acrUseManagedIdentityCreds, if: {properties.siteConfig.publishingUsername: null, properties.siteConfig.scmIpSecurityRestrictions: {not: [null]}}}
      - {path: properties.siteConfig.alwaysOn, if: {properties.siteConfig.publishingUsername: null, properties.siteConfig.scmIpSecurityRestrictions: {not: [null]}}}
      - {path: properties.siteConfig.http20Enabled, if: {properties.siteConfig.publishingUsername: null, properties.siteConfig.scmIpSecurityRestrictions: {not: [null]}}}
      - {path: properties.siteConfig.linuxFxVersion, if: {properties.siteConfig.publishingUsername: null, properties.siteConfig.scmIpSecurityRestrictions: {not: [null]}}}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: >-
      The service lists the app's default host names by itself, and leaves out the flag that asks it to update a
      binding.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_ssl.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.hostNameSslStates[].toUpdate
    adds:
      - {path: properties.hostNameSslStates, item: {name: "*.azurewebsites.net"}}

  - resource: [Microsoft.Web/sites, Microsoft.Web/sites/slots]
    reason: The service writes a whole number of gibibytes without a fraction.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_functionapp_workloadprofiles.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - path: properties.resourceConfig.memory
        aliases: [[1Gi, 1.0Gi], [2Gi, 2.0Gi], [3Gi, 3.0Gi], [4Gi, 4.0Gi]]

  - resource: [Microsoft.Web/sites/backups, Microsoft.Web/sites/slots/backups]
    name: discover
    reason: The PUT only inspects a backup in storage, so there is nothing to undo.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2016-08-01/WebApps.json#L440
    evidence: spec
    delete: skip

  - resource:
      - Microsoft.Web/sites/basicPublishingCredentialsPolicies
      - Microsoft.Web/sites/slots/basicPublishingCredentialsPolicies
    reason: >-
      The policy belongs to the app and cannot be deleted. Putting back the one found before can turn basic
      authentication on again.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/2537
      - https://github.com/pulumi/pulumi-azure-native/pull/3508
    evidence: provider
    delete:
      restore: {optIn: reset}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: ">2015-08-01"
    name: appsettings
    reason: >-
      App settings cannot be deleted as a whole. A reset removes all of them, also those that others added, and restarts
      the app.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1095
    evidence: spec
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {}}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: appsettings
    reason: A change to the app settings restarts the app.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00766527bd628336b0aa71d410f0b54b263dfef9/articles/app-service/configure-common.md
    evidence: statement
    checked: 2026-12-26
    warn:
      - properties

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: appsettings
    reason: App settings often hold secrets. They have no GET, and are read by a POST.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1158
    evidence: spec
    checked: 2026-12-26
    secret:
      - properties{}
    reads:
      - {request: POST list}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: ">=2016-08-01"
    name: authsettings
    reason: >-
      The authentication settings cannot be deleted. A reset switches authentication off, and the app then answers
      anybody, with no sign-in.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/947
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {enabled: false}}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: "2015-08-01"
    name: authsettings
    reason: >-
      The authentication settings cannot be deleted. A reset switches authentication off, and the app then answers
      anybody, with no sign-in.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/947
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2015-08-01/service.json#L11976
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {enabled: false}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: authsettings
    reason: The authentication settings have no GET, and are read by a POST.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1261
    evidence: spec
    checked: 2026-12-26
    reads:
      - {request: POST list}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: ">=2020-12-01"
    name: authsettingsV2
    reason: >-
      The authentication settings cannot be deleted. A reset switches authentication off, and the app then answers
      anybody, with no sign-in.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/4373
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {platform: {enabled: false}}}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: authsettingsV2
    reason: The whole of the authentication settings is read from their list operation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1409
    evidence: spec
    checked: 2026-12-26
    reads:
      - {request: GET list}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: azurestorageaccounts
    reason: >-
      Storage mounts cannot be deleted as a whole. A reset unmounts all of them, also those that others added. The files
      stay in their accounts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1449
    evidence: spec
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {}}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: azurestorageaccounts
    reason: The storage mounts have no GET, and are read by a POST.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1512
    evidence: spec
    checked: 2026-12-26
    reads:
      - {request: POST list}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: backup
    reason: The backup settings have no GET, and are read by a POST. Their storage URL carries a signature.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1642
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L24761
    evidence: spec
    checked: 2026-12-26
    secret:
      - properties.storageAccountUrl
    reads:
      - {request: POST list}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: ">2015-08-01"
    name: connectionstrings
    reason: Connection strings cannot be deleted as a whole. A reset removes all of them, also those that others added.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1874
    evidence: spec
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {}}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: connectionstrings
    reason: Connection strings hold secrets. They have no GET, and are read by a POST.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1932
    evidence: spec
    checked: 2026-12-26
    secret:
      - properties{}.value
    reads:
      - {request: POST list}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: ">2015-08-01"
    name: logs
    reason: The log settings cannot be deleted. A reset switches every kind of log off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1967
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body:
          properties:
            applicationLogs: {fileSystem: {level: "Off"}}
            httpLogs: {fileSystem: {enabled: false}, azureBlobStorage: {enabled: false}}
            detailedErrorMessages: {enabled: false}
            failedRequestsTracing: {enabled: false}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: "2015-08-01"
    name: logs
    reason: The log settings cannot be deleted. A reset switches every kind of log off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1967
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body:
          properties:
            applicationLogs: {fileSystem: {level: "Off"}}
            httpLogs: {fileSystem: {enabled: false}, azureBlobStorage: {enabled: false}}
            detailedErrorMessages: {enabled: false}
            failedRequestsTracing: {enabled: false}
        fromLive: {location: location}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: logs
    reason: Each storage URL carries a shared access signature.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L24484
    evidence: statement
    checked: 2026-12-26
    secret:
      - properties.applicationLogs.azureBlobStorage.sasUrl
      - properties.applicationLogs.azureTableStorage.sasUrl
      - properties.httpLogs.azureBlobStorage.sasUrl

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: ">2015-08-01"
    name: metadata
    reason: The metadata cannot be deleted as a whole. A reset removes all of it, also what others added.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L2058
    evidence: spec
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {}}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: metadata
    reason: The metadata has no GET, and is read by a POST.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L2116
    evidence: spec
    checked: 2026-12-26
    reads:
      - {request: POST list}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: pushsettings
    reason: The push settings belong to the app and cannot be removed, only switched off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L2194
    evidence: inference
    delete:
      reset:
        verb: PUT
        body: {properties: {isPushEnabled: false}}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: pushsettings
    reason: The push settings have no GET, and are read by a POST.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L2252
    evidence: spec
    checked: 2026-12-26
    reads:
      - {request: POST list}

  - resource: Microsoft.Web/sites/config
    versions: ">2015-08-01, <2018-02-01"
    name: slotConfigNames
    reason: >-
      The lists of settings that stay with a slot cannot be deleted. A reset empties them, and the next swap then
      carries every setting to the other slot.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {appSettingNames: [], connectionStringNames: []}}

  - resource: Microsoft.Web/sites/config
    versions: "2015-08-01"
    name: slotConfigNames
    reason: >-
      The lists of settings that stay with a slot cannot be deleted. A reset empties them, and the next swap then
      carries every setting to the other slot.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {appSettingNames: [], connectionStringNames: []}}
        fromLive: {location: location}

  - resource: Microsoft.Web/sites/config
    versions: ">=2018-02-01"
    name: slotConfigNames
    reason: >-
      The lists of settings that stay with a slot cannot be deleted. A reset empties them, and the next swap then
      carries every setting to the other slot.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {appSettingNames: [], azureStorageConfigNames: [], connectionStringNames: []}}

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: ">=2016-08-01"
    name: web
    reason: An existing app can join, change and leave virtual networks.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/17584
      - https://github.com/pulumi/pulumi-azure-native/issues/4231
    evidence: provider
    updatable:
      - properties.vnetName

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: ">=2016-08-01"
    name: web
    reason: HTTP/2 is off unless asked for, and function apps on Container Apps reject any .NET Framework version.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/3074
      - https://github.com/Azure/PSRule.Rules.Azure/issues/538
    evidence: error
    defaults:
      drop:
        - properties.http20Enabled
        - properties.netFrameworkVersion

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: web
    reason: >-
      Access restrictions stay in force when their list is left out, so an empty list is sent. That opens the app to
      every address, unless its default action is Deny.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18664
    evidence: provider
    onRemove:
      properties.ipSecurityRestrictions: []
      properties.scmIpSecurityRestrictions: []

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: web
    reason: App Service reads a missing site setting as no change. An empty string clears it.
    links:
      - https://github.com/projectkudu/kudu/issues/3045
      - https://github.com/pulumi/pulumi-azure-native/issues/4204
    evidence: provider
    onRemove:
      properties.appCommandLine: ""
      properties.autoSwapSlotName: ""
      properties.healthCheckPath: ""

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    name: web
    reason: >-
      An app's site configuration cannot be deleted. Putting back the one found before undoes every change since, which
      can lift access restrictions or allow an older TLS version.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L2378
    evidence: spec
    delete:
      restore: {optIn: reset}

  - resource:
      - Microsoft.Web/sites/config
      - Microsoft.Web/sites/slots/config
    name: web
    reason: App settings and connection strings often hold secrets. A GET leaves them out, as it does the metadata.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_container_webapp_docker_image_name.yaml
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.appSettings[].value
      - properties.connectionStrings[].connectionString
    notReturned:
      - properties.appSettings
      - properties.connectionStrings
      - properties.metadata

  - resource: [Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
    versions: ">=2018-02-01"
    name: web
    reason: >-
      The service ends each list of access restrictions with a rule of its own, which allows or denies all other
      traffic.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/18664
    evidence: provider
    checked: 2026-12-26
    adds:
      - {path: properties.ipSecurityRestrictions, item: {priority: 2147483647}}
      - {path: properties.scmIpSecurityRestrictions, item: {priority: 2147483647}}

  - resource:
      - Microsoft.Web/sites/config
      - Microsoft.Web/sites/slots/config
    name: web
    reason: Default documents are tried in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/CommonDefinitions.json#L3192
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.defaultDocuments, as: ordered}

  - resource:
      - Microsoft.Web/sites/config
      - Microsoft.Web/sites/slots/config
    name: web
    reason: >-
      Unless it is declared, the action for traffic that no rule matches follows from the rules: Allow without any, and
      Deny with some.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_update_site_configs_persists_ip_restrictions.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_config.yaml
    evidence: recording
    checked: 2027-01-02
    derived:
      - properties.ipSecurityRestrictionsDefaultAction
      - properties.scmIpSecurityRestrictionsDefaultAction

  - resource:
      - Microsoft.Web/sites/config
      - Microsoft.Web/sites/slots/config
    name: web
    reason: >-
      A GET of the site configuration lacks the app settings, connection strings and metadata, which are read from their
      lists.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/3279
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L1151
    evidence: spec
    checked: 2027-01-02
    reads:
      - request: POST ../appsettings/list
        from: properties
        into: properties.appSettings
        items: {name: key, value: value}
      - request: POST ../connectionstrings/list
        from: properties
        into: properties.connectionStrings
        items: {name: key, connectionString: value.value, type: value.type}
      - request: POST ../metadata/list
        from: properties
        into: properties.metadata
        items: {name: key, value: value}

  - resource:
      - Microsoft.Web/sites/config
      - Microsoft.Web/sites/slots/config
    name: web
    reason: App Service reads a setting that a PUT leaves out as no change.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_ssl.yaml
    evidence: inference
    checked: 2027-01-02
    merges: true

  - resource:
      - Microsoft.Web/sites/config
      - Microsoft.Web/sites/slots/config
    name: web
    reason: >-
      The service fills these lists for every app, which serves nothing without its root application or default
      documents.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_config.yaml
    evidence: inference
    checked: 2027-01-02
    onRemove:
      properties.defaultDocuments: null
      properties.virtualApplications: null

  - resource:
      - Microsoft.Web/sites/config
      - Microsoft.Web/sites/slots/config
    name: web
    reason: The service makes the publishing user's name from that of the app or slot, whatever it is sent.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_slot.yaml
      - https://github.com/Azure/azure-libraries-for-net/blob/7d85e294e4e7280c3f74b1c41438e2f20bce2052/Tests/Fluent.Tests/SessionRecords/Fluent.Tests.WebApp.FunctionDeploymentSlots/CanCRUDSwapSlots.json
    evidence: recording
    checked: 2027-01-02
    masked:
      - properties.publishingUsername

  - resource:
      - Microsoft.Web/sites/extensions
      - Microsoft.Web/sites/slots/extensions
      - Microsoft.Web/sites/instances/extensions
      - Microsoft.Web/sites/slots/instances/extensions
    reason: The PUT runs a deployment, and no operation takes one back. The deployed files stay.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L3668
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L5436
    evidence: spec
    delete: skip

  - resource: Microsoft.Web/sites/functions
    reason: The service may reject or ignore a change to other files. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/function_app_function.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.files

  - resource: [Microsoft.Web/sites/functions/keys, Microsoft.Web/sites/slots/functions/keys]
    reason: The value is the key that calls the function.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L26555
    evidence: statement
    checked: 2026-12-26
    secret:
      - value

  - resource: [Microsoft.Web/sites/hostNameBindings, Microsoft.Web/sites/slots/hostNameBindings]
    versions: ">=2016-08-01"
    reason: The certificate of an existing binding can be set or cleared, and the host name stays online.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/231248de2ba7ddd9c6e79d5509fecc6d408b99b8/internal/services/web/app_service_certificate_binding_resource.go
      - https://github.com/pulumi/pulumi-azure-native/issues/578
    evidence: provider
    updatable:
      - properties.sslState
      - properties.thumbprint

  - resource: [Microsoft.Web/sites/hostNameBindings, Microsoft.Web/sites/slots/hostNameBindings]
    reason: Concurrent writes to the bindings of one app fail with a conflict.
    links:
      - https://github.com/pulumi/pulumi-azure/issues/751
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/231248de2ba7ddd9c6e79d5509fecc6d408b99b8/internal/services/web/app_service_certificate_binding_resource.go
    evidence: error
    lock: parent

  - resource:
      - Microsoft.Web/sites/hostNameBindings
      - Microsoft.Web/sites/slots/hostNameBindings
    reason: The service leaves the domain out of its answers.
    links:
      - https://github.com/Azure/azure-libraries-for-net/blob/7d85e294e4e7280c3f74b1c41438e2f20bce2052/Tests/Samples.Tests/SessionRecords/Samples.Tests.TrafficManager/ManageTrafficManagerTest.json
    evidence: recording
    checked: 2027-01-02
    notReturned:
      - properties.domainId

  - resource:
      - Microsoft.Web/sites/hybridConnectionNamespaces/relays
      - Microsoft.Web/sites/slots/hybridConnectionNamespaces/relays
    reason: The relay's key is a secret, and reads back empty.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_hybridconnectionE2E.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.sendKeyValue
    masked:
      - properties.sendKeyValue

  - resource: Microsoft.Web/sites/hybridConnectionNamespaces/relays
    reason: The service may reject or ignore a change to another relay. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/web_app_hybrid_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.relayArmUri

  - resource: [Microsoft.Web/sites/networkConfig, Microsoft.Web/sites/slots/networkConfig]
    reason: A GET finds the network configuration as soon as the app exists.
    links:
      - https://github.com/pulumi/pulumi-azure-nextgen/issues/94
      - https://github.com/pulumi/pulumi-azure-native/issues/866
    evidence: provider
    checked: 2026-12-26
    alwaysExists: true

  - resource: [Microsoft.Web/sites/privateAccess, Microsoft.Web/sites/slots/privateAccess]
    reason: Private site access cannot be deleted. A reset switches it off and empties its list of networks.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L7408
    evidence: inference
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {enabled: false, virtualNetworks: []}}

  - resource: Microsoft.Web/sites/publicCertificates
    reason: The service accepts another certificate under the same name, and leaves the old one in place.
    links:
      - https://github.com/Azure/arm-template-whatif/issues/209
      - https://github.com/Azure/azure-quickstart-templates/issues/8056
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/app_service_public_certificate.html.markdown
    evidence: error
    checked: 2026-12-26
    forceNew:
      - properties.blob

  - resource: Microsoft.Web/sites/slots/publicCertificates
    reason: >-
      On an app, a PUT with another certificate succeeds and leaves the old one in place. A slot takes the same body, so
      it may do the same.
    links:
      - https://github.com/Azure/arm-template-whatif/issues/209
    evidence: inference
    checked: 2026-12-29
    warn:
      - properties.blob

  - resource: Microsoft.Web/sites/publicCertificates
    reason: >-
      The service may reject or ignore a change to another certificate store. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/app_service_public_certificate.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.publicCertificateLocation

  - resource: [Microsoft.Web/sites/sourcecontrols, Microsoft.Web/sites/slots/sourcecontrols]
    versions: "2015-08-01"
    reason: The repository and branch are fixed until the deployment source is disconnected.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L29396
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.branch
      - properties.repoUrl

  - resource: [Microsoft.Web/sites/sourcecontrols, Microsoft.Web/sites/slots/sourcecontrols]
    reason: A GET finds the deployment source as soon as the app exists.
    links:
      - https://github.com/pulumi/pulumi-azure-nextgen/issues/79
      - https://github.com/pulumi/pulumi-azure-native/issues/3787
    evidence: provider
    checked: 2026-12-26
    alwaysExists: true

  - resource: [Microsoft.Web/sites/sourcecontrols, Microsoft.Web/sites/slots/sourcecontrols]
    reason: >-
      The service may reject or ignore a change to other GitHub Actions settings. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/app_service_source_control.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/app_service_source_control_slot.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.gitHubActionConfiguration

  - resource:
      - Microsoft.Web/sites/virtualNetworkConnections/gateways
      - Microsoft.Web/sites/slots/virtualNetworkConnections/gateways
      - Microsoft.Web/serverfarms/virtualNetworkConnections/gateways
    reason: No operation takes a gateway off a virtual network connection. It stays until the connection is deleted.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/WebApps.json#L21871
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/AppServicePlans.json#L982
    evidence: spec
    delete: skip

  - resource: Microsoft.Web/sourcecontrols
    versions: ">2015-08-01"
    reason: The entry for a source control provider cannot be removed. Empty tokens disconnect it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/084c24059ee36b664a7105fe9dc242a91d8cf283/internal/services/appservice/source_control_token_resource.go
    evidence: provider
    delete:
      reset:
        verb: PUT
        body: {properties: {token: "", tokenSecret: ""}}

  - resource: Microsoft.Web/sourcecontrols
    versions: "2015-08-01"
    reason: The entry for a source control provider cannot be removed. Empty tokens disconnect it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/084c24059ee36b664a7105fe9dc242a91d8cf283/internal/services/appservice/source_control_token_resource.go
    evidence: provider
    delete:
      reset:
        verb: PUT
        body: {properties: {token: "", tokenSecret: ""}}
        fromLive: {location: location}

  - resource: Microsoft.Web/staticSites
    reason: The tier and the identity of an existing site change in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/084c24059ee36b664a7105fe9dc242a91d8cf283/internal/services/appservice/static_web_app_resource.go
    evidence: provider
    updatable:
      - identity
      - sku

  - resource: Microsoft.Web/staticSites
    reason: >-
      The service takes another repository only after the site is detached from its current one. Run its detach action
      first.
    links:
      - https://github.com/johnnyreilly/blog.johnnyreilly.com/issues/131
      - https://github.com/MicrosoftDocs/azure-docs/issues/75398
    evidence: error
    refuse:
      - {path: properties.repositoryUrl, when: valueChanges}

  - resource: Microsoft.Web/staticSites
    reason: A GET leaves out the build settings, which go into the workflow with the repository token.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_staticapp_appsettings.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.buildProperties

  - resource: Microsoft.Web/staticSites
    reason: An identity stays when it is left out, and then keeps the site from moving to the Free tier.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/18253
    evidence: error
    checked: 2027-01-02
    onRemove:
      identity: {type: None}

  - resource: Microsoft.Web/staticSites/basicAuth
    reason: >-
      Password protection cannot be deleted. A reset lifts it from every environment, and the site is then open to
      anybody.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/084c24059ee36b664a7105fe9dc242a91d8cf283/internal/services/appservice/static_web_app_resource.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {applicableEnvironmentsMode: SpecifiedEnvironments, environments: []}}

  - resource: [Microsoft.Web/staticSites/config, Microsoft.Web/staticSites/builds/config]
    reason: The settings cannot be deleted as a whole. A reset removes all of them, also those that others added.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/StaticSites.json#L1702
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/084c24059ee36b664a7105fe9dc242a91d8cf283/internal/services/appservice/static_web_app_resource.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/StaticSites.json#L711
    evidence: provider
    delete:
      reset:
        optIn: reset
        verb: PUT
        body: {properties: {}}

  - resource: [Microsoft.Web/staticSites/config, Microsoft.Web/staticSites/builds/config]
    reason: App settings often hold secrets.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/StaticSites.json#L1709
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties{}

  - resource: [Microsoft.Web/staticSites/config, Microsoft.Web/staticSites/builds/config]
    versions: ">=2020-12-01"
    name: appsettings
    reason: The app settings have no GET, and are read by a POST.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/StaticSites.json#L2752
    evidence: spec
    checked: 2026-12-26
    reads:
      - {request: POST ../../listAppSettings}

  - resource: [Microsoft.Web/staticSites/config, Microsoft.Web/staticSites/builds/config]
    name: functionappsettings
    reason: The function app settings have no GET, and are read by a POST.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/StaticSites.json#L2846
    evidence: spec
    checked: 2026-12-26
    reads:
      - {request: POST ../../listFunctionAppSettings}

  - resource: Microsoft.Web/staticSites/customDomains
    reason: >-
      The service may reject or ignore a change to another way of validating the domain. If it does, the change takes a
      new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/static_web_app_custom_domain.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.validationMethod

  - resource: Microsoft.Web/staticSites/userProvidedFunctionApps
    reason: >-
      The service may reject or ignore a change to another function app. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/static_web_app_function_app_registration.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.functionAppResourceId

  - resource:
      - Microsoft.Web/sites
      - Microsoft.Web/sites/slots
    reason: A GET of the site configuration can show REDACTED in place of the publishing user's name.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/07974011feb65b56462465dcb8a0351fbaafc75e/provider/pkg/resources/customresources/custom_webapp.go
    evidence: provider
    checked: 2026-12-26
    masked:
      - properties.siteConfig.publishingUsername

  - resource:
      - Microsoft.Web/sites
      - Microsoft.Web/sites/slots
    reason: Default documents and DNS servers are tried in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/CommonDefinitions.json#L3192
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.Web/stable/2024-04-01/CommonDefinitions.json#L3883
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.siteConfig.defaultDocuments, as: ordered}
      - {path: properties.dnsConfiguration.dnsServers, as: ordered}

  - resource:
      - Microsoft.Web/sites
      - Microsoft.Web/sites/slots
    reason: >-
      Unless it is declared, the action for traffic that no rule matches follows from the rules: Allow without any, and
      Deny with some.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_update_site_configs_persists_ip_restrictions.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_config.yaml
    evidence: inference
    checked: 2027-01-02
    derived:
      - properties.siteConfig.ipSecurityRestrictionsDefaultAction
      - properties.siteConfig.scmIpSecurityRestrictionsDefaultAction

  - resource:
      - Microsoft.Web/sites
      - Microsoft.Web/sites/slots
    reason: App Service reads a setting that a PUT leaves out as no change.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_ssl.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_ssl_specify_hostname.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_functionapp_remove_identity.yaml
    evidence: recording
    checked: 2027-01-02
    merges: true

  - resource:
      - Microsoft.Web/sites
      - Microsoft.Web/sites/slots
    reason: >-
      The service fills these lists for every app, which serves nothing without its root application or default
      documents.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appservice/tests/latest/recordings/test_webapp_config.yaml
    evidence: inference
    checked: 2027-01-02
    onRemove:
      properties.hostNameSslStates: null
      properties.siteConfig.defaultDocuments: null
      properties.siteConfig.virtualApplications: null
