# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.RedHatOpenShift/openShiftClusters
    reason: A cluster holds its workloads and their volumes.
    evidence: inference
    holdsData: true

  - resource: Microsoft.RedHatOpenShift/openshiftclusters/machinePool
    reason: A pool holds its nodes, and what workloads keep on their disks.
    evidence: inference
    holdsData: true

  - resource: Microsoft.RedHatOpenShift/openshiftclusters/syncSet
    reason: A sync set can take with it the objects that it made in the cluster.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.RedHatOpenShift/openshiftclusters/secret
      - Microsoft.RedHatOpenShift/openshiftclusters/syncIdentityProvider
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.RedHatOpenShift/openShiftClusters
    reason: >-
      An update can change only the tags, the service principal and the number of outbound addresses. These settings
      take a new cluster.
    links:
      - https://github.com/Azure/ARO-RP/blob/3abcd30e5b7088886406591a7183578ec3c6809d/pkg/api/v20231122/openshiftcluster.go
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.clusterProfile.domain
      - properties.clusterProfile.resourceGroupId
      - properties.clusterProfile.fipsValidatedModules
      - properties.networkProfile.podCidr
      - properties.networkProfile.serviceCidr
      - properties.networkProfile.outboundType
      - properties.networkProfile.preconfiguredNSG
      - properties.masterProfile.subnetId
      - properties.masterProfile.encryptionAtHost
      - properties.masterProfile.diskEncryptionSetId
      - properties.apiserverProfile.visibility
      - properties.ingressProfiles[].visibility

  - resource: Microsoft.RedHatOpenShift/openShiftClusters
    reason: Azure rejects a change of these. Make it inside the running cluster, with OpenShift's own tools.
    links:
      - https://github.com/Azure/ARO-RP/blob/3abcd30e5b7088886406591a7183578ec3c6809d/pkg/api/v20231122/openshiftcluster.go
    evidence: statement
    refuse:
      - path: properties.clusterProfile.version
        when: valueChanges
      - path: properties.clusterProfile.pullSecret
        when: valueChanges
      - properties.masterProfile.vmSize
      - properties.workerProfiles[].vmSize
      - properties.workerProfiles[].diskSizeGB
      - properties.workerProfiles[].count
      - properties.workerProfiles[].subnetId
      - properties.workerProfiles[].encryptionAtHost
      - properties.workerProfiles[].diskEncryptionSetId

  - resource: Microsoft.RedHatOpenShift/openShiftClusters
    reason: An empty version leaves the choice to the service, and a GET shows what it chose.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/aro/tests/latest/recordings/test_aro_delete.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - path: properties.clusterProfile.version
        if: {properties.clusterProfile.version: ""}

  - resource: Microsoft.RedHatOpenShift/openShiftClusters
    reason: A GET is not expected to return the pull secret, which the service takes as secret.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redhatopenshift/resource-manager/Microsoft.RedHatOpenShift/openshiftclusters/stable/2023-11-22/redhatopenshift.json#L1797
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.clusterProfile.pullSecret

  - resource: Microsoft.RedHatOpenShift/openShiftClusters
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/redhat_openshift_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 90m, delete: 90m}
