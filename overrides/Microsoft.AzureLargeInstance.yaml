# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AzureLargeInstance/azureLargeInstances
      - Microsoft.AzureLargeInstance/azureLargeStorageInstances
    reason: It stands for dedicated hardware and what is stored on it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AzureLargeInstance/azureLargeInstances
      - Microsoft.AzureLargeInstance/azureLargeStorageInstances
    versions: "<2024-08-01-preview"
    reason: These versions neither create nor delete the hardware. They patch its tags, which can be put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurelargeinstance/resource-manager/Microsoft.AzureLargeInstance/stable/2024-04-10/azurelargeinstance.json#L255
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurelargeinstance/resource-manager/Microsoft.AzureLargeInstance/stable/2024-04-10/azurelargeinstance.json#L606
    evidence: spec
    delete: restore
