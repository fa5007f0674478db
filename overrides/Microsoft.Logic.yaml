# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Logic/workflows
    reason: A workflow holds its runs, finished or not, and the keys that sign its trigger URLs.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Logic/workflows/accessKeys
    reason: An access key has secrets that the service made.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Logic/integrationAccounts
    reason: An integration account holds its maps, schemas, agreements and control numbers.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Logic/integrationAccounts/agreements
      - Microsoft.Logic/integrationAccounts/sessions
    reason: It holds the state of the exchange with a partner, such as control numbers.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Logic/integrationServiceEnvironments
    reason: An environment holds the run history of its workflows, and has addresses that others allow.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Logic/integrationAccounts/assemblies
      - Microsoft.Logic/integrationAccounts/batchConfigurations
      - Microsoft.Logic/integrationAccounts/certificates
      - Microsoft.Logic/integrationAccounts/maps
      - Microsoft.Logic/integrationAccounts/partners
      - Microsoft.Logic/integrationAccounts/rosettanetprocessconfigurations
      - Microsoft.Logic/integrationAccounts/schemas
      - Microsoft.Logic/integrationServiceEnvironments/managedApis
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Logic/integrationAccounts
    reason: >-
      The service may not change an account's integration service environment after creation. If it rejects or ignores
      the update, replace the account.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/logic_app_integration_account.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.integrationServiceEnvironment.id

  - resource: [Microsoft.Logic/integrationAccounts/assemblies, Microsoft.Logic/integrationAccounts/schemas]
    reason: A GET links to the content instead of returning it, as it does for a map.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/logic/resource-manager/Microsoft.Logic/stable/2019-05-01/logic.json#L9515
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.content
      - properties.contentType

  - resource: Microsoft.Logic/integrationAccounts/batchConfigurations
    reason: >-
      The service may not change a batch configuration's group name after creation. If it rejects or ignores the update,
      replace the configuration.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/logic_app_integration_account_batch_configuration.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.batchGroupName

  - resource: Microsoft.Logic/integrationAccounts/maps
    reason: A GET links to the content instead of returning it.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/logic/azext_logic/tests/latest/recordings/test_integration_account_map.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.content
      - properties.contentType

  - resource: Microsoft.Logic/workflows
    reason: The service does not move a workflow into, out of or between integration service environments.
    links:
      - https://github.com/microsoft/vscode-azurelogicapps/issues/66
    evidence: error
    checked: 2026-12-26
    forceNew:
      - properties.integrationServiceEnvironment.id

  - resource: Microsoft.Logic/workflows
    reason: A GET leaves out the value of a secure parameter.
    links:
      - https://github.com/Azure/LogicAppsUX/issues/4404
    evidence: provider
    checked: 2026-12-26
    secret:
      - {path: "properties.parameters{}.value", if: {"properties.parameters{}.type": [SecureString, SecureObject]}}
    notReturned:
      - {path: "properties.parameters{}.value", if: {"properties.parameters{}.type": [SecureString, SecureObject]}}
