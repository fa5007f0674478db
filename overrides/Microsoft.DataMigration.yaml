# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DataMigration/databaseMigrations
      - Microsoft.DataMigration/migrationServices
      - Microsoft.DataMigration/services
      - Microsoft.DataMigration/services/projects
      - Microsoft.DataMigration/services/projects/tasks
      - Microsoft.DataMigration/services/serviceTasks
      - Microsoft.DataMigration/sqlMigrationServices
    reason: It holds the progress and the results of migrations.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DataMigration/services/projects/files
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DataMigration/services
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/database_migration_service.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.virtualSubnetId
        when: valueChanges
      - path: sku.name
        when: valueChanges

  - resource:
      - Microsoft.DataMigration/services
      - Microsoft.DataMigration/services/projects
    reason: With this parameter, the delete goes ahead although tasks are still running.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datamigration/resource-manager/Microsoft.DataMigration/stable/2021-06-30/datamigration.json#L170
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datamigration/resource-manager/Microsoft.DataMigration/stable/2021-06-30/datamigration.json#L1292
    evidence: statement
    checked: 2026-12-26
    parameters:
      - operation: DELETE
        query: {deleteRunningTasks: true}
        optIn: deleteChildren

  - resource: Microsoft.DataMigration/services/projects
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/database_migration_project.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.sourcePlatform
        when: valueChanges
      - path: properties.targetPlatform
        when: valueChanges

  - resource:
      - Microsoft.DataMigration/services/projects/tasks
      - Microsoft.DataMigration/services/serviceTasks
    reason: These give access to an application or to the backups' storage.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datamigration/resource-manager/Microsoft.DataMigration/stable/2021-06-30/definitions/TasksCommon.json#L974
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.input.azureApp.appKey
      - properties.input.backupBlobShare.sasUri

  - resource: Microsoft.DataMigration/services/projects/tasks
    reason: A GET shows other text in place of the passwords and connection strings of a task.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/dms/tests/latest/recordings/test_task_commands.yaml
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/dms-preview/azext_dms/tests/latest/recordings/test_task_commands.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.input.source.connectionString
      - properties.input.source.password
      - properties.input.sourceConnectionInfo.password
      - properties.input.target.connectionString
      - properties.input.target.password
      - properties.input.targetConnectionInfo.password
