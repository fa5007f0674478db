# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DigitalTwins/digitalTwinsInstances
    reason: An instance holds its models, twins and their relationships.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DigitalTwins/digitalTwinsInstances/timeSeriesDatabaseConnections
    reason: Deleting a connection can delete what it made in the database that holds the twins' history.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DigitalTwins/digitalTwinsInstances/endpoints
      - Microsoft.DigitalTwins/digitalTwinsInstances/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DigitalTwins/digitalTwinsInstances/timeSeriesDatabaseConnections
    reason: >-
      azurerm recreates a data history connection for another event hub, cluster, database or table, so the service may
      reject or ignore this update.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/digital_twins_time_series_database_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.adxDatabaseName
      - properties.adxEndpointUri
      - properties.adxResourceId
      - properties.adxTableName
      - properties.eventHubConsumerGroup
      - properties.eventHubEndpointUri
      - properties.eventHubEntityPath
      - properties.eventHubNamespaceResourceId
