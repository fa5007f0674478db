# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ServiceFabricMesh/applications
      - Microsoft.ServiceFabricMesh/volumes
    reason: It can hold the data that services have written.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ServiceFabricMesh/secrets
    reason: A secret holds all the versions of its value.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ServiceFabricMesh/gateways
      - Microsoft.ServiceFabricMesh/networks
      - Microsoft.ServiceFabricMesh/secrets/values
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ServiceFabricMesh/secrets
    reason: A secret's content type cannot change once it is set.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmesh/resource-manager/Microsoft.ServiceFabricMesh/preview/2018-09-01-preview/servicefabricmesh.json#L2208
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.contentType, when: valueChanges}

  - resource: Microsoft.ServiceFabricMesh/secrets/values
    reason: A version of a secret cannot change its value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmesh/resource-manager/Microsoft.ServiceFabricMesh/preview/2018-09-01-preview/servicefabricmesh.json#L303
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.value

  - resource: Microsoft.ServiceFabricMesh/secrets/values
    reason: This is the secret itself. It is read by list_value, not by a GET.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmesh/resource-manager/Microsoft.ServiceFabricMesh/preview/2018-09-01-preview/servicefabricmesh.json#L2290
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.value
    notReturned:
      - properties.value
    reads:
      - {request: POST list_value, from: value, into: properties.value}

  - resource: Microsoft.ServiceFabricMesh/gateways
    reason: Routes are tried in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/servicefabricmesh/resource-manager/Microsoft.ServiceFabricMesh/preview/2018-09-01-preview/servicefabricmesh.json#L2805
    evidence: statement
    checked: 2027-01-02
    compare:
      - {path: "properties.http[].hosts[].routes", as: ordered}
