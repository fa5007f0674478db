# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.StreamAnalytics/streamingjobs
    reason: A job holds its state and its position in each input, and its inputs, outputs and query.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.StreamAnalytics/clusters
      - Microsoft.StreamAnalytics/clusters/privateEndpoints
      - Microsoft.StreamAnalytics/streamingjobs/functions
      - Microsoft.StreamAnalytics/streamingjobs/inputs
      - Microsoft.StreamAnalytics/streamingjobs/outputs
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.StreamAnalytics/clusters
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stream_analytics_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 90m, delete: 90m}

  - resource: Microsoft.StreamAnalytics/clusters/privateEndpoints
    reason: An endpoint's connections cannot change once they are set.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/streamanalytics/resource-manager/Microsoft.StreamAnalytics/stable/2020-03-01/privateEndpoints.json#L269
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.manualPrivateLinkServiceConnections[].properties.privateLinkServiceId
      - properties.manualPrivateLinkServiceConnections[].properties.groupIds
      - {path: properties.manualPrivateLinkServiceConnections, when: membershipChanges}

  - resource: Microsoft.StreamAnalytics/streamingjobs
    reason: >-
      A PUT replaces the whole job, with the inputs and outputs managed apart from it. Their keys cannot be read back,
      so updates go by PATCH, which leaves them alone.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/streamanalytics/resource-manager/Microsoft.StreamAnalytics/stable/2020-03-01/streamingjobs.json#L73
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/streamanalytics/resource-manager/Microsoft.StreamAnalytics/stable/2020-03-01/streamingjobs.json#L160
      - https://github.com/pulumi/pulumi-azure-native/issues/688
    evidence: statement
    update: PATCH

  - resource: Microsoft.StreamAnalytics/streamingjobs
    reason: A PATCH of the job cannot change these. Change them through the job's child resources.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/streamanalytics/resource-manager/Microsoft.StreamAnalytics/stable/2020-03-01/streamingjobs.json#L746
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/streamanalytics/resource-manager/Microsoft.StreamAnalytics/stable/2020-03-01/streamingjobs.json#L753
    evidence: statement
    refuse:
      - properties.inputs
      - properties.outputs
      - properties.functions
      - properties.transformation

  - resource: Microsoft.StreamAnalytics/streamingjobs
    reason: >-
      A running job takes no change, so it is stopped first. It then resumes from its last output, which may repeat some
      events.
    links:
      - https://github.com/Azure/pcs-cli/issues/350
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/19328
      - https://github.com/MicrosoftDocs/azure-docs/blob/0312052a6fb4729cded9ac177bb940377664c323/articles/stream-analytics/start-job.md
    evidence: error
    checked: 2026-12-26
    steps:
      - before: update
        request: POST stop
        if: {properties.jobState: [Running, Degraded], properties.lastOutputEventTime: {not: [null]}}
        changes: [properties]
        undo: {request: POST start, body: {outputStartMode: LastOutputEventTime}}

  - resource: Microsoft.StreamAnalytics/streamingjobs
    reason: >-
      A running job takes no change, so it is stopped first. It has no output yet to resume from, so it starts again
      from the present.
    links:
      - https://github.com/Azure/pcs-cli/issues/350
      - https://github.com/MicrosoftDocs/azure-docs/blob/0312052a6fb4729cded9ac177bb940377664c323/articles/stream-analytics/start-job.md
    evidence: error
    checked: 2026-12-26
    steps:
      - before: update
        request: POST stop
        if: {properties.jobState: [Running, Degraded], properties.lastOutputEventTime: null}
        changes: [properties]
        undo: POST start

  - resource: Microsoft.StreamAnalytics/streamingjobs
    reason: >-
      The service may reject or ignore a move between the cloud and the edge. If it does, the change takes a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stream_analytics_job.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.jobType, when: valueChanges}

  - resource: Microsoft.StreamAnalytics/streamingjobs
    reason: A GET leaves out the keys and passwords of a job's inputs and outputs.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/stream-analytics/azext_stream_analytics/tests/latest/recordings/test_input_crud.yaml
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/stream-analytics/azext_stream_analytics/tests/latest/recordings/test_output_crud.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.inputs[].properties.datasource.properties.sharedAccessPolicyKey
      - properties.inputs[].properties.datasource.properties.storageAccounts[].accountKey
      - properties.outputs[].properties.datasource.properties.accountKey
      - properties.outputs[].properties.datasource.properties.password
      - properties.outputs[].properties.datasource.properties.sharedAccessPolicyKey
      - properties.outputs[].properties.datasource.properties.storageAccounts[].accountKey
    secret:
      - properties.inputs[].properties.datasource.properties.sharedAccessPolicyKey
      - properties.outputs[].properties.datasource.properties.sharedAccessPolicyKey

  - resource: Microsoft.StreamAnalytics/streamingjobs
    reason: A GET shows a job's inputs, outputs, functions and query only when it is asked for them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/streamanalytics/resource-manager/Microsoft.StreamAnalytics/stable/2020-03-01/streamingjobs.json#L287
    evidence: statement
    checked: 2027-01-02
    parameters:
      - {operation: GET, query: {$expand: "inputs,transformation,outputs,functions"}}

  - resource: Microsoft.StreamAnalytics/streamingjobs/inputs
    reason: A GET leaves out the keys of an input.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/stream-analytics/azext_stream_analytics/tests/latest/recordings/test_input_crud.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.datasource.properties.storageAccounts[].accountKey

  - resource: Microsoft.StreamAnalytics/streamingjobs/inputs
    reason: A GET leaves out the keys of an input.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/stream-analytics/azext_stream_analytics/tests/latest/recordings/test_input_crud.yaml
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.datasource.properties.sharedAccessPolicyKey

  - resource: Microsoft.StreamAnalytics/streamingjobs/inputs
    reason: The service may reject or ignore a change to another key. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stream_analytics_stream_input_iothub.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.datasource.properties.sharedAccessPolicyKey
        if: {properties.datasource.type: Microsoft.Devices/IotHubs}

  - resource: Microsoft.StreamAnalytics/streamingjobs/outputs
    reason: A GET leaves out the keys of an output.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/stream-analytics/azext_stream_analytics/tests/latest/recordings/test_output_crud.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.datasource.properties.storageAccounts[].accountKey

  - resource: Microsoft.StreamAnalytics/streamingjobs/outputs
    reason: A GET leaves out the keys of an output.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/stream-analytics/azext_stream_analytics/tests/latest/recordings/test_output_crud.yaml
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.datasource.properties.sharedAccessPolicyKey

  - resource: Microsoft.StreamAnalytics/streamingjobs/outputs
    reason: >-
      The service may reject or ignore a change to another server, database, table or user. If it does, the change takes
      a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stream_analytics_output_mssql.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/stream_analytics_output_synapse.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.datasource.properties.server
      - properties.datasource.properties.user
      - path: properties.datasource.properties.database
        if: {properties.datasource.type: [Microsoft.Sql/Server/Database, Microsoft.Sql/Server/DataWarehouse]}
      - path: properties.datasource.properties.table
        if: {properties.datasource.type: [Microsoft.Sql/Server/Database, Microsoft.Sql/Server/DataWarehouse]}

  - resource: Microsoft.StreamAnalytics/streamingjobs/outputs
    reason: An output to a function has no serialization of its own, and a GET leaves it out.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/stream-analytics/azext_stream_analytics/tests/latest/recordings/test_output_crud.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - {path: properties.serialization, if: {properties.datasource.type: Microsoft.AzureFunction}}

  - resource: Microsoft.StreamAnalytics/streamingjobs/transformations
    reason: A job's transformation can be overwritten but not removed. It goes when the job does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/streamanalytics/resource-manager/Microsoft.StreamAnalytics/stable/2020-03-01/transformations.json#L37
    evidence: spec
    delete: skip

  - resource: Microsoft.StreamAnalytics/streamingjobs/functions
    reason: A function's inputs are its arguments, in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/streamanalytics/resource-manager/Microsoft.StreamAnalytics/stable/2020-03-01/functions.json#L501
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.properties.inputs, as: ordered}
