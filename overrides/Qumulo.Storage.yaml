# yaml-language-server: $schema=schema.json
overrides:
  - resource: Qumulo.Storage/fileSystems
    reason: A file system holds files.
    evidence: inference
    holdsData: true

  - resource: Qumulo.Storage/fileSystems
    reason: >-
      The PATCH body has the subnet and the offer but not these, and azurerm recreates the file system for them, which
      would lose its files.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/liftrqumulo/resource-manager/Qumulo.Storage/stable/2024-06-19/Qumulo.Storage.json#L302
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/qumulo_file_system.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.storageSku
        when: valueChanges
      - path: properties.availabilityZone
        when: valueChanges
      - path: properties.adminPassword
        when: valueChanges

  - resource: Qumulo.Storage/fileSystems
    reason: These operations can take long, and azurerm waits as long for them.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/qumulo_file_system.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 1h}
