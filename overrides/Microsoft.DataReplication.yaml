# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DataReplication/replicationVaults
      - Microsoft.DataReplication/replicationVaults/protectedItems
    reason: It holds recovery points.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataReplication/replicationFabrics
      - Microsoft.DataReplication/replicationFabrics/fabricAgents
      - Microsoft.DataReplication/replicationVaults/replicationExtensions
    reason: It holds the registration on which running replications depend.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataReplication/replicationVaults/privateEndpointConnectionProxies
      - Microsoft.DataReplication/replicationVaults/privateEndpointConnections
      - Microsoft.DataReplication/replicationVaults/replicationPolicies
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DataReplication/replicationVaults/alertSettings
    reason: >-
      The alert settings cannot be removed. A reset removes every recipient, so that nobody is emailed about replication
      problems.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/recoveryservicesdatareplication/resource-manager/Microsoft.DataReplication/stable/2024-09-01/recoveryservicesdatareplication.json#L1354
    evidence: inference
    delete:
      reset:
        optIn: reset
        body: {properties: {sendToOwners: false, customEmailAddresses: []}}
