# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.FluidRelay/fluidRelayServers
    reason: A server holds its containers, and the keys that open them.
    evidence: inference
    holdsData: true

  - resource: Microsoft.FluidRelay/fluidRelayServers
    reason: A customer's key can be exchanged for another, but neither turned on nor off on an existing server.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/03fd07a5516fd500faa356789fe5e3b7fb1675b1/articles/azure-fluid-relay/concepts/customer-managed-keys.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.encryption.customerManagedKeyEncryption.keyEncryptionKeyUrl, when: added}
      - {path: properties.encryption.customerManagedKeyEncryption.keyEncryptionKeyUrl, when: removed}

  - resource: Microsoft.FluidRelay/fluidRelayServers
    reason: A server keeps the storage SKU that it was created with. Create another server and move the clients.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/fluidrelay/resource-manager/Microsoft.FluidRelay/stable/2022-06-01/fluidrelay.json#L887
    evidence: spec
    refuse:
      - {path: properties.storagesku, when: valueChanges}

  - resource: Microsoft.FluidRelay/fluidRelayServers
    reason: The identity that reads the customer's key changes in place.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/03fd07a5516fd500faa356789fe5e3b7fb1675b1/articles/azure-fluid-relay/concepts/customer-managed-keys.md
    evidence: statement
    checked: 2027-01-02
    updatable:
      - properties.encryption.customerManagedKeyEncryption.keyEncryptionKeyIdentity
