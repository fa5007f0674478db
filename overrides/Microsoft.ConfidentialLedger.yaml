# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ConfidentialLedger/ledgers
      - Microsoft.ConfidentialLedger/managedCCFs
    reason: A deleted ledger and its entries cannot be recovered.
    links:
      - https://github.com/MicrosoftDocs/azure-security-docs/blob/73b1e8f71a3fa909d1cf4958e3583c74aea470fe/articles/confidential-ledger/overview.md
    evidence: statement
    checked: 2026-12-26
    holdsData: true

  - resource: Microsoft.ConfidentialLedger/ledgers
    reason: A ledger's type cannot change once it is created.
    links:
      - https://github.com/MicrosoftDocs/azure-security-docs/blob/73b1e8f71a3fa909d1cf4958e3583c74aea470fe/articles/confidential-ledger/overview.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/confidential_ledger.html.markdown
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - path: properties.ledgerType
        when: valueChanges

  - resource: Microsoft.ConfidentialLedger/managedCCFs
    reason: The service takes and returns a member's tags as an object.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/managedccfs/azext_managedccfs/tests/latest/recordings/test_managedccfs_create_custom_3nodes.yaml
    evidence: recording
    checked: 2026-12-26
    schema:
      properties.memberIdentityCertificates[].tags: {type: any}
