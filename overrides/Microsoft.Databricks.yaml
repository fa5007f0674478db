# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Databricks/workspaces
    reason: A workspace holds its notebooks, jobs and root storage.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Databricks/accessConnectors
    reason: A connector holds the identity that storage credentials and role assignments name.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Databricks/workspaces/privateEndpointConnections
      - Microsoft.Databricks/workspaces/virtualNetworkPeerings
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Databricks/workspaces
    reason: >-
      The service answers ApplianceManagedResourceGroupMismatch when an existing workspace is given another managed
      resource group.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/90278
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00920aafcd50c2571a092cb82488f2a2e1f9cca3/website/docs/r/databricks_workspace.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.managedResourceGroupId

  - resource: Microsoft.Databricks/workspaces
    versions: "<=2025-03-01-preview"
    reason: >-
      In this API version an update cannot give a workspace another virtual network. Migrate it in place with
      Databricks' procedure for updating a workspace's network.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/111122
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00920aafcd50c2571a092cb82488f2a2e1f9cca3/website/docs/r/databricks_workspace.html.markdown
      - https://github.com/databricks-solutions/technical-services-solutions/pull/49
    evidence: error
    refuse:
      - properties.parameters.customVirtualNetworkId.value

  - resource: Microsoft.Databricks/workspaces
    versions: "<=2025-03-01-preview"
    reason: >-
      In this API version an update cannot give a workspace another subnet. Migrate it in place with Databricks'
      procedure for updating a workspace's network.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00920aafcd50c2571a092cb82488f2a2e1f9cca3/website/docs/r/databricks_workspace.html.markdown
      - https://github.com/databricks-solutions/technical-services-solutions/pull/49
    evidence: provider
    checked: 2026-12-29
    refuse:
      - properties.parameters.customPublicSubnetName.value
      - properties.parameters.customPrivateSubnetName.value

  - resource: Microsoft.Databricks/workspaces
    reason: >-
      Double encryption of the root storage and the linked machine learning workspace are set only at creation. Another
      value needs a new workspace.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00920aafcd50c2571a092cb82488f2a2e1f9cca3/website/docs/r/databricks_workspace.html.markdown
    evidence: provider
    refuse:
      - properties.parameters.requireInfrastructureEncryption.value
      - properties.parameters.amlWorkspaceId.value

  - resource: Microsoft.Databricks/workspaces
    reason: A paid workspace moves between standard and premium in place, but cannot go back to a trial.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00920aafcd50c2571a092cb82488f2a2e1f9cca3/website/docs/r/databricks_workspace.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/9124
    evidence: provider
    refuse:
      - {path: sku.name, from: [standard, premium], to: trial}

  - resource: Microsoft.Databricks/workspaces
    versions: "<2022-04-01-preview"
    reason: These settings are fixed at creation in this API version. From 2022-04-01-preview they change in place.
    links:
      - https://github.com/Azure/azure-cli/issues/26184
    evidence: error
    refuse:
      - properties.publicNetworkAccess
      - properties.requiredNsgRules
      - properties.parameters.enableNoPublicIp.value
      - properties.parameters.storageAccountSkuName.value

  - resource: Microsoft.Databricks/workspaces
    reason: The compliance security profile and its standards are permanent once a workspace has them.
    links:
      - https://learn.microsoft.com/th-th/azure/databricks/security/privacy/enhanced-security-compliance
    evidence: statement
    refuse:
      - {path: properties.enhancedSecurityCompliance.complianceSecurityProfile.value, from: Enabled, to: Disabled}
      - {path: properties.enhancedSecurityCompliance.complianceSecurityProfile.complianceStandards, when: removed}

  - resource: Microsoft.Databricks/workspaces
    reason: >-
      A customer's key for managed disks cannot be taken off. The service answers a PUT without it with
      DiskEncryptionPropertiesRequired.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22394
    evidence: error
    refuse:
      - {path: properties.encryption.entities.managedDisk.keySource, when: removed}

  - resource: Microsoft.Databricks/workspaces
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/databricks_workspace.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.parameters.loadBalancerId.value
      - properties.parameters.loadBalancerBackendPoolName.value
      - properties.parameters.natGatewayName.value
      - properties.parameters.publicIpName.value
      - properties.parameters.storageAccountName.value
      - properties.parameters.vnetAddressPrefix.value

  - resource: Microsoft.Databricks/workspaces/virtualNetworkPeerings
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/databricks_virtual_network_peering.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.remoteVirtualNetwork.id
      - properties.remoteAddressSpace.addressPrefixes
