# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.OperationsManagement/ManagementAssociations
      - Microsoft.OperationsManagement/ManagementConfigurations
      - Microsoft.OperationsManagement/solutions
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.OperationsManagement/solutions
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the solution.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/log_analytics_solution.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.workspaceResourceId
      - plan.name
      - plan.publisher
      - plan.product
      - plan.promotionCode

  - resource: Microsoft.OperationsManagement/solutions
    reason: The service names the plan after the solution, whatever name it was sent.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/log-analytics-solution/azext_log_analytics_solution/tests/latest/recordings/test_log_analytics_solution.yaml
    evidence: recording
    checked: 2026-12-26
    masked: [plan.name]
