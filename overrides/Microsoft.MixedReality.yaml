# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.MixedReality/spatialAnchorsAccounts
    reason: An account holds its anchors.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.MixedReality/objectAnchorsAccounts
      - Microsoft.MixedReality/remoteRenderingAccounts
    reason: An account has an id and access keys that the service made, and that its applications use.
    evidence: inference
    holdsData: true
