# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Confluent/organizations
      - Microsoft.Confluent/organizations/environments
      - Microsoft.Confluent/organizations/environments/clusters
      - Microsoft.Confluent/organizations/environments/clusters/topics
    reason: It holds the messages of Kafka topics.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Confluent/organizations/environments/clusters/connectors
    reason: A connector holds the offsets up to which it has copied.
    evidence: inference
    holdsData: true
