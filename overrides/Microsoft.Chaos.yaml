# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Chaos/experiments
    reason: An experiment holds the history of its runs.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Chaos/privateAccesses
      - Microsoft.Chaos/targets
      - Microsoft.Chaos/targets/capabilities
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Chaos/experiments
    reason: Steps, and the actions of a branch, run in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/chaos/resource-manager/Microsoft.Chaos/stable/2025-01-01/openapi.json#L2382
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.steps, as: ordered}
      - {path: "properties.steps[].branches[].actions", as: ordered}
