# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AppConfiguration/configurationStores
    reason: A store holds its key-values, their history and its access keys.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AppConfiguration/configurationStores/snapshots
    reason: A snapshot holds key-values as they were when it was taken.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AppConfiguration/configurationStores/keyValues
      - Microsoft.AppConfiguration/configurationStores/privateEndpointConnections
      - Microsoft.AppConfiguration/configurationStores/replicas
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.AppConfiguration/configurationStores
    reason: >-
      Purge protection cannot be turned off, and the retention period is set at creation. Create a store under another
      name and import the key-values.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0fc65aa90e6435298d685105f014fe48d432a57b/articles/azure-app-configuration/concept-soft-delete.md
      - https://github.com/Azure/azure-cli/pull/21362
    evidence: statement
    refuse:
      - {path: properties.enablePurgeProtection, from: true, to: false}
      - {path: properties.softDeleteRetentionInDays, when: valueChanges}

  - resource: Microsoft.AppConfiguration/configurationStores
    reason: The Free tier has no soft delete and allows only 0 days.
    links:
      - https://github.com/Azure/ResourceModules/pull/1567
      - https://github.com/MicrosoftDocs/azure-docs/blob/0fc65aa90e6435298d685105f014fe48d432a57b/articles/azure-app-configuration/concept-soft-delete.md
    evidence: statement
    defaults:
      drop:
        - properties.softDeleteRetentionInDays

  - resource: Microsoft.AppConfiguration/configurationStores
    reason: >-
      A store cannot go back to the Free tier. Create a free store and import the data, since a deleted store keeps its
      name reserved.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00384db8eefe90656cd5473fe93a5c252015d8bf/articles/azure-app-configuration/faq.yml
    evidence: statement
    refuse:
      - {path: sku.name, from: [standard, premium], to: free}

  - resource: Microsoft.AppConfiguration/configurationStores
    reason: A deleted Standard or Premium store keeps its name until it is purged or its retention period ends.
    links:
      - https://github.com/Azure/AppConfiguration-Announcements/issues/22
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/16915
    evidence: statement
    checked: 2026-12-26
    keepsName: {if: {sku.name: [standard, premium]}}

  - resource: Microsoft.AppConfiguration/configurationStores
    versions: ">=2021-10-01-preview"
    reason: Purging a deleted store frees its name, and destroys its key-values for good.
    links:
      - https://github.com/Azure/AppConfiguration-Announcements/issues/22
    evidence: statement
    checked: 2026-12-26
    steps:
      - after: delete
        request: POST /subscriptions/{subscriptionId}/providers/Microsoft.AppConfiguration/locations/{location}/deletedConfigurationStores/{configStoreName}/purge
        if: {sku.name: [standard, premium], properties.enablePurgeProtection: {not: [true]}}
        optIn: purge

  - resource: Microsoft.AppConfiguration/configurationStores
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/app_configuration.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.AppConfiguration/configurationStores
    reason: A recovered store has the retention period that it was deleted with, whatever the request says.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/appconfig/tests/latest/recordings/test_azconfig_mgmt.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - path: properties.softDeleteRetentionInDays
        if: {properties.createMode: Recover}

  - resource: Microsoft.AppConfiguration/configurationStores/snapshots
    reason: >-
      A snapshot can be neither edited nor deleted. It stays until it is archived through the data plane and expires.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00b705766b46dea267d9c2e9cb53c3a8ad308c99/articles/azure-app-configuration/concept-snapshots.md
    evidence: statement
    checked: 2027-01-02
    update: none
    delete: skip
