# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Fabric.Admin/fabricLocations/ipPools
    reason: An IP pool cannot be deleted once it is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azsadmin/resource-manager/fabric/Microsoft.Fabric.Admin/preview/2016-05-01/IpPool.json#L60
    evidence: statement
    delete: skip
