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

  - resource: Microsoft.MobileNetwork/packetCoreControlPlanes
    reason: The encryption algorithms are tried in the order of the list.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mobilenetwork/resource-manager/Microsoft.MobileNetwork/stable/2024-04-01/packetCoreControlPlane.json#L1203
    evidence: statement
    checked: 2027-01-02
    compare:
      - {path: properties.signaling.nasEncryption, as: ordered}
