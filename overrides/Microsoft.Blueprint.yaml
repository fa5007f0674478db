# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Blueprint/blueprints/versions
    reason: A version holds the blueprint as it was when it was published.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Blueprint/blueprintAssignments
      - Microsoft.Blueprint/blueprints
      - Microsoft.Blueprint/blueprints/artifacts
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Blueprint/blueprints/versions
    reason: A published blueprint cannot be edited.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/blueprint/resource-manager/Microsoft.Blueprint/preview/2018-11-01-preview/blueprintDefinition.json#L441
    evidence: statement
    checked: 2027-01-02
    update: none

  - resource: Microsoft.Blueprint/blueprintAssignments
    reason: Any parameter of the blueprint may be a secure one.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/blueprint/resource-manager/Microsoft.Blueprint/preview/2018-11-01-preview/blueprintAssignment.json#L499
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.parameters{}.value
