# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.IoTOperationsMQ/mq
      - Microsoft.IoTOperationsMQ/mq/broker
    reason: A broker holds retained and queued messages and its state store, and goes with its instance.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.IoTOperationsMQ/mq/broker/authentication
      - Microsoft.IoTOperationsMQ/mq/broker/authorization
      - Microsoft.IoTOperationsMQ/mq/broker/listener
      - Microsoft.IoTOperationsMQ/mq/dataLakeConnector
      - Microsoft.IoTOperationsMQ/mq/dataLakeConnector/topicMap
      - Microsoft.IoTOperationsMQ/mq/diagnosticService
      - Microsoft.IoTOperationsMQ/mq/kafkaConnector
      - Microsoft.IoTOperationsMQ/mq/kafkaConnector/topicMap
      - Microsoft.IoTOperationsMQ/mq/mqttBridgeConnector
      - Microsoft.IoTOperationsMQ/mq/mqttBridgeConnector/topicMap
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
