# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DataLakeStore/accounts
    reason: An account holds its files.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataLakeStore/accounts/firewallRules
      - Microsoft.DataLakeStore/accounts/trustedIdProviders
      - Microsoft.DataLakeStore/accounts/virtualNetworkRules
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DataLakeStore/accounts
    reason: Encryption and its key are chosen at creation, and only the version of the key can change.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/01e197d8aa53a955abec2de4d351ea7014cef9ba/articles/data-lake-store/data-lake-store-encryption.md
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - {path: properties.encryptionState, when: valueChanges}
      - {path: properties.encryptionConfig.type, when: valueChanges}
      - {path: properties.encryptionConfig.keyVaultMetaInfo.encryptionKeyName, when: valueChanges}

  - resource: Microsoft.DataLakeStore/accounts
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-powershell/blob/7d99e7a734bd0596e66b6a2437b573e2a583f9b3/src/ResourceManager/DataLakeStore/Commands.DataLakeStore.Test/SessionRecords/Microsoft.Azure.Commands.DataLakeStore.Test.ScenarioTests.AdlsAliasTests/TestAdlsFirewallRules.json
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT
