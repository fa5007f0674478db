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
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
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
