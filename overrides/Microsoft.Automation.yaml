# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Automation/automationAccounts
    reason: An account holds its runbooks, credentials and job history.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Automation/automationAccounts/runbooks
    reason: A runbook holds the script that was uploaded or edited, and its draft.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Automation/automationAccounts/variables
    reason: A variable holds the value that runbooks last wrote to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Automation/automationAccounts/webhooks
    reason: A webhook has a secret URL that its callers rely on, and that cannot be read again.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Automation/automationAccounts/nodes
    reason: A node holds its machine's registration and reports.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Automation/automationAccounts/certificates
      - Microsoft.Automation/automationAccounts/configurations
      - Microsoft.Automation/automationAccounts/connections
      - Microsoft.Automation/automationAccounts/connectionTypes
      - Microsoft.Automation/automationAccounts/credentials
      - Microsoft.Automation/automationAccounts/hybridRunbookWorkerGroups
      - Microsoft.Automation/automationAccounts/hybridRunbookWorkerGroups/hybridRunbookWorkers
      - Microsoft.Automation/automationAccounts/jobSchedules
      - Microsoft.Automation/automationAccounts/modules
      - Microsoft.Automation/automationAccounts/nodeConfigurations
      - Microsoft.Automation/automationAccounts/powerShell72Modules
      - Microsoft.Automation/automationAccounts/privateEndpointConnections
      - Microsoft.Automation/automationAccounts/python2Packages
      - Microsoft.Automation/automationAccounts/python3Packages
      - Microsoft.Automation/automationAccounts/runtimeEnvironments
      - Microsoft.Automation/automationAccounts/runtimeEnvironments/packages
      - Microsoft.Automation/automationAccounts/schedules
      - Microsoft.Automation/automationAccounts/softwareUpdateConfigurations
      - Microsoft.Automation/automationAccounts/sourceControls
      - Microsoft.Automation/automationAccounts/watchers
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Automation/automationAccounts/jobSchedules
    reason: >-
      The link between a runbook and a schedule cannot be edited. A second PUT is rejected as a duplicate or has no
      effect.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/3506
      - https://github.com/pulumi/pulumi-azure-native/issues/3465
      - https://github.com/Azure/azure-resource-manager-schemas/issues/313
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.parameters
      - properties.runOn
      - properties.runbook.name
      - properties.schedule.name

  - resource: Microsoft.Automation/automationAccounts/variables
    reason: Whether a variable is encrypted is decided when it is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/pull/59887
      - https://github.com/MicrosoftDocs/azure-docs/issues/65395
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.isEncrypted

  - resource: Microsoft.Automation/automationAccounts/variables
    reason: The value of an encrypted variable is a secret, and a GET leaves it out.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/variable.json#L343
    evidence: inference
    checked: 2026-12-26
    secret:
      - {path: properties.value, if: {properties.isEncrypted: true}}
    notReturned:
      - {path: properties.value, if: {properties.isEncrypted: true}}

  - resource: Microsoft.Automation/automationAccounts/runbooks
    reason: The service rejects an update with a runbook of another kind.
    links:
      - https://github.com/pnp/Microsoft365-Analytics-Insights/pull/149
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.runbookType

  - resource: Microsoft.Automation/automationAccounts/runbooks
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/automation/azext_automation/tests/latest/recordings/test_automation.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.Automation/automationAccounts/connections
    reason: A connection keeps the type that it was created with.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/connection.json#L465
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0177a6ca6e8b84acc2d9d41d2bcfa3b7bd9bcc31/website/docs/r/automation_connection.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.connectionType.name

  - resource: Microsoft.Automation/automationAccounts/connections
    reason: The fields of a connection often hold secrets, and a GET leaves out the encrypted ones.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/connection.json#L329
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.fieldDefinitionValues{}
    notReturned:
      - properties.fieldDefinitionValues{}

  - resource: Microsoft.Automation/automationAccounts/certificates
    reason: A certificate's content is uploaded only when it is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/certificate.json#L315
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/automation_certificate.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.base64Value

  - resource: Microsoft.Automation/automationAccounts/certificates
    reason: The certificate can hold its private key.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/certificate.json#L315
    evidence: spec
    checked: 2026-12-26
    secret:
      - properties.base64Value

  - resource: Microsoft.Automation/automationAccounts/runtimeEnvironments
    reason: A runtime environment keeps the language and version that it was created with.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/runtimeEnvironment.json#L329
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0975342e8b557b536af8480d90844d38fa239e9e/website/docs/r/automation_runtime_environment.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.runtime.language
      - properties.runtime.version

  - resource: Microsoft.Automation/automationAccounts/watchers
    reason: A watcher keeps the script and parameters that it was created with.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/watcher.json#L464
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/166cbde335d8d3adef01e89371f365d739dad264/website/docs/r/automation_watcher.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.scriptName
      - properties.scriptParameters

  - resource: Microsoft.Automation/automationAccounts/webhooks
    reason: A webhook keeps the address that it was created with.
    links:
      - https://github.com/Azure/azure-powershell/issues/7688
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/webhook.json#L528
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/033f40eb3a2627a28964a85eafc6910dd77149ae/website/docs/r/automation_webhook.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - {path: properties.uri, when: valueChanges}

  - resource: Microsoft.Automation/automationAccounts/webhooks
    reason: A webhook keeps the expiry time that it was created with.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/webhook.json#L247
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/automation_webhook.html.markdown
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - {path: properties.expiryTime, when: valueChanges}

  - resource: Microsoft.Automation/automationAccounts/webhooks
    reason: A webhook's address holds its token, and is shown only at creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/webhook.json#L528
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.uri
    masked:
      - properties.uri

  - resource: Microsoft.Automation/automationAccounts/connectionTypes
    reason: A connection type cannot be updated.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/connectionType.json#L39
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/automation_connection_type.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.fieldDefinitions
      - properties.isGlobal

  - resource:
      - Microsoft.Automation/automationAccounts/jobs
      - Microsoft.Automation/automationAccounts/compilationjobs
      - Microsoft.Automation/automationAccounts/sourceControls/sourceControlSyncJobs
    reason: The PUT starts a job. What has run cannot be undone, and no operation removes its record.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/job.json#L259
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2019-06-01/dscCompilationJob.json#L39
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/sourceControlSyncJob.json#L39
    evidence: spec
    delete: skip

  - resource: Microsoft.Automation/automationAccounts/runbooks/draft
    reason: The PUT uploads a draft or starts a test of it. Neither can be deleted apart from the runbook.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/automation/resource-manager/Microsoft.Automation/stable/2024-10-23/runbook.json#L39
    evidence: spec
    delete: skip

  - resource: Microsoft.Automation/automationAccounts/python3Packages
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/automation_python3_package.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.contentLink

  - resource: Microsoft.Automation/automationAccounts/python3Packages
    reason: The service fetches the content once, and a GET leaves out where it came from.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/automation/Microsoft.Azure.Management.Automation/tests/SessionRecords/AutomationTest/CanCreateUpdateDeleteAutomationModules.json
    evidence: inference
    checked: 2027-01-02
    notReturned:
      - properties.contentLink

  - resource: Microsoft.Automation/automationAccounts/schedules
    reason: The service returns the time zone UTC as Etc/UTC.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13666
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/13906
    evidence: error
    checked: 2026-12-26
    compare:
      - {path: properties.timeZone, aliases: [[UTC, Etc/UTC]]}

  - resource: Microsoft.Automation/automationAccounts/schedules
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/automation/azext_automation/tests/latest/recordings/test_automation_schedule.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.Automation/automationAccounts/runtimeEnvironments
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/automation_runtime_environment.html.markdown
    evidence: provider
    warn:
      - {path: properties.defaultPackages, when: removed}

  - resource: Microsoft.Automation/automationAccounts/runtimeEnvironments/packages
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/automation_runtime_environment_package.html.markdown
    evidence: provider
    warn:
      - properties.contentLink

  - resource: Microsoft.Automation/automationAccounts/hybridRunbookWorkerGroups/hybridRunbookWorkers
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/automation_hybrid_runbook_worker.html.markdown
    evidence: provider
    warn:
      - properties.vmResourceId

  - resource: Microsoft.Automation/automationAccounts/webhooks
    reason: >-
      An update does not give a webhook another runbook. Create a webhook for that runbook, and move the callers to its
      address.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/27250
    evidence: provider
    checked: 2027-01-02
    refuse:
      - {path: properties.runbook.name, when: valueChanges}

  - resource:
      - Microsoft.Automation/automationAccounts/modules
      - Microsoft.Automation/automationAccounts/python2Packages
    reason: The service fetches the content once, and a GET leaves out where it came from.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/automation/Microsoft.Azure.Management.Automation/tests/SessionRecords/AutomationTest/CanCreateUpdateDeleteAutomationModules.json
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/automation/Microsoft.Azure.Management.Automation/tests/SessionRecords/AutomationTest/CanCreateUpdateDeletePython2Packages.json
    evidence: recording
    checked: 2027-01-02
    notReturned:
      - properties.contentLink

  - resource: Microsoft.Automation/automationAccounts/configurations
    reason: A GET leaves out the source of a configuration.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/automation/Microsoft.Azure.Management.Automation/tests/SessionRecords/AutomationTest/CanCreateUpdateDeleteDscConfiguration.json
    evidence: recording
    checked: 2027-01-02
    notReturned:
      - properties.source
