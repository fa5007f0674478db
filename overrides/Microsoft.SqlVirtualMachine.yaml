# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups
      - Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups/availabilityGroupListeners
      - Microsoft.SqlVirtualMachine/sqlVirtualMachines
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups
    reason: The domain and the witness storage account of an existing group change in place.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sqlvm/tests/latest/recordings/test_sqlvm_group_mgmt.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.wsfcDomainProfile.domainFqdn
      - properties.wsfcDomainProfile.storageAccountUrl
      - properties.wsfcDomainProfile.storageAccountPrimaryKey

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups
    reason: >-
      The service may reject or ignore a change of the SQL service account. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_virtual_machine_group.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.wsfcDomainProfile.sqlServiceAccount
        when: valueChanges

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachineGroups/availabilityGroupListeners
    reason: >-
      The service may reject or ignore a change of the group, port, addresses or replicas. If it does, the change takes
      a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_virtual_machine_availability_group_listener.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.availabilityGroupName
      - properties.port
      - properties.loadBalancerConfigurations
      - properties.multiSubnetIpConfigurations
      - properties.availabilityGroupConfiguration.replicas

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachines
    reason: These are instructions to the SQL Server agent, which carries them out on the running machine.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/03b1016a737571058b783205e13e5de3fe4eca89/website/docs/r/mssql_virtual_machine.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sqlvirtualmachine/resource-manager/Microsoft.SqlVirtualMachine/stable/2023-10-01/sqlvm.json#L2398
    evidence: provider
    updatable:
      - properties.serverConfigurationsManagementSettings.sqlConnectivityUpdateSettings.sqlAuthUpdateUserName
      - properties.serverConfigurationsManagementSettings.sqlConnectivityUpdateSettings.sqlAuthUpdatePassword
      - properties.serverConfigurationsManagementSettings.sqlWorkloadTypeUpdateSettings.sqlWorkloadType
      - properties.storageConfigurationSettings.storageWorkloadType

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachines
    versions: ">=2022-07-01-preview"
    reason: Least privilege mode cannot be turned off. The service answers LeastPrivilegeModeChangeNotSupported.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sqlvirtualmachine/resource-manager/Microsoft.SqlVirtualMachine/stable/2023-10-01/sqlvm.json#L714
    evidence: statement
    refuse:
      - path: properties.leastPrivilegeMode
        from: Enabled
        to: NotSet

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachines
    reason: The service rejects an update of these instance settings. Change them in SQL Server itself.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/sqlvirtualmachine/resource-manager/Microsoft.SqlVirtualMachine/stable/2023-10-01/sqlvm.json#L714
    evidence: statement
    refuse:
      - path: properties.serverConfigurationsManagementSettings.sqlInstanceSettings.collation
        when: valueChanges
      - path: properties.serverConfigurationsManagementSettings.sqlInstanceSettings.isIfiEnabled
        when: valueChanges
      - path: properties.serverConfigurationsManagementSettings.sqlInstanceSettings.isLpimEnabled
        when: valueChanges
    ignoreCase:
      - properties.serverConfigurationsManagementSettings.sqlInstanceSettings.collation

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachines
    reason: >-
      The service may reject or ignore a change of the key vault credential. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_virtual_machine.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.keyVaultCredentialSettings.azureKeyVaultUrl
        when: valueChanges
      - path: properties.keyVaultCredentialSettings.servicePrincipalName
        when: valueChanges
      - path: properties.keyVaultCredentialSettings.servicePrincipalSecret
        when: valueChanges

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachines
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_virtual_machine.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachines
    reason: A plain GET leaves out the settings that the agent applies inside the machine.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sqlvm/tests/latest/recordings/test_sqlvm_create_and_delete.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sqlvm/tests/latest/recordings/test_sqlvm_add_and_remove.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.autoBackupSettings
      - properties.autoPatchingSettings
      - properties.serverConfigurationsManagementSettings

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachines
    reason: The agent applies these inside the machine too, and a plain GET leaves out other settings of that kind.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sqlvm/tests/latest/recordings/test_sqlvm_create_and_delete.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.assessmentSettings
      - properties.keyVaultCredentialSettings
      - properties.storageConfigurationSettings

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachines
    reason: A new machine has its agent's automatic upgrade on even if it declares false.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/sqlvm/tests/latest/recordings/test_sqlvm_aad_auth_negative.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - {path: properties.enableAutomaticUpgrade, if: {properties.enableAutomaticUpgrade: false}}

  - resource: Microsoft.SqlVirtualMachine/sqlVirtualMachines
    reason: Leaving the backup settings out may not turn automatic backups off. Declare enable as false to do that.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/mssql_virtual_machine.html.markdown
    evidence: provider
    warn:
      - {path: properties.autoBackupSettings.enable, when: removed}
