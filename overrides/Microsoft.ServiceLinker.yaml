# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ServiceLinker/dryruns
      - Microsoft.ServiceLinker/linkers
      - Microsoft.ServiceLinker/locations/connectors
      - Microsoft.ServiceLinker/locations/dryruns
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ServiceLinker/linkers
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicelinker/resource-manager/Microsoft.ServiceLinker/stable/2024-04-01/servicelinker.json#L842
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/app_service_connection.html.markdown
    evidence: provider
    checked: 2026-12-29
    warn:
      - properties.targetService.id

  - resource: Microsoft.ServiceLinker/linkers
    reason: An existing connection changes its kind of authentication.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/serviceconnector/tests/latest/recordings/test_webapp_storagequeue_e2e.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.authInfo.authType
