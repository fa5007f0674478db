# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.HDInsight/clusters
    reason: A cluster holds its local and Kafka disks and its built-in metastore.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HDInsight/clusterpools/clusters
    reason: A cluster holds its running jobs and what is on its disks.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HDInsight/clusters/applications
    reason: An application takes its edge node with it, and what is on that node's disks.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.HDInsight/clusterpools
      - Microsoft.HDInsight/clusters/extensions
      - Microsoft.HDInsight/clusters/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.HDInsight/clusterpools
    reason: The outbound type can be set only when the pool is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hdinsight/resource-manager/Microsoft.HDInsight/HDInsightOnAks/preview/2024-05-01-preview/hdinsight.json#L1655
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.networkProfile.outboundType

  - resource: Microsoft.HDInsight/clusters
    reason: >-
      The service accepts any change to an existing cluster, but applies only tags and identity. Scaling and settings
      have actions of their own.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/2030
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hdinsight/resource-manager/Microsoft.HDInsight/stable/2021-06-01/cluster.json#L38
    evidence: error
    update: PATCH

  - resource: Microsoft.HDInsight/clusters
    reason: A cluster keeps its version, type, machines and network. Create another cluster and move the work to it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/057c7cf3c7d88effcb72164c431ee153098095e3/website/docs/r/hdinsight_spark_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/5103
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hdinsight/resource-manager/Microsoft.HDInsight/stable/2021-06-01/cluster.json#L127
    evidence: spec
    refuse:
      - {path: properties.clusterVersion, when: valueChanges}
      - properties.clusterDefinition.kind
      - properties.computeProfile.roles[].hardwareProfile.vmSize
      - properties.computeProfile.roles[].virtualNetworkProfile.id
      - properties.computeProfile.roles[].virtualNetworkProfile.subnet
      - properties.computeProfile.roles[].osProfile.linuxOperatingSystemProfile.username

  - resource: Microsoft.HDInsight/clusters
    reason: >-
      Workers are resized and autoscaled in place by the cluster's resize and autoscale actions. Use those, then record
      the new values.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hdinsight/resource-manager/Microsoft.HDInsight/stable/2021-06-01/cluster.json#L310
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hdinsight/resource-manager/Microsoft.HDInsight/stable/2021-06-01/cluster.json#L379
    evidence: spec
    checked: 2026-12-26
    refuse:
      - properties.computeProfile.roles[].targetInstanceCount
      - properties.computeProfile.roles[].autoscale

  - resource: Microsoft.HDInsight/clusters
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/hdinsight_hadoop_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.HDInsight/clusters
    reason: A GET gives the full build of the version.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/hdinsight/tests/latest/recordings/test_hdinsight_cluster_with_minimal_tls_version.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.clusterVersion, as: version}

  - resource: Microsoft.HDInsight/clusters
    reason: The keys open the storage accounts. A GET need not return them or the SSH password.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hdinsight/resource-manager/Microsoft.HDInsight/stable/2021-06-01/cluster.json#L1179
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.storageProfile.storageaccounts[].key
    notReturned:
      - properties.storageProfile.storageaccounts[].key
      - properties.storageProfile.storageaccounts[].saskey
      - properties.computeProfile.roles[].osProfile.linuxOperatingSystemProfile.password

  - resource: Microsoft.HDInsight/clusters
    reason: >-
      The service adds ZooKeeper nodes to a cluster that declares none, and picks the version when asked for the
      default.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/hdinsight/tests/latest/recordings/test_hdinsight_cluster_min_args.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/hdinsight/tests/latest/recordings/test_hdinsight_cluster_with_minimal_tls_version.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.computeProfile.roles, item: {name: zookeepernode}}
    masked:
      - {path: properties.clusterVersion, if: {properties.clusterVersion: default}}

  - resource: Microsoft.HDInsight/clusters
    reason: A GET leaves out these network settings.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/hdinsight/tests/latest/recordings/test_hdinsight_cluster_with_private_link_configurations.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.networkProperties.outboundDependenciesManagedType
      - properties.networkProperties.publicIpTag

  - resource: Microsoft.HDInsight/clusters
    reason: For a size with one of the old names, the service picks a machine, which may be larger, and shows that.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/hdinsight/Microsoft.Azure.Management.HDInsight/tests/SessionRecords/ClusterOperationTests/TestCreateClusterWithAutoScaleLoadBasedType.json
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/hdinsight/Microsoft.Azure.Management.HDInsight/tests/SessionRecords/ClusterOperationTests/TestCreateWithADLSv2.json
    evidence: recording
    checked: 2027-01-02
    masked:
      - path: properties.computeProfile.roles[].hardwareProfile.vmSize
        if: {"properties.computeProfile.roles[].hardwareProfile.vmSize": [Small, Medium, Large, ExtraLarge]}

  - resource: Microsoft.HDInsight/clusters
    versions: "<=2018-06-01-preview"
    reason: In these versions a GET may leave out the storage accounts.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/hdinsight/Microsoft.Azure.Management.HDInsight/tests/SessionRecords/ClusterOperationTests/TestCreateKafkaClusterWithManagedDisks.json
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/hdinsight/Microsoft.Azure.Management.HDInsight/tests/SessionRecords/ConfigurationOperationTests/TestGetConfigurations.json
    evidence: recording
    checked: 2027-01-02
    notReturned:
      - properties.storageProfile
