# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.OffAzure/hypervSites
      - Microsoft.OffAzure/importSites
      - Microsoft.OffAzure/masterSites
      - Microsoft.OffAzure/masterSites/sqlSites
      - Microsoft.OffAzure/masterSites/webAppSites
      - Microsoft.OffAzure/serverSites
      - Microsoft.OffAzure/vmwareSites
      - Microsoft.OffAzure/hypervSites/clusters
      - Microsoft.OffAzure/hypervSites/hosts
      - Microsoft.OffAzure/serverSites/machines
      - Microsoft.OffAzure/vmwareSites/vcenters
    reason: It holds the inventory and the performance history that discovery has collected.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.OffAzure/masterSites/privateEndpointConnections
      - Microsoft.OffAzure/masterSites/sqlSites/discoverySiteDataSources
      - Microsoft.OffAzure/masterSites/webAppSites/discoverySiteDataSources
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource:
      - Microsoft.OffAzure/hypervSites/machines
      - Microsoft.OffAzure/vmwareSites/machines
    reason: Discovery adds and removes the machine, so only what was changed is put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/migrate/resource-manager/Microsoft.OffAzure/stable/2023-06-06/migrate.json#L2140
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/migrate/resource-manager/Microsoft.OffAzure/stable/2023-06-06/migrate.json#L12034
    evidence: spec
    delete: restore

  - resource: Microsoft.OffAzure/masterSites/sqlSites/sqlServers
    reason: Discovery adds and removes the server, so only what was changed is put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/migrate/resource-manager/Microsoft.OffAzure/stable/2023-06-06/migrate.json#L6370
    evidence: spec
    delete: restore

  - resource:
      - Microsoft.OffAzure/masterSites/webAppSites/iisWebApplications
      - Microsoft.OffAzure/masterSites/webAppSites/tomcatWebApplications
    reason: Discovery adds and removes the application, so only what was changed is put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/migrate/resource-manager/Microsoft.OffAzure/stable/2023-06-06/migrate.json#L7610
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/migrate/resource-manager/Microsoft.OffAzure/stable/2023-06-06/migrate.json#L8265
    evidence: spec
    delete: restore
