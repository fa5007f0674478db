# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ContainerService/managedClusters
      - Microsoft.ContainerService/containerServices
      - Microsoft.ContainerService/openShiftManagedClusters
    reason: A cluster holds the workloads that were deployed to it, and their volumes.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ContainerService/fleets
    reason: A fleet's hub cluster holds the Kubernetes objects that were put into it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ContainerService/managedClusters/namespaces
    reason: Deleting a namespace can delete the Kubernetes objects and volumes in it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ContainerService/snapshots
      - Microsoft.ContainerService/managedclustersnapshots
    reason: A snapshot holds a configuration as it was when it was taken.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ContainerService/fleets/autoUpgradeProfiles
      - Microsoft.ContainerService/fleets/members
      - Microsoft.ContainerService/fleets/updateRuns
      - Microsoft.ContainerService/fleets/updateStrategies
      - Microsoft.ContainerService/managedClusters/agentPools
      - Microsoft.ContainerService/managedClusters/loadBalancers
      - Microsoft.ContainerService/managedClusters/maintenanceConfigurations
      - Microsoft.ContainerService/managedClusters/privateEndpointConnections
      - Microsoft.ContainerService/managedClusters/trustedAccessRoleBindings
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ContainerService/fleets/updateRuns
    reason: An update run is rejected until the fleet has a member. The same PUT succeeds then.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Containerservice_v1api20250301_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [UpdateRunTargetingEmptyFleet]

  - resource: Microsoft.ContainerService/managedClusters
    reason: A cluster's DNS prefix and FQDN subdomain cannot be updated.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerservice/resource-manager/Microsoft.ContainerService/aks/stable/2025-02-01/managedClusters.json#L4819
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerservice/resource-manager/Microsoft.ContainerService/aks/stable/2025-02-01/managedClusters.json#L4824
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.dnsPrefix
        when: valueChanges
      - path: properties.fqdnSubdomain
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    reason: >-
      The node resource group and the disk encryption set are chosen when a cluster is created. Move the workloads to a
      new cluster.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/20805cb0cbaf3c2cf91b49ac5eb0e4c562c418f9/provider/pkg/gen/replacement.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00378cfc2806c8f85c9f09462bfdd05ff8135bc5/website/docs/r/kubernetes_cluster.html.markdown
    evidence: provider
    refuse:
      - path: properties.nodeResourceGroup
        when: valueChanges
      - properties.diskEncryptionSetID

  - resource: Microsoft.ContainerService/managedClusters
    reason: >-
      The name of the nodes' administrator can be given only when the cluster is created. Move the workloads to a new
      cluster.
    links:
      - https://github.com/Azure/AKS/issues/1578
      - https://github.com/pulumi/pulumi-azure-native/blob/20805cb0cbaf3c2cf91b49ac5eb0e4c562c418f9/provider/pkg/gen/replacement.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00378cfc2806c8f85c9f09462bfdd05ff8135bc5/website/docs/r/kubernetes_cluster.html.markdown
    evidence: provider
    refuse:
      - path: properties.linuxProfile.adminUsername
        when: valueChanges
      - path: properties.windowsProfile.adminUsername
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    reason: >-
      AKS has no way to update a cluster's service range, DNS service address or network mode. Move the workloads to a
      new cluster.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/4771
      - https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/00fb1370276fdcb4ef04d081e15b00007f5d9e88/api/v1beta1/azuremanagedcontrolplane_webhook.go
    evidence: provider
    refuse:
      - path: properties.networkProfile.serviceCidr
        when: valueChanges
      - path: properties.networkProfile.dnsServiceIP
        when: valueChanges
      - path: properties.networkProfile.networkMode
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    reason: A cluster can migrate from kubenet to Azure CNI, but the service answers the way back with PropertyChangeNotAllowed.
    links:
      - https://github.com/Azure/AKS/issues/409
      - https://github.com/Azure/azure-cli/issues/6336
      - https://github.com/pulumi/pulumi-azure-native/pull/4771
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.networkProfile.networkPlugin
        from: azure
        to: kubenet

  - resource: Microsoft.ContainerService/managedClusters
    reason: Outside a migration to overlay networking, the service answers a change of the pod range with PropertyChangeNotAllowed.
    links:
      - https://github.com/crossplane-contrib/provider-upjet-azure/issues/654
      - https://github.com/pulumi/pulumi-azure-native/pull/4771
    evidence: error
    refuse:
      - path: properties.networkProfile.podCidr
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    reason: A cluster migrates to the Cilium data plane, but not back. Move the workloads to a new cluster.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/1b7112af33c62b247daed1028686bf279f4d5e69/provider/pkg/gen/replacement.go
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/30539
    evidence: provider
    refuse:
      - path: properties.networkProfile.networkDataplane
        from: cilium
        to: azure

  - resource: Microsoft.ContainerService/managedClusters
    reason: AKS can migrate a cluster from the Basic load balancer to Standard, but not back.
    links:
      - https://github.com/rancher/rancher/issues/29924
      - https://github.com/Azure/AKS/issues/1687
    evidence: error
    refuse:
      - path: properties.networkProfile.loadBalancerSku
        from: standard
        to: basic

  - resource: Microsoft.ContainerService/managedClusters
    reason: AKS migrates an existing cluster between outbound types.
    links:
      - https://github.com/MicrosoftDocs/azure-aks-docs/blob/054357a245b04488ded561385b7661319776300f/articles/aks/egress-outboundtype.md
    evidence: statement
    updatable:
      - properties.networkProfile.outboundType

  - resource: Microsoft.ContainerService/managedClusters
    reason: AKS updates advanced networking and the load balancer and NAT gateway profiles on a running cluster.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/4756
      - https://github.com/pulumi/pulumi-azure-native/pull/4771
    evidence: provider
    updatable:
      - properties.networkProfile.advancedNetworking
      - properties.networkProfile.loadBalancerProfile
      - properties.networkProfile.natGatewayProfile

  - resource: Microsoft.ContainerService/managedClusters
    reason: Azure RBAC is switched on and off on a running cluster.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/2039
    evidence: provider
    updatable:
      - properties.aadProfile.enableAzureRBAC

  - resource: Microsoft.ContainerService/managedClusters
    reason: Kubernetes RBAC is chosen when a cluster is created. Move the workloads to a new cluster.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00378cfc2806c8f85c9f09462bfdd05ff8135bc5/website/docs/r/kubernetes_cluster.html.markdown
      - https://github.com/Azure/terraform-azurerm-aks/issues/611
    evidence: provider
    refuse:
      - path: properties.enableRBAC
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    versions:
      - "<2022-04-02-preview"
      - 2022-06-01
      - 2022-07-01
      - 2022-09-01
      - 2022-11-01
      - 2023-01-01
      - 2023-02-01
      - 2023-03-01
      - 2023-04-01
      - 2023-05-01
      - 2023-06-01
      - 2023-07-01
      - 2023-08-01
      - 2023-09-01
      - 2023-10-01
      - 2023-11-01
      - 2024-01-01
      - 2024-02-01
      - 2024-05-01
      - 2024-07-01
      - 2024-08-01
      - 2024-09-01
      - 2024-10-01
      - 2025-01-01
      - 2025-02-01
    reason: >-
      In this API version a cluster stays private or public. With API server VNet integration, in a version that has it,
      the cluster can switch in place.
    links:
      - https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/00fb1370276fdcb4ef04d081e15b00007f5d9e88/api/v1beta1/azuremanagedcontrolplane_webhook.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00378cfc2806c8f85c9f09462bfdd05ff8135bc5/website/docs/r/kubernetes_cluster.html.markdown
    evidence: provider
    refuse:
      - properties.apiServerAccessProfile.enablePrivateCluster

  - resource: Microsoft.ContainerService/managedClusters
    reason: Once a cluster's OIDC issuer is enabled, the service refuses to disable it.
    links:
      - https://github.com/Azure/AKS-Construction/issues/531
      - https://github.com/convox/convox/pull/1006
    evidence: error
    refuse:
      - path: properties.oidcIssuerProfile.enabled
        from: true
        to: false

  - resource: Microsoft.ContainerService/managedClusters
    reason: A cluster cannot leave managed Microsoft Entra integration.
    links:
      - https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/00fb1370276fdcb4ef04d081e15b00007f5d9e88/api/v1beta1/azuremanagedcontrolplane_webhook.go
    evidence: provider
    refuse:
      - path: properties.aadProfile.managed
        from: true
        to: false

  - resource: Microsoft.ContainerService/managedClusters
    reason: >-
      AKS does not downgrade a cluster's Kubernetes version. If it has upgraded by itself, declare the version that it
      has now.
    links:
      - https://github.com/Azure/AKS/issues/2997
      - https://github.com/rancher/rancher/issues/24071
    evidence: error
    refuse:
      - path: properties.kubernetesVersion
        when: decreases

  - resource: Microsoft.ContainerService/managedClusters
    reason: An existing node pool cannot change this, but the cluster need not be replaced. Add a pool with the new setting as an agentPools resource, then remove the old one.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/10951
      - https://github.com/Azure/AKS/issues/2591
      - https://github.com/pulumi/pulumi-azure-native/pull/2774
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00378cfc2806c8f85c9f09462bfdd05ff8135bc5/website/docs/r/kubernetes_cluster.html.markdown
      - https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/0133c475793cd1cdf97fba623b2f9fd9454b1dee/api/v1beta1/azuremanagedmachinepool_webhook.go
    evidence: error
    refuse:
      - path: properties.agentPoolProfiles[].vmSize
        when: valueChanges
      - path: properties.agentPoolProfiles[].osType
        when: valueChanges
      - path: properties.agentPoolProfiles[].osDiskSizeGB
        when: valueChanges
      - path: properties.agentPoolProfiles[].osDiskType
        when: valueChanges
      - path: properties.agentPoolProfiles[].maxPods
        when: valueChanges
      - path: properties.agentPoolProfiles[].vnetSubnetID
        when: valueChanges
      - path: properties.agentPoolProfiles[].podSubnetID
        when: valueChanges
      - path: properties.agentPoolProfiles[].kubeletDiskType
        when: valueChanges
      - path: properties.agentPoolProfiles[].scaleSetPriority
        from: Spot
      - path: properties.agentPoolProfiles[].scaleSetPriority
        to: Spot
      - properties.agentPoolProfiles[].availabilityZones
      - properties.agentPoolProfiles[].enableNodePublicIP
      - properties.agentPoolProfiles[].nodePublicIPPrefixID
      - properties.agentPoolProfiles[].enableUltraSSD
      - properties.agentPoolProfiles[].enableEncryptionAtHost
      - properties.agentPoolProfiles[].gpuInstanceProfile
      - properties.agentPoolProfiles[].kubeletConfig
      - properties.agentPoolProfiles[].linuxOSConfig

  - resource: Microsoft.ContainerService/managedClusters
    reason: The service does not add a node pool through the cluster. Create the pool as an agentPools resource, which keeps the cluster.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/579
      - https://github.com/pulumi/pulumi-azure-native/issues/2719
    evidence: error
    refuse:
      - path: properties.agentPoolProfiles
        when: added

  - resource: Microsoft.ContainerService/managedClusters
    reason: The default pod range holds only for kubenet and overlay networking. With plain Azure CNI it is ignored or rejected.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/20573
      - https://github.com/Azure/azure-cli/pull/26237
    evidence: error
    defaults:
      drop:
        - properties.networkProfile.podCidr

  - resource: Microsoft.ContainerService/managedClusters
    versions: "<2024-09-01"
    reason: A cluster need not run kubenet, and the service rejects that plugin for one that runs Azure CNI.
    links:
      - https://github.com/Azure/azure-cli/issues/6336
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerservice/resource-manager/Microsoft.ContainerService/aks/stable/2025-02-01/managedClusters.json#L3859
    evidence: error
    defaults:
      drop:
        - properties.networkProfile.networkPlugin

  - resource: Microsoft.ContainerService/managedClusters
    versions: "<2019-06-01"
    reason: Filling in a node count would scale a pool by hand, which is forbidden while the autoscaler runs.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/7170
    evidence: provider
    defaults:
      drop:
        - properties.agentPoolProfiles[].count

  - resource: Microsoft.ContainerService/managedClusters
    reason: The service stores no priority for a regular pool and has rejected Regular as a change. The eviction policy and the price belong to Spot pools alone.
    links:
      - https://github.com/kubernetes-sigs/cluster-api-provider-azure/pull/1925
      - https://github.com/bcochofel/terraform-azurerm-aks/issues/13
    evidence: error
    defaults:
      drop:
        - properties.agentPoolProfiles[].scaleSetPriority
        - properties.agentPoolProfiles[].scaleSetEvictionPolicy
        - properties.agentPoolProfiles[].spotMaxPrice

  - resource: Microsoft.ContainerService/managedClusters
    reason: AKS has no way to update a cluster's service ranges. Move the workloads to a new cluster.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/4771
    evidence: provider
    refuse:
      - path: properties.networkProfile.serviceCidrs
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    reason: The service returns the backend pool type in its own letter case.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/4772
      - https://github.com/pulumi/pulumi-azure-native/pull/4776
    evidence: provider
    ignoreCase:
      - properties.networkProfile.loadBalancerProfile.backendPoolType

  - resource: Microsoft.ContainerService/managedClusters
    reason: A PUT with another service principal fails with PropertyChangeNotAllowed. Reset the cluster's credentials first, or drop the profile to move to a managed identity.
    links:
      - https://github.com/Azure/azure-cli/issues/24764
      - https://github.com/Azure/azure-cli/issues/14491
    evidence: error
    refuse:
      - path: properties.servicePrincipalProfile.clientId
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    versions: "<2020-12-01"
    reason: In these API versions a PUT with a new client secret fails with PropertyChangeNotAllowed. Reset the cluster's credentials instead.
    links:
      - https://github.com/Azure/azure-cli/issues/12713
      - https://github.com/rancher/rancher/issues/29998
    evidence: error
    refuse:
      - path: properties.servicePrincipalProfile.secret
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    versions: ["<2022-09-02-preview", "2022-11-01", "2023-01-01"]
    reason: These API versions answer a new SSH key with PropertyChangeNotAllowed. A newer one rotates it in place.
    links:
      - https://github.com/Azure/bicep/issues/10498
      - https://github.com/Azure/AKS/issues/57
    evidence: error
    refuse:
      - path: properties.linuxProfile.ssh.publicKeys[].keyData
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    versions: "<2023-06-01"
    reason: In these API versions a private cluster keeps the DNS zone that it was created with.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/110428
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/15086
    evidence: statement
    refuse:
      - path: properties.apiServerAccessProfile.privateDNSZone
        when: valueChanges
    ignoreCase:
      - properties.apiServerAccessProfile.privateDNSZone

  - resource: Microsoft.ContainerService/managedClusters
    versions: ">=2023-06-01"
    reason: A private cluster can give up its DNS zone for none, but cannot move to one that the service manages.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/110428
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/15086
      - https://github.com/MicrosoftDocs/azure-aks-docs/issues/79
    evidence: statement
    refuse:
      - path: properties.apiServerAccessProfile.privateDNSZone
        when: valueChanges
        to: system
    ignoreCase:
      - properties.apiServerAccessProfile.privateDNSZone

  - resource: Microsoft.ContainerService/managedClusters
    versions: "<2023-08-02-preview"
    reason: These API versions predate changing the network policy engine of an existing cluster.
    links:
      - https://github.com/Azure/AKS/issues/3695
      - https://github.com/Azure/azure-cli-extensions/pull/6809
    evidence: provider
    refuse:
      - path: properties.networkProfile.networkPolicy
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    versions: "<2025-08-02-preview"
    reason: Taking a node pool back to an earlier Kubernetes version needs API version 2025-08-02-preview or later.
    links:
      - https://github.com/MicrosoftDocs/azure-aks-docs/blob/007506caa7073baf4e4c4e1a07c9c1535d52e59f/articles/aks/roll-back-node-pool-version.md
    evidence: statement
    refuse:
      - path: properties.agentPoolProfiles[].orchestratorVersion
        when: decreases

  - resource: Microsoft.ContainerService/managedClusters
    versions: "<2026-01-02-preview"
    reason: Before API version 2026-01-02-preview, a node pool gets its capacity reservation group only at creation.
    links:
      - https://github.com/Azure/AKS/pull/5913
      - https://github.com/MicrosoftDocs/azure-aks-docs/blob/03076d3bdbe9bcc1511902917bb85725133a381a/articles/aks/use-capacity-reservation-groups.md
    evidence: statement
    refuse:
      - properties.agentPoolProfiles[].capacityReservationGroupID

  - resource: Microsoft.ContainerService/managedClusters
    reason: >-
      The type of GPU driver is fixed once the node pool exists. Add a pool with the new type, then remove the old one.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerservice/resource-manager/Microsoft.ContainerService/aks/preview/2025-02-02-preview/managedClusters.json#L8367
    evidence: statement
    checked: 2027-01-02
    refuse:
      - path: properties.agentPoolProfiles[].gpuProfile.driverType
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kubernetes_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.networkProfile.ipFamilies
      - path: properties.identityProfile{}.resourceId
        when: valueChanges
      - properties.agentPoolProfiles[].gpuProfile.driver
      - properties.agentPoolProfiles[].hostGroupID
      - properties.agentPoolProfiles[].proximityPlacementGroupID
      - properties.agentPoolProfiles[].networkProfile.nodePublicIPTags

  - resource: Microsoft.ContainerService/managedClusters
    reason: An OS disk size of 0, an empty VM size and an empty version leave the choice to AKS, and a GET shows what it chose.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/aks-preview/azext_aks_preview/tests/latest/recordings/test_aks_machine_update_cmds.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - path: properties.kubernetesVersion
        if: {properties.kubernetesVersion: ""}
      - path: properties.agentPoolProfiles[].osDiskSizeGB
        if: {"properties.agentPoolProfiles[].osDiskSizeGB": 0}
      - path: properties.agentPoolProfiles[].vmSize
        if: {"properties.agentPoolProfiles[].vmSize": ""}
      - path: properties.agentPoolProfiles[].orchestratorVersion
        if: {"properties.agentPoolProfiles[].orchestratorVersion": ""}

  - resource: Microsoft.ContainerService/managedClusters
    reason: The autoscaler sets the number of nodes, and the service rejects another count as scaling by hand.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/4543
      - https://github.com/Azure/azure-rest-api-specs/issues/7170
    evidence: error
    checked: 2026-12-26
    owned:
      - path: properties.agentPoolProfiles[].count
        if: {"properties.agentPoolProfiles[].enableAutoScaling": true}

  - resource: Microsoft.ContainerService/managedClusters
    reason: For a version given as major and minor, AKS picks the patch, and a GET may show all three parts.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/aks-preview/azext_aks_preview/tests/latest/recordings/test_aks_migrate_vmas_to_vms.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - path: properties.kubernetesVersion
        as: version
      - path: properties.agentPoolProfiles[].orchestratorVersion
        as: version

  - resource: Microsoft.ContainerService/managedClusters
    reason: A GET of a regular pool leaves out its priority and the settings for Spot.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/aks-preview/azext_aks_preview/tests/latest/recordings/test_aks_create_with_fips.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - path: properties.agentPoolProfiles[].scaleSetPriority
        if: {"properties.agentPoolProfiles[].scaleSetPriority": [Regular, null]}
      - path: properties.agentPoolProfiles[].scaleSetEvictionPolicy
        if: {"properties.agentPoolProfiles[].scaleSetPriority": [Regular, null]}
      - path: properties.agentPoolProfiles[].spotMaxPrice
        if: {"properties.agentPoolProfiles[].scaleSetPriority": [Regular, null]}

  - resource: Microsoft.ContainerService/managedClusters
    reason: A GET leaves out the service principal's secret.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_create_default_service_without_skip_role_assignment.yaml
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/aks-preview/azext_aks_preview/tests/latest/recordings/test_aks_upgrade_nodepool.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_create_aadv1_and_update_with_managed_aad.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.servicePrincipalProfile.secret

  - resource:
      - Microsoft.ContainerService/managedClusters
      - Microsoft.ContainerService/managedClusters/agentPools
    reason: AKS answers with EtagMismatch while another operation on the cluster is in progress.
    links:
      - https://github.com/Azure/terraform-azurerm-aks/issues/604
    evidence: error
    checked: 2026-12-26
    retry: [EtagMismatch]

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: A node pool's GPU instance profile cannot change after it is created.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/3655
      - https://github.com/pulumi/pulumi-azure-native/issues/959
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - properties.gpuInstanceProfile

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    versions: ">=2020-01-01"
    reason: A pool's priority, eviction policy and Spot price can be set only at creation.
    links:
      - https://github.com/MicrosoftDocs/azure-aks-docs/blob/0382c94e99b92020559f885ada9bd36b50464eaa/articles/aks/spot-node-pool.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.scaleSetPriority
        to: Spot
      - path: properties.scaleSetPriority
        from: Spot
      - path: properties.scaleSetEvictionPolicy
        when: valueChanges
      - path: properties.spotMaxPrice
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: >-
      These shape the pool's machines, and are set when it is created. Add a pool with the new values, then remove this
      one.
    links:
      - https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/0133c475793cd1cdf97fba623b2f9fd9454b1dee/api/v1beta1/azuremanagedmachinepool_webhook.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00378cfc2806c8f85c9f09462bfdd05ff8135bc5/website/docs/r/kubernetes_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00eb5652b27e797edb7d654f088c639cf3e372bc/website/docs/r/kubernetes_cluster_node_pool.html.markdown
    evidence: provider
    refuse:
      - properties.osType
      - properties.availabilityZones
      - properties.enableUltraSSD
      - properties.enableNodePublicIP
      - properties.nodePublicIPPrefixID
      - path: properties.osDiskSizeGB
        when: valueChanges
      - path: properties.osDiskType
        when: valueChanges
      - path: properties.kubeletDiskType
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: A pool stays in the subnet it was created in. The service answers a change with PropertyChangeNotAllowed.
    links:
      - https://github.com/Azure/AKS/issues/695
      - https://github.com/ansible-collections/azure/pull/294
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00378cfc2806c8f85c9f09462bfdd05ff8135bc5/website/docs/r/kubernetes_cluster.html.markdown
    evidence: error
    checked: 2026-12-26
    forceNew:
      - path: properties.vnetSubnetID
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: The service answers any change of a pool's kubelet or Linux settings with CustomKubeletConfigOrCustomLinuxOSConfigCanNotBeChanged.
    links:
      - https://github.com/Azure/AKS/issues/2591
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/11119
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.kubeletConfig
      - properties.linuxOSConfig

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: >-
      These shape the pool's machines, and are set when it is created. Add a pool with the new setting, then remove this
      one.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00378cfc2806c8f85c9f09462bfdd05ff8135bc5/website/docs/r/kubernetes_cluster.html.markdown
    evidence: provider
    refuse:
      - properties.enableEncryptionAtHost
      - properties.hostGroupID
      - properties.proximityPlacementGroupID
      - path: properties.podSubnetID
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: The IP tags of the nodes' public addresses are set when the pool is created. Add a pool with the new tags, then remove this one.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/1b7112af33c62b247daed1028686bf279f4d5e69/provider/pkg/gen/replacement.go
    evidence: provider
    refuse:
      - properties.networkProfile.nodePublicIPTags

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    versions: ">=2022-07-01"
    reason: >-
      A pool migrates in place between Ubuntu and Azure Linux, but the service rejects another Windows SKU with
      PropertyChangeNotAllowed.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00378cfc2806c8f85c9f09462bfdd05ff8135bc5/website/docs/r/kubernetes_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/26730
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.osSKU
        from: [Windows2019, Windows2022]
        to: [Windows2019, Windows2022]

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: AKS enables and disables FIPS on an existing Linux pool.
    links:
      - https://github.com/Azure/AKS/issues/4265
    evidence: statement
    updatable:
      - properties.enableFIPS

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    versions: "<2019-06-01"
    reason: Filling in a node count would scale the pool by hand, which is forbidden while the autoscaler runs.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/7170
    evidence: provider
    defaults:
      drop:
        - properties.count

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: The service stores no priority for a regular pool and has rejected Regular as a change. The eviction policy and the price belong to Spot pools alone.
    links:
      - https://github.com/kubernetes-sigs/cluster-api-provider-azure/pull/1925
      - https://github.com/bcochofel/terraform-azurerm-aks/issues/13
    evidence: error
    defaults:
      drop:
        - properties.scaleSetPriority
        - properties.scaleSetEvictionPolicy
        - properties.spotMaxPrice

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    versions: "<2025-08-02-preview"
    reason: Taking a node pool back to an earlier Kubernetes version needs API version 2025-08-02-preview or later.
    links:
      - https://github.com/MicrosoftDocs/azure-aks-docs/blob/007506caa7073baf4e4c4e1a07c9c1535d52e59f/articles/aks/roll-back-node-pool-version.md
    evidence: statement
    refuse:
      - path: properties.orchestratorVersion
        when: decreases

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    versions: "<2026-01-02-preview"
    reason: Before API version 2026-01-02-preview, a node pool gets its capacity reservation group only at creation.
    links:
      - https://github.com/Azure/AKS/pull/5913
      - https://github.com/MicrosoftDocs/azure-aks-docs/blob/03076d3bdbe9bcc1511902917bb85725133a381a/articles/aks/use-capacity-reservation-groups.md
    evidence: statement
    refuse:
      - properties.capacityReservationGroupID

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: The type of GPU driver is fixed once the node pool exists.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerservice/resource-manager/Microsoft.ContainerService/aks/preview/2025-02-02-preview/managedClusters.json#L8367
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.gpuProfile.driverType
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    versions: "<2021-07-01"
    reason: In these API versions the service answers a change of taints with PropertyChangeNotAllowed.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/959
    evidence: error
    refuse:
      - path: properties.nodeTaints
        when: membershipChanges

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    versions: "<2026-01-02-preview"
    reason: Before API version 2026-01-02-preview, a node pool's VM size cannot change after it is created.
    links:
      - https://github.com/pulumi/pulumi-azure-native/pull/3655
      - https://github.com/Azure/AKS/issues/5839
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - path: properties.vmSize
        when: valueChanges

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: An update can only turn a pool's GPU driver off, and only for a pool that skipped the driver by a tag.
    links:
      - https://github.com/Azure/azure-cli/pull/32531
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kubernetes_cluster_node_pool.html.markdown
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - path: properties.gpuProfile.driver
        from: None
        to: Install
    warn:
      - path: properties.gpuProfile.driver
        to: None

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kubernetes_cluster_node_pool.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.windowsProfile.disableOutboundNat

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: An OS disk size of 0 and an empty VM size leave the choice to AKS, and a GET shows what it chose. An empty version does the same in the pools of a cluster.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/aks-preview/azext_aks_preview/tests/latest/recordings/test_aks_machine_update_cmds.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - path: properties.osDiskSizeGB
        if: {properties.osDiskSizeGB: 0}
      - path: properties.vmSize
        if: {properties.vmSize: ""}
      - path: properties.orchestratorVersion
        if: {properties.orchestratorVersion: ""}

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: The autoscaler sets the number of nodes, and the service rejects another count as scaling by hand.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/4543
      - https://github.com/Azure/azure-rest-api-specs/issues/7170
    evidence: error
    checked: 2026-12-26
    owned:
      - path: properties.count
        if: {properties.enableAutoScaling: true}

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: For a version given as major and minor, AKS picks the patch, and a GET may show all three parts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerservice/resource-manager/Microsoft.ContainerService/aks/stable/2025-02-01/managedClusters.json#L3359
    evidence: statement
    checked: 2026-12-26
    compare:
      - path: properties.orchestratorVersion
        as: version

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: A GET of a regular pool leaves out its priority and the settings for Spot.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/aks-preview/azext_aks_preview/tests/latest/recordings/test_aks_create_with_fips.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - path: properties.scaleSetPriority
        if: {properties.scaleSetPriority: [Regular, null]}
      - path: properties.scaleSetEvictionPolicy
        if: {properties.scaleSetPriority: [Regular, null]}
      - path: properties.spotMaxPrice
        if: {properties.scaleSetPriority: [Regular, null]}

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: Operations on the pools of one cluster can reject or cancel each other when they run in parallel.
    links:
      - https://github.com/Azure/AKS/issues/1913
      - https://github.com/cilium/cilium/issues/25944
    evidence: error
    checked: 2026-12-26
    lock: parent

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: AKS adds a taint of its own to a Spot pool.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_create_spot_node_pool.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - path: properties.nodeTaints
        item: "kubernetes.azure.com/scalesetpriority=*"

  - resource: Microsoft.ContainerService/managedClusters/trustedAccessRoleBindings
    reason: Only a binding's roles are updated. Add a binding for the new source, then remove this one.
    links:
      - https://github.com/Azure/azure-cli-extensions/pull/5202
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0027f6060b35a8ad0fd2344d1356135623f35c2f/website/docs/r/kubernetes_cluster_trusted_access_role_binding.html.markdown
    evidence: provider
    refuse:
      - properties.sourceResourceId

  - resource: Microsoft.ContainerService/managedClusters
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kubernetes_automatic_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 90m, delete: 90m}

  - resource: Microsoft.ContainerService/managedClusters
    reason: An add-on writes the gateway or DNS zone that it has set up into its own settings.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_create_with_ingress_appgw_addon.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_create_service_no_wait.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - path: properties.addonProfiles{}.config
        item: [effectiveApplicationGatewayId, HTTPApplicationRoutingZoneName]

  - resource: Microsoft.ContainerService/managedClusters
    reason: The service lists the outbound addresses that are in effect.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_create_and_update_with_managed_nat_gateway_outbound.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - properties.networkProfile.loadBalancerProfile.effectiveOutboundIPs
      - properties.networkProfile.natGatewayProfile.effectiveOutboundIPs

  - resource: Microsoft.ContainerService/managedClusters
    reason: A service mesh that is turned off has no revisions.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_azure_service_mesh_enable_disable.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - {path: properties.serviceMeshProfile.istio.revisions, if: {properties.serviceMeshProfile.mode: Disabled}}

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kubernetes_cluster_node_pool.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: A pool's limit on pods cannot change.
    links:
      - https://github.com/Azure/AKS/issues/1790
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - {path: properties.maxPods, when: valueChanges}

  - resource: Microsoft.ContainerService/managedClusters
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kubernetes_cluster.html.markdown
    evidence: provider
    warn:
      - {path: "properties.agentPoolProfiles[].type", when: valueChanges}
      - {path: "properties.identityProfile{}.clientId", when: valueChanges}
      - {path: "properties.identityProfile{}.objectId", when: valueChanges}

  - resource:
      - Microsoft.ContainerService/managedClusters
      - Microsoft.ContainerService/managedClusters/agentPools
    reason: AKS keeps the settings and the whole profiles that a PUT leaves out.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_AKS_ManagedCluster_20240901_CRUD.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_create_and_update_with_blob_csi_driver.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_nodepool_update_label_msi.yaml
    evidence: recording
    checked: 2027-01-02
    merges: true

  - resource: Microsoft.ContainerService/managedClusters
    reason: AKS keeps these features until it is sent the value that switches them off.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_update_with_workload_identity.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_update_with_image_cleaner.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_update_enable_cost_analysis.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_approuting_enable_disable.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/acs/tests/latest/recordings/test_aks_create_with_ahub.yaml
    evidence: recording
    checked: 2027-01-02
    onRemove:
      properties.ingressProfile.webAppRouting.enabled: false
      properties.metricsProfile.costAnalysis.enabled: false
      properties.securityProfile.imageCleaner.enabled: false
      properties.securityProfile.workloadIdentity.enabled: false
      properties.windowsProfile.licenseType: None

  - resource: Microsoft.ContainerService/managedClusters
    reason: An empty list opens the cluster's API server to every address.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerservice/resource-manager/Microsoft.ContainerService/aks/stable/2025-02-01/managedClusters.json
    evidence: inference
    checked: 2027-01-02
    onRemove:
      properties.apiServerAccessProfile.authorizedIPRanges: []

  - resource: Microsoft.ContainerService/managedClusters
    reason: >-
      No value undoes these safely. A default would open the key vault's network, change how traffic leaves the cluster
      or clash with addresses of your own, and a cluster needs its pools and address ranges.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_AKS_ManagedCluster_20240901_CRUD.yaml
    evidence: inference
    checked: 2027-01-02
    onRemove:
      properties.agentPoolProfiles: null
      properties.bootstrapProfile.artifactSource: null
      properties.identityProfile: null
      properties.networkProfile.ipFamilies: null
      properties.networkProfile.loadBalancerProfile.managedOutboundIPs.count: null
      properties.networkProfile.loadBalancerProfile.managedOutboundIPs.countIPv6: null
      properties.networkProfile.loadBalancerProfile.outboundIPPrefixes.publicIPPrefixes: null
      properties.networkProfile.loadBalancerProfile.outboundIPs.publicIPs: null
      properties.networkProfile.natGatewayProfile.managedOutboundIPProfile.count: null
      properties.networkProfile.outboundType: null
      properties.networkProfile.podCidrs: null
      properties.networkProfile.serviceCidrs: null
      properties.securityProfile.azureKeyVaultKms.keyVaultNetworkAccess: null
      properties.serviceMeshProfile.istio.revisions: null

  - resource: Microsoft.ContainerService/managedClusters
    reason: AKS resets these when their profile is sent without them, so the empty value is sent.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/aks-preview/azext_aks_preview/tests/latest/recordings/test_aks_create_with_pod_identity_enabled.yaml
    evidence: inference
    checked: 2027-01-02
    onRemove:
      properties.azureMonitorProfile.metrics.kubeStateMetrics.metricAnnotationsAllowList: ""
      properties.azureMonitorProfile.metrics.kubeStateMetrics.metricLabelsAllowlist: ""
      properties.podIdentityProfile.allowNetworkPluginKubenet: false

  - resource:
      - Microsoft.ContainerService/fleets/updateStrategies
      - Microsoft.ContainerService/fleets/updateRuns
    reason: Stages run in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerservice/resource-manager/Microsoft.ContainerService/fleet/stable/2025-03-01/fleets.json#L3456
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.strategy.stages, as: ordered}

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerservice/resource-manager/Microsoft.ContainerService/aks/stable/2025-02-01/managedClusters.json#L3289
    evidence: inference
    checked: 2027-01-02
    warn:
      - {path: properties.workloadRuntime, when: valueChanges}
      - {path: properties.type, when: valueChanges}
      - {path: properties.creationData.sourceResourceId, when: valueChanges}
      - {path: properties.messageOfTheDay, when: valueChanges}

  - resource: Microsoft.ContainerService/managedClusters/agentPools
    reason: AKS adds a label of its own to a Spot pool.
    links:
      - https://github.com/Azure/azure-sdk-for-go/blob/a698b9bdec695674aabd7ddf61e4cb49c12c3f5f/sdk/resourcemanager/containerservice/armcontainerservice/testdata/recordings/TestManagedclustersTestSuite.json
    evidence: recording
    checked: 2027-01-02
    adds:
      - {path: properties.nodeLabels, item: kubernetes.azure.com/scalesetpriority}
