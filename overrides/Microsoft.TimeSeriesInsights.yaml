# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.TimeSeriesInsights/environments
    reason: An environment holds its events.
    evidence: inference
    holdsData: true

  - resource: Microsoft.TimeSeriesInsights/environments/referenceDataSets
    reason: A data set holds the rows that were uploaded to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.TimeSeriesInsights/environments/eventSources
    reason: An event source holds its position in the hub's stream.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.TimeSeriesInsights/environments/accessPolicies
      - Microsoft.TimeSeriesInsights/environments/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.TimeSeriesInsights/environments
    reason: A GET leaves out the storage account's key.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/timeseriesinsights/azext_timeseriesinsights/tests/latest/recordings/test_timeseriesinsights_environment_gen2.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.storageConfiguration.managementKey

  - resource: Microsoft.TimeSeriesInsights/environments
    reason: The order of a time series id's properties is part of the id.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/timeseriesinsights/resource-manager/Microsoft.TimeSeriesInsights/stable/2020-05-15/timeseriesinsights.json#L1739
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.timeSeriesIdProperties, as: ordered}
