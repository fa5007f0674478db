# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.WindowsESU/multipleActivationKeys
    reason: It holds a purchased activation key.
    evidence: inference
    holdsData: true
