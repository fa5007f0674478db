# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.CodeSigning/codeSigningAccounts
      - Microsoft.CodeSigning/codeSigningAccounts/certificateProfiles
    reason: It holds a validated signing identity, which cannot be made again.
    evidence: inference
    holdsData: true

  - resource: Microsoft.CodeSigning/codeSigningAccounts
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/trustedsigning/azext_trustedsigning/tests/latest/recordings/test_trustedsigning_account.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT
