# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Maintenance/configurationAssignments
      - Microsoft.Maintenance/maintenanceConfigurations
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Maintenance/applyUpdates
    reason: This starts the pending maintenance of a resource, and applied updates cannot be taken back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/maintenance/resource-manager/Microsoft.Maintenance/stable/2023-04-01/Maintenance.json#L365
    evidence: spec
    delete: skip

  - resource: Microsoft.Maintenance/configurationAssignments
    reason: >-
      Once an assignment exists, the service may not change its maintenance configuration. If it rejects or ignores the
      update, replace the assignment.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/maintenance_assignment_virtual_machine.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/maintenance_assignment_dynamic_scope.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.maintenanceConfigurationId
