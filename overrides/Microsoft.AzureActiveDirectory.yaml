# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AzureActiveDirectory/b2cDirectories
      - Microsoft.AzureActiveDirectory/ciamDirectories
    reason: A directory holds its users and applications.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AzureActiveDirectory/guestUsages
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.AzureActiveDirectory/b2cDirectories
    reason: >-
      A directory's country and display name are taken only at creation. Rename it in Microsoft Entra ID; another
      country needs a new directory.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/cpim/resource-manager/Microsoft.AzureActiveDirectory/stable/2021-04-01/externalIdentities.json#L269
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/aadb2c_directory.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - {path: properties.createTenantProperties.countryCode, when: valueChanges}
      - {path: properties.createTenantProperties.displayName, when: valueChanges}
