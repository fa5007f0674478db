# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.LoadTestService/loadTests
    reason: It holds its tests and their results.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.LoadTestService/loadTestMappings
      - Microsoft.LoadTestService/loadTestProfileMappings
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.LoadTestService/loadTests
    reason: A customer's key can be exchanged for another, but neither turned on nor off after creation.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/02be6d7aead2d8dcea56dabcc13e96e7b9df65da/articles/load-testing/how-to-configure-customer-managed-keys.md
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - {path: properties.encryption.keyUrl, when: added}
      - {path: properties.encryption.keyUrl, when: removed}

  - resource: Microsoft.LoadTestService/loadTests
    reason: >-
      The service may not change the identity that reads the encryption key after creation. If it rejects or ignores the
      update, replace the resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/load_test.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - properties.encryption.identity.type
      - properties.encryption.identity.resourceId
