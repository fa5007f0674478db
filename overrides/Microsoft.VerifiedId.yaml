# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.VerifiedId/authorities
    reason: An authority is the identity under which credentials were issued.
    evidence: inference
    holdsData: true
