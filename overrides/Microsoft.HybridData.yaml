# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.HybridData/dataManagers
      - Microsoft.HybridData/dataManagers/dataServices/jobDefinitions
    reason: It holds the history of its jobs.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HybridData/dataManagers/dataStores
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.HybridData/dataManagers
    reason: An existing data manager can be changed only in part, and not written anew.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hybriddatamanager/resource-manager/Microsoft.HybridData/stable/2019-06-01/hybriddata.json#L176
    evidence: statement
    update: PATCH
