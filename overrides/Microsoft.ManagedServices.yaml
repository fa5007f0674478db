# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ManagedServices/registrationAssignments
      - Microsoft.ManagedServices/registrationDefinitions
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ManagedServices/registrationAssignments
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the assignment.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/lighthouse_assignment.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.registrationDefinitionId

  - resource: Microsoft.ManagedServices/registrationDefinitions
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the definition.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/lighthouse_definition.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.managedByTenantId
