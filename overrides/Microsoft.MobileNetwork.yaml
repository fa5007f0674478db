# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.MobileNetwork/simGroups
      - Microsoft.MobileNetwork/simGroups/sims
      - Microsoft.MobileNetwork/sims
    reason: It holds the credentials of SIMs, which cannot be read back.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.MobileNetwork/packetCoreControlPlanes/diagnosticsPackages
      - Microsoft.MobileNetwork/packetCoreControlPlanes/packetCaptures
    reason: It holds the diagnostics or the traffic that it collected.
    evidence: inference
    holdsData: true

  - resource: Microsoft.MobileNetwork/packetCoreControlPlanes
    reason: A control plane holds the sessions of its devices, and its local traces.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.MobileNetwork/mobileNetworks
      - Microsoft.MobileNetwork/mobileNetworks/dataNetworks
      - Microsoft.MobileNetwork/mobileNetworks/services
      - Microsoft.MobileNetwork/mobileNetworks/simPolicies
      - Microsoft.MobileNetwork/mobileNetworks/sites
      - Microsoft.MobileNetwork/mobileNetworks/slices
      - Microsoft.MobileNetwork/packetCoreControlPlanes/packetCoreDataPlanes
      - Microsoft.MobileNetwork/packetCoreControlPlanes/packetCoreDataPlanes/attachedDataNetworks
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
