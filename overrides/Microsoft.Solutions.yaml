# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Solutions/applications
      - Microsoft.Solutions/appliances
    reason: It holds every resource in its managed resource group.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Solutions/applianceDefinitions
      - Microsoft.Solutions/applicationDefinitions
      - Microsoft.Solutions/jitRequests
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Solutions/applicationDefinitions
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/managed_application_definition.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.lockLevel

  - resource: Microsoft.Solutions/applicationDefinitions
    reason: The service stores the package and the templates as artifacts, and a GET leaves them out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/resource/tests/latest/recordings/test_managedappdef_inline.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.createUiDefinition
      - properties.mainTemplate

  - resource: Microsoft.Solutions/applicationDefinitions
    reason: >-
      A GET is expected to leave out the address of the package, as it does the templates that the service stores as
      artifacts.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/resource/tests/latest/recordings/test_managedappdef_inline.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.packageFileUri

  - resource: Microsoft.Solutions/applications
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/managed_application.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - kind
      - properties.managedResourceGroupId
      - plan.name
      - plan.product
      - plan.publisher
      - plan.version
      - plan.promotionCode
      - {path: identity.type, when: removed}

  - resource: Microsoft.Solutions/applications
    reason: Any parameter of the application's template may be a secure one.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/solutions/resource-manager/Microsoft.Solutions/stable/2021-07-01/managedapplications.json#L1644
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.parameters
