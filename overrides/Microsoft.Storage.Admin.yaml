# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Storage.Admin/locations/quotas
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Storage.Admin/locations/settings
    reason: >-
      A region always has these settings. Putting back those found before can shorten the time for which deleted storage
      accounts are kept.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azsadmin/resource-manager/storage/Microsoft.Storage.Admin/preview/2019-08-08/settings.json#L20
    evidence: spec
    delete:
      restore: {optIn: reset}

  - resource: Microsoft.Storage.Admin/storageServices
    reason: The PUT has no settings, and the API cannot remove the service that it registers.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azsadmin/resource-manager/storage/Microsoft.Storage.Admin/preview/2019-08-08/storage.json#L210
    evidence: spec
    delete: skip
