# yaml-language-server: $schema=schema.json
overrides:
  - resource: Qumulo.Storage/fileSystems
    reason: A file system holds files.
    evidence: inference
    holdsData: true

  - resource: Qumulo.Storage/fileSystems
    reason: The storage class, the zone and the administrator's first password are set when the file system is created.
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
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/qumulo_file_system.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 1h}

  - resource: Qumulo.Storage/fileSystems
    reason: >-
      The service may reject or ignore a change of the subnet, the contact or the marketplace offer. If it does, the
      change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/qumulo_file_system.html.markdown
    evidence: provider
    warn:
      - {path: properties.delegatedSubnetId, when: valueChanges}
      - {path: properties.userDetails.email, when: valueChanges}
      - {path: properties.marketplaceDetails.offerId, when: valueChanges}
      - {path: properties.marketplaceDetails.planId, when: valueChanges}
      - {path: properties.marketplaceDetails.publisherId, when: valueChanges}
