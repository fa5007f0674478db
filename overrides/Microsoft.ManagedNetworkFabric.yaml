# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ManagedNetworkFabric/networkFabricControllers
      - Microsoft.ManagedNetworkFabric/networkFabrics
    reason: It takes its managed resources with it, and the provisioned state of the network devices.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ManagedNetworkFabric/accessControlLists
      - Microsoft.ManagedNetworkFabric/internetGatewayRules
      - Microsoft.ManagedNetworkFabric/internetGateways
      - Microsoft.ManagedNetworkFabric/ipCommunities
      - Microsoft.ManagedNetworkFabric/ipExtendedCommunities
      - Microsoft.ManagedNetworkFabric/ipPrefixes
      - Microsoft.ManagedNetworkFabric/l2IsolationDomains
      - Microsoft.ManagedNetworkFabric/l3IsolationDomains
      - Microsoft.ManagedNetworkFabric/l3IsolationDomains/externalNetworks
      - Microsoft.ManagedNetworkFabric/l3IsolationDomains/internalNetworks
      - Microsoft.ManagedNetworkFabric/neighborGroups
      - Microsoft.ManagedNetworkFabric/networkDevices
      - Microsoft.ManagedNetworkFabric/networkDevices/networkInterfaces
      - Microsoft.ManagedNetworkFabric/networkFabrics/networkToNetworkInterconnects
      - Microsoft.ManagedNetworkFabric/networkPacketBrokers
      - Microsoft.ManagedNetworkFabric/networkRacks
      - Microsoft.ManagedNetworkFabric/networkTapRules
      - Microsoft.ManagedNetworkFabric/networkTaps
      - Microsoft.ManagedNetworkFabric/routePolicies
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
