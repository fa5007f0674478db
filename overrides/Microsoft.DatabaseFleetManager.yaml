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

  - resource: Microsoft.DatabaseFleetManager/fleets
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databasefleetmanager/resource-manager/Microsoft.DatabaseFleetManager/preview/2025-02-01-preview/databasefleetmanager.json#L2790
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.description

  - resource: Microsoft.DatabaseFleetManager/fleets/fleetspaces
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databasefleetmanager/resource-manager/Microsoft.DatabaseFleetManager/preview/2025-02-01-preview/databasefleetmanager.json#L3034
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.mainPrincipal

  - resource: Microsoft.DatabaseFleetManager/fleets/fleetspaces/databases
    reason: >-
      It says only what the resource was first made from. Another value is no reason to delete it with its data, so
      restore or import under a new name instead.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databasefleetmanager/resource-manager/Microsoft.DatabaseFleetManager/preview/2025-02-01-preview/databasefleetmanager.json#L2658
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databasefleetmanager/resource-manager/Microsoft.DatabaseFleetManager/preview/2025-02-01-preview/databasefleetmanager.json#L2684
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databasefleetmanager/resource-manager/Microsoft.DatabaseFleetManager/preview/2025-02-01-preview/databasefleetmanager.json#L2717
    evidence: inference
    checked: 2026-12-26
    refuse:
      - {path: properties.createMode, when: valueChanges}
      - {path: properties.restoreFromTime, when: valueChanges}
      - {path: properties.sourceDatabaseName, when: valueChanges}

  - resource: Microsoft.DatabaseFleetManager/fleets/fleetspaces/databases
    reason: A database moves to another tier in place, by the changeTier action.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databasefleetmanager/resource-manager/Microsoft.DatabaseFleetManager/preview/2025-02-01-preview/databasefleetmanager.json#L2666
    evidence: spec
    checked: 2026-12-26
    refuse:
      - properties.tierName
