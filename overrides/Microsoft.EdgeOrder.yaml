# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.EdgeOrder/orderItems
    reason: An order item is the record of an order for hardware, with its shipping history.
    evidence: inference
    holdsData: true

  - resource: Microsoft.EdgeOrder/addresses
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.EdgeOrder/addresses
    reason: An existing address can be changed only in part, and not written anew.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/edgeorder/resource-manager/Microsoft.EdgeOrder/stable/2024-02-01/edgeorder.json#L559
    evidence: statement
    update: PATCH

  - resource: Microsoft.EdgeOrder/orderItems
    reason: An existing order item can be changed only in part, and not written anew.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/edgeorder/resource-manager/Microsoft.EdgeOrder/stable/2024-02-01/edgeorder.json#L932
    evidence: statement
    update: PATCH
