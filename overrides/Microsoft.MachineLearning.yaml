# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.MachineLearning/workspaces
    reason: A workspace holds its experiments.
    evidence: inference
    holdsData: true

  - resource: Microsoft.MachineLearning/commitmentPlans
    reason: A plan is a paid commitment, and holds its usage history.
    evidence: inference
    holdsData: true

  - resource: Microsoft.MachineLearning/webServices
    reason: A web service has access keys that its clients use.
    evidence: inference
    holdsData: true

  - resource: Microsoft.MachineLearning/webServices
    reason: The commitment plan is set at creation, and a web service that was made read-only stays so.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearning/resource-manager/Microsoft.MachineLearning/stable/2017-01-01/webservices.json#L590
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearning/resource-manager/Microsoft.MachineLearning/stable/2017-01-01/webservices.json#L561
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.commitmentPlan.id, when: valueChanges}
      - {path: properties.readOnly, from: true, to: false}

  - resource: Microsoft.MachineLearning/webServices
    reason: These keys open the web service and its storage account, and a GET does not return them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearning/resource-manager/Microsoft.MachineLearning/stable/2017-01-01/webservices.json#L559
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearning/resource-manager/Microsoft.MachineLearning/stable/2017-01-01/webservices.json#L584
    evidence: statement
    checked: 2026-12-29
    secret: [properties.keys.primary, properties.keys.secondary, properties.storageAccount.key]
    notReturned: [properties.keys, properties.storageAccount.key]

  - resource: Microsoft.MachineLearning/webServices
    reason: A web service's keys are read by a request of their own.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/machinelearning/resource-manager/Microsoft.MachineLearning/stable/2017-01-01/webservices.json#L260
    evidence: statement
    checked: 2027-01-02
    reads:
      - {request: GET listKeys, into: properties.keys}

  - resource: Microsoft.MachineLearning/webServices
    reason: The service encrypts a secret parameter anew, with a certificate of its own.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/machinelearning/Microsoft.Azure.Management.MachineLearning/tests/SessionRecords/WebServiceTests/CreateAndUpdateOnGraphWebService.json
    evidence: recording
    checked: 2027-01-02
    masked:
      - path: properties.package.nodes{}.parameters{}
        if: {"properties.package.nodes{}.parameters{}.certificateThumbprint": {not: [null, ""]}}
