# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AzureStack/registrations
    reason: A registration holds the identity under which a stamp is activated and billed.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AzureStack/linkedSubscriptions
      - Microsoft.AzureStack/registrations/customerSubscriptions
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
