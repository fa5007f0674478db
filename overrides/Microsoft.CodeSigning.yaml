# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.CodeSigning/codeSigningAccounts
      - Microsoft.CodeSigning/codeSigningAccounts/certificateProfiles
    reason: It holds a validated signing identity, which cannot be made again.
    evidence: inference
    holdsData: true
