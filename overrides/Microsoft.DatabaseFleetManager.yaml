# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DatabaseFleetManager/fleets
      - Microsoft.DatabaseFleetManager/fleets/fleetspaces
      - Microsoft.DatabaseFleetManager/fleets/fleetspaces/databases
    reason: It holds the contents of databases.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DatabaseFleetManager/fleets/fleetspaces/firewallRules
      - Microsoft.DatabaseFleetManager/fleets/tiers
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DatabaseFleetManager/fleets/fleetspaces/databases
    reason: A database moves to another tier in place, by the changeTier action.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databasefleetmanager/resource-manager/Microsoft.DatabaseFleetManager/preview/2025-02-01-preview/databasefleetmanager.json#L2666
    evidence: spec
    checked: 2026-12-26
    refuse:
      - properties.tierName
