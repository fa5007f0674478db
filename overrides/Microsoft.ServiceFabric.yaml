# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ServiceFabric/clusters
      - Microsoft.ServiceFabric/clusters/applications
      - Microsoft.ServiceFabric/clusters/applications/services
      - Microsoft.ServiceFabric/managedClusters
      - Microsoft.ServiceFabric/managedclusters/applications
      - Microsoft.ServiceFabric/managedclusters/applications/services
      - Microsoft.ServiceFabric/managedClusters/nodeTypes
    reason: It holds the data that stateful services keep on the nodes.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ServiceFabric/clusters/applicationTypes
      - Microsoft.ServiceFabric/clusters/applicationTypes/versions
      - Microsoft.ServiceFabric/managedclusters/applicationTypes
      - Microsoft.ServiceFabric/managedclusters/applicationTypes/versions
    reason: It holds application packages that were copied into the cluster, whose source may be gone.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ServiceFabric/clusters
    reason: A cluster's operating system is chosen when it is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabric/resource-manager/Microsoft.ServiceFabric/stable/2021-06-01/cluster.json#L140
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0849d58a6becb3c9bae24b01a595d9aeafdb0cce/website/docs/r/service_fabric_cluster.html.markdown
    evidence: spec
    refuse:
      - path: properties.vmImage
        when: valueChanges

  - resource: Microsoft.ServiceFabric/clusters
    reason: The management endpoint is set when the cluster is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabric/resource-manager/Microsoft.ServiceFabric/stable/2021-06-01/cluster.json#L950
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0849d58a6becb3c9bae24b01a595d9aeafdb0cce/website/docs/r/service_fabric_cluster.html.markdown
    evidence: spec
    refuse:
      - path: properties.managementEndpoint
        when: valueChanges

  - resource:
      - Microsoft.ServiceFabric/clusters/applications
      - Microsoft.ServiceFabric/clusters/applications/services
      - Microsoft.ServiceFabric/managedclusters/applications
      - Microsoft.ServiceFabric/managedclusters/applications/services
    reason: The location follows the cluster's, so a replace would move nothing. Declare the cluster's location.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabric/resource-manager/Microsoft.ServiceFabric/stable/2021-06-01/application.json#L1573
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmanagedclusters/resource-manager/Microsoft.ServiceFabric/stable/2024-04-01/managedapplication.json#L2047
    evidence: statement
    checked: 2026-12-29
    refuse:
      - {path: location, when: valueChanges}

  - resource: Microsoft.ServiceFabric/managedClusters
    reason: These network settings cannot change once the cluster exists.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmanagedclusters/resource-manager/Microsoft.ServiceFabric/stable/2024-04-01/managedcluster.json#L1472
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmanagedclusters/resource-manager/Microsoft.ServiceFabric/stable/2024-04-01/managedcluster.json#L1476
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmanagedclusters/resource-manager/Microsoft.ServiceFabric/stable/2024-04-01/managedcluster.json#L1521
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmanagedclusters/resource-manager/Microsoft.ServiceFabric/stable/2024-04-01/managedcluster.json#L1533
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.enableIpv6
      - properties.subnetId
      - properties.publicIPPrefixId
      - properties.publicIPv6PrefixId

  - resource: Microsoft.ServiceFabric/managedClusters
    reason: The service may reject or ignore a change of the SKU. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/service_fabric_managed_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - sku.name

  - resource: Microsoft.ServiceFabric/managedClusters/nodeTypes
    reason: An existing node type cannot be made the primary one, and its drive letters cannot change.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmanagedclusters/resource-manager/Microsoft.ServiceFabric/stable/2024-04-01/nodetype.json#L946
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmanagedclusters/resource-manager/Microsoft.ServiceFabric/stable/2024-04-01/nodetype.json#L966
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.isPrimary
        from: false
        to: true
      - path: properties.dataDiskLetter
        when: valueChanges
      - path: properties.additionalDataDisks[].diskLetter
        when: valueChanges

  - resource: Microsoft.ServiceFabric/managedClusters/nodeTypes
    reason: >-
      A node type cannot gain or give up its own frontends. Add a node type with the new setting, then remove this one.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmanagedclusters/resource-manager/Microsoft.ServiceFabric/stable/2024-04-01/nodetype.json#L1051
    evidence: statement
    checked: 2026-12-26
    refuse:
      - path: properties.frontendConfigurations
        when: added
        from: []
      - path: properties.frontendConfigurations
        when: removed
        to: []

  - resource: Microsoft.ServiceFabric/managedClusters/nodeTypes
    reason: Protected settings hold an extension's secrets, and a GET is not expected to return them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmanagedclusters/resource-manager/Microsoft.ServiceFabric/stable/2024-04-01/nodetype.json#L1667
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.vmExtensions[].properties.protectedSettings
    notReturned:
      - properties.vmExtensions[].properties.protectedSettings

  - resource: Microsoft.ServiceFabric/managedClusters
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/service_fabric_managed_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 90m, delete: 90m}
