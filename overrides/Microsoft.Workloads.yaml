# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Workloads/sapVirtualInstances
      - Microsoft.Workloads/sapVirtualInstances/applicationInstances
      - Microsoft.Workloads/sapVirtualInstances/centralInstances
      - Microsoft.Workloads/sapVirtualInstances/databaseInstances
    reason: It holds the record of a deployed SAP system, or of a part of one.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Workloads/monitors
      - Microsoft.Workloads/connectors
      - Microsoft.Workloads/phpWorkloads
    reason: It holds every resource in its managed resource group.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Workloads/phpWorkloads/wordpressInstances
    reason: An instance holds a site's content.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Workloads/connectors/acssBackups
    reason: It holds the protection of an SAP system, on which its backups depend.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Workloads/sapDiscoverySites
      - Microsoft.Workloads/sapDiscoverySites/sapInstances
      - Microsoft.Workloads/sapDiscoverySites/sapInstances/serverInstances
    reason: It holds inventory that was imported or discovered.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Workloads/monitors/alerts
      - Microsoft.Workloads/monitors/providerInstances
      - Microsoft.Workloads/monitors/sapLandscapeMonitor
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Workloads/sapVirtualInstances
    reason: Where and how an SAP system is deployed is chosen when its instance is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/workloads/resource-manager/Microsoft.Workloads/SAPVirtualInstance/stable/2024-09-01/SAPVirtualInstance.json#L603
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/workloads_sap_discovery_virtual_instance.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/workloads_sap_single_node_virtual_instance.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/workloads_sap_three_tier_virtual_instance.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - {path: properties.managedResourceGroupConfiguration.name, when: valueChanges}
      - {path: properties.configuration.centralServerVmId, when: valueChanges}
      - {path: properties.configuration.managedRgStorageAccountName, when: valueChanges}
      - {path: properties.configuration.appLocation, when: valueChanges}
      - {path: properties.configuration.osSapConfiguration.sapFqdn, when: valueChanges}
      - {path: properties.configuration.infrastructureConfiguration.appResourceGroup, when: valueChanges}
      - {path: properties.configuration.infrastructureConfiguration.subnetId, when: valueChanges}
      - {path: properties.configuration.infrastructureConfiguration.databaseType, when: valueChanges}
      - path: properties.configuration.infrastructureConfiguration.virtualMachineConfiguration.vmSize
        when: valueChanges
      - path: properties.configuration.infrastructureConfiguration.highAvailabilityConfig.highAvailabilityType
        when: valueChanges
      - {path: properties.configuration.infrastructureConfiguration.databaseServer.databaseType, when: valueChanges}
      - {path: properties.configuration.infrastructureConfiguration.centralServer.subnetId, when: valueChanges}
      - {path: properties.configuration.infrastructureConfiguration.centralServer.instanceCount, when: valueChanges}
      - path: properties.configuration.infrastructureConfiguration.centralServer.virtualMachineConfiguration.vmSize
        when: valueChanges
      - {path: properties.configuration.infrastructureConfiguration.applicationServer.subnetId, when: valueChanges}
      - {path: properties.configuration.infrastructureConfiguration.applicationServer.instanceCount, when: valueChanges}
      - path: properties.configuration.infrastructureConfiguration.applicationServer.virtualMachineConfiguration.vmSize
        when: valueChanges
      - {path: properties.configuration.infrastructureConfiguration.databaseServer.subnetId, when: valueChanges}
      - {path: properties.configuration.infrastructureConfiguration.databaseServer.instanceCount, when: valueChanges}
      - path: properties.configuration.infrastructureConfiguration.databaseServer.virtualMachineConfiguration.vmSize
        when: valueChanges

  - resource: Microsoft.Workloads/sapVirtualInstances
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/workloads_sap_discovery_virtual_instance.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.Workloads/sapVirtualInstances
    reason: >-
      The service may reject or ignore a change of the images, accounts, disks, network or names with which the system
      was deployed. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/workloads_sap_single_node_virtual_instance.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/workloads_sap_three_tier_virtual_instance.html.markdown
    evidence: provider
    warn:
      - properties.configuration.infrastructureConfiguration.customResourceNames
      - properties.configuration.infrastructureConfiguration.dbDiskConfiguration
      - properties.configuration.infrastructureConfiguration.databaseServer.diskConfiguration
      - properties.configuration.infrastructureConfiguration.networkConfiguration.isSecondaryIpEnabled
      - properties.configuration.infrastructureConfiguration.storageConfiguration
      - properties.configuration.infrastructureConfiguration.virtualMachineConfiguration.imageReference
      - properties.configuration.infrastructureConfiguration.virtualMachineConfiguration.osProfile
      - properties.configuration.infrastructureConfiguration.applicationServer.virtualMachineConfiguration.imageReference
      - properties.configuration.infrastructureConfiguration.applicationServer.virtualMachineConfiguration.osProfile
      - properties.configuration.infrastructureConfiguration.centralServer.virtualMachineConfiguration.imageReference
      - properties.configuration.infrastructureConfiguration.centralServer.virtualMachineConfiguration.osProfile
      - properties.configuration.infrastructureConfiguration.databaseServer.virtualMachineConfiguration.imageReference
      - properties.configuration.infrastructureConfiguration.databaseServer.virtualMachineConfiguration.osProfile
