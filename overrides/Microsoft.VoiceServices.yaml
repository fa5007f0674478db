# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.VoiceServices/communicationsGateways
    reason: A gateway holds its numbers, and the host name and addresses that operators connect to.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.VoiceServices/communicationsGateways/contacts
      - Microsoft.VoiceServices/communicationsGateways/testLines
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
