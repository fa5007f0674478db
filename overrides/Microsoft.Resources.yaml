# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Resources/resourcegroups
      - Microsoft.Resources/subscriptions
    reason: It holds every resource that is in it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Resources/deploymentStacks
    reason: A stack holds the list of the resources that it manages, and can take them with it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Resources/templateSpecs
    reason: A template spec holds all its published versions.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Resources/deployments
      - Microsoft.Resources/deploymentScripts
      - Microsoft.Resources/tagNames
      - Microsoft.Resources/tagNames/tagValues
      - Microsoft.Resources/tags
      - Microsoft.Resources/templateSpecs/versions
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Resources/dataBoundaries
    reason: A tenant opts in to a data boundary once, and cannot leave it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2024-08-01/dataBoundaries.json#L74
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2024-08-01/dataBoundaries.json#L250
    evidence: spec
    delete: skip

  - resource: Microsoft.Resources/resourcegroups
    reason: The service rejects any change of a group's manager.
    links:
      - https://github.com/Azure/azure-sdk-for-go/issues/18885
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/33339
    evidence: error
    refuse:
      - managedBy

  - resource: Microsoft.Resources/deploymentScripts
    reason: A change runs the script again, with whatever effects that has.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2023-08-01/deploymentScripts.json#L604
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/resource_deployment_script_azure_cli.html.markdown
    evidence: spec
    checked: 2026-12-26
    warn:
      - properties.scriptContent
      - properties.primaryScriptUri
      - properties.supportingScriptUris
      - properties.arguments
      - properties.environmentVariables
      - properties.forceUpdateTag
      - properties.azCliVersion
      - properties.azPowerShellVersion
      - properties.containerSettings
      - properties.storageAccountSettings
      - properties.cleanupPreference
      - properties.retentionInterval
      - properties.timeout
      - identity

  - resource: Microsoft.Resources/deploymentScripts
    reason: Environment variables often hold secrets.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2023-08-01/deploymentScripts.json#L838
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.environmentVariables[].value

  - resource: Microsoft.Resources/deploymentScripts
    reason: These are ISO 8601 durations, so PT60M and PT1H are one value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2023-08-01/deploymentScripts.json#L608
    evidence: spec
    checked: 2026-12-26
    compare:
      - {path: properties.retentionInterval, as: duration}
      - {path: properties.timeout, as: duration}

  - resource: Microsoft.Resources/deployments
    reason: In Complete mode the deployment deletes every resource of the group that its template lacks.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2025-04-01/resources.json#L4693
    evidence: statement
    checked: 2026-12-26
    warn:
      - {path: properties.mode, to: Complete}

  - resource: Microsoft.Resources/deployments
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/management_group_template_deployment.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 3h, update: 3h, delete: 3h}

  - resource: Microsoft.Resources/deployments
    versions: ">2021-04-01"
    reason: Any parameter may be a secure one, whose value a GET leaves out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/monitor/tests/latest/recordings/test_monitor_autoscale_refined.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.parameters{}
    notReturned:
      - properties.parameters{}.value

  - resource:
      - Microsoft.Resources/deployments
      - Microsoft.Resources/deploymentStacks
    reason: The query string of a linked template can be a SAS token.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2025-04-01/resources.json#L4620
    evidence: statement
    checked: 2026-12-26
    secret:
      - properties.templateLink.queryString

  - resource: Microsoft.Resources/deployments
    versions: "<=2021-04-01"
    reason: Any parameter may be a secure one, whose value a GET leaves out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/monitor/tests/latest/recordings/test_monitor_autoscale_refined.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.parameters
    notReturned:
      - properties.parameters

  - resource: Microsoft.Resources/deployments
    reason: A GET also lists the parameters that took the template's defaults.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/servicefabric/tests/latest/recordings/test_application_related.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - properties.parameters

  - resource: Microsoft.Resources/deployments
    versions: "<=2019-08-01"
    reason: A GET leaves out the template, although these versions describe it.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/machinelearning/Microsoft.Azure.Management.MachineLearning/tests/SessionRecords/WebServiceTests/CreateAndUpdateOnGraphWebService.json
    evidence: recording
    checked: 2027-01-02
    notReturned:
      - properties.template

  - resource: Microsoft.Resources/tags
    reason: >-
      Every scope has a set of tags, and others may have set some of them. A write keeps those, and a delete removes
      only the declared ones.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/32bae0f13ae6bc8d5994080b068d82ae0a509454/provider/pkg/resources/customresources/custom_tagscope.go
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2025-04-01/resources.json#L4367
    evidence: provider
    checked: 2026-12-26
    alwaysExists: true
    preserve:
      - properties.tags
    adds:
      - {path: properties.tags}
    delete:
      request: PATCH .
      body: {operation: Delete}
      fromInputs: {properties.tags: properties.tags}
    deleteFails: true

  - resource: Microsoft.Resources/deploymentStacks
    versions: ">2022-08-01-preview"
    reason: Any parameter may be a secure one, whose value a GET leaves out.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2024-03-01/deploymentStacks.json#L1032
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.parameters{}
    notReturned:
      - properties.parameters{}.value

  - resource: Microsoft.Resources/deploymentStacks
    versions: "<=2022-08-01-preview"
    reason: Any parameter may be a secure one, whose value a GET leaves out.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/resources/resource-manager/Microsoft.Resources/stable/2024-03-01/deploymentStacks.json#L1032
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.parameters
    notReturned:
      - properties.parameters
