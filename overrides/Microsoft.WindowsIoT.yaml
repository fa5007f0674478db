# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.WindowsIoT/deviceServices
    reason: It stands for a paid subscription, on which devices depend for their updates.
    evidence: inference
    holdsData: true
