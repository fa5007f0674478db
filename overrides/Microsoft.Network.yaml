# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Network/dnsZones
      - Microsoft.Network/privateDnsZones
    reason: A zone holds all its records, also those that others wrote.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Network/dnsZones/dnssecConfigs
    reason: It holds the zone's signing keys, which the parent zone's DS record names.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Network/publicIPAddresses
      - Microsoft.Network/publicIPPrefixes
    reason: It holds public addresses that others may rely on, and a released address cannot be got back.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Network/customIpPrefixes
    reason: A custom prefix holds the validation and the advertisement of your own address range.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Network/vpnGateways
      - Microsoft.Network/p2svpnGateways
    reason: A hub's gateway has public addresses that its sites or clients connect to, and a new one gets others.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Network/azureFirewalls
    reason: >-
      A firewall in a virtual hub has public addresses that others may rely on, and any firewall holds the rules that
      others added to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Network/expressRouteCircuits
    reason: A circuit has the service key under which its provider has provisioned the link.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Network/ExpressRoutePorts
    reason: It holds a pair of physical ports, with their cabling.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Network/expressRouteCircuits/authorizations
      - Microsoft.Network/expressRoutePorts/authorizations
    reason: An authorization has a key that the service made, and that its holder connects with.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Network/trafficManagerUserMetricsKeys
    reason: It is a key that the service made, and that web pages send their measurements with.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Network/privateLinkServices
    reason: A service has an alias that its consumers use, and holds the connections that they have made to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Network/networkManagers/ipamPools
    reason: A pool holds the record of the address ranges that were allocated from it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Network/networkVirtualAppliances
    reason: An appliance takes its machines with it, with the configuration and the licenses on them.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Network/NetworkExperimentProfiles
      - Microsoft.Network/NetworkExperimentProfiles/Experiments
    reason: It holds the measurements that its experiments have collected.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Network/applicationGateways
      - Microsoft.Network/applicationGateways/privateEndpointConnections
      - Microsoft.Network/ApplicationGatewayWebApplicationFirewallPolicies
      - Microsoft.Network/applicationSecurityGroups
      - Microsoft.Network/bastionHosts
      - Microsoft.Network/connections
      - Microsoft.Network/ddosCustomPolicies
      - Microsoft.Network/ddosProtectionPlans
      - Microsoft.Network/dnsForwardingRulesets
      - Microsoft.Network/dnsForwardingRulesets/forwardingRules
      - Microsoft.Network/dnsForwardingRulesets/virtualNetworkLinks
      - Microsoft.Network/dnsResolverDomainLists
      - Microsoft.Network/dnsResolverPolicies
      - Microsoft.Network/dnsResolverPolicies/dnsSecurityRules
      - Microsoft.Network/dnsResolverPolicies/virtualNetworkLinks
      - Microsoft.Network/dnsResolvers
      - Microsoft.Network/dnsResolvers/inboundEndpoints
      - Microsoft.Network/dnsResolvers/outboundEndpoints
      - Microsoft.Network/dnsZones/A
      - Microsoft.Network/dnsZones/AAAA
      - Microsoft.Network/dnsZones/CAA
      - Microsoft.Network/dnsZones/CNAME
      - Microsoft.Network/dnsZones/DS
      - Microsoft.Network/dnsZones/MX
      - Microsoft.Network/dnsZones/NAPTR
      - Microsoft.Network/dnsZones/NS
      - Microsoft.Network/dnsZones/PTR
      - Microsoft.Network/dnsZones/SOA
      - Microsoft.Network/dnsZones/SRV
      - Microsoft.Network/dnsZones/TLSA
      - Microsoft.Network/dnsZones/TXT
      - Microsoft.Network/dscpConfigurations
      - Microsoft.Network/expressRouteCircuits/peerings
      - Microsoft.Network/expressRouteCircuits/peerings/connections
      - Microsoft.Network/expressRouteCrossConnections/peerings
      - Microsoft.Network/expressRouteGateways
      - Microsoft.Network/expressRouteGateways/expressRouteConnections
      - Microsoft.Network/firewallPolicies
      - Microsoft.Network/firewallPolicies/firewallPolicyDrafts
      - Microsoft.Network/firewallPolicies/ruleCollectionGroups
      - Microsoft.Network/firewallPolicies/ruleCollectionGroups/ruleCollectionGroupDrafts
      - Microsoft.Network/firewallPolicies/ruleGroups
      - Microsoft.Network/frontDoors
      - Microsoft.Network/frontDoors/rulesEngines
      - Microsoft.Network/FrontDoorWebApplicationFirewallPolicies
      - Microsoft.Network/interfaceEndpoints
      - Microsoft.Network/IpAllocations
      - Microsoft.Network/ipGroups
      - Microsoft.Network/loadBalancers
      - Microsoft.Network/loadBalancers/backendAddressPools
      - Microsoft.Network/loadBalancers/inboundNatRules
      - Microsoft.Network/localNetworkGateways
      - Microsoft.Network/managementGroups/networkManagerConnections
      - Microsoft.Network/natGateways
      - Microsoft.Network/networkInterfaces
      - Microsoft.Network/networkInterfaces/tapConfigurations
      - Microsoft.Network/networkManagerConnections
      - Microsoft.Network/networkManagers
      - Microsoft.Network/networkManagers/connectivityConfigurations
      - Microsoft.Network/networkManagers/ipamPools/staticCidrs
      - Microsoft.Network/networkManagers/networkGroups
      - Microsoft.Network/networkManagers/networkGroups/staticMembers
      - Microsoft.Network/networkManagers/routingConfigurations
      - Microsoft.Network/networkManagers/routingConfigurations/ruleCollections
      - Microsoft.Network/networkManagers/routingConfigurations/ruleCollections/rules
      - Microsoft.Network/networkManagers/scopeConnections
      - Microsoft.Network/networkManagers/securityAdminConfigurations
      - Microsoft.Network/networkManagers/securityAdminConfigurations/ruleCollections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource:
      - Microsoft.Network/networkManagers/securityAdminConfigurations/ruleCollections/rules
      - Microsoft.Network/networkManagers/securityUserConfigurations
      - Microsoft.Network/networkManagers/securityUserConfigurations/ruleCollections
      - Microsoft.Network/networkManagers/securityUserConfigurations/ruleCollections/rules
      - Microsoft.Network/networkManagers/verifierWorkspaces
      - Microsoft.Network/networkManagers/verifierWorkspaces/reachabilityAnalysisIntents
      - Microsoft.Network/networkManagers/verifierWorkspaces/reachabilityAnalysisRuns
      - Microsoft.Network/networkProfiles
      - Microsoft.Network/networkSecurityGroups
      - Microsoft.Network/networkSecurityGroups/securityRules
      - Microsoft.Network/networkSecurityPerimeters
      - Microsoft.Network/networkSecurityPerimeters/links
      - Microsoft.Network/networkSecurityPerimeters/loggingConfigurations
      - Microsoft.Network/networkSecurityPerimeters/profiles
      - Microsoft.Network/networkSecurityPerimeters/profiles/accessRules
      - Microsoft.Network/networkSecurityPerimeters/resourceAssociations
      - Microsoft.Network/networkVirtualAppliances/networkVirtualApplianceConnections
      - Microsoft.Network/networkVirtualAppliances/virtualApplianceSites
      - Microsoft.Network/networkWatchers
      - Microsoft.Network/networkWatchers/connectionMonitors
      - Microsoft.Network/networkWatchers/flowLogs
      - Microsoft.Network/networkWatchers/packetCaptures
      - Microsoft.Network/privateDnsZones/A
      - Microsoft.Network/privateDnsZones/AAAA
      - Microsoft.Network/privateDnsZones/CNAME
      - Microsoft.Network/privateDnsZones/MX
      - Microsoft.Network/privateDnsZones/PTR
      - Microsoft.Network/privateDnsZones/SOA
      - Microsoft.Network/privateDnsZones/SRV
      - Microsoft.Network/privateDnsZones/TXT
      - Microsoft.Network/privateDnsZones/virtualNetworkLinks
      - Microsoft.Network/privateEndpoints
      - Microsoft.Network/privateEndpoints/privateDnsZoneGroups
      - Microsoft.Network/privateLinkServices/privateEndpointConnections
      - Microsoft.Network/routeFilters
      - Microsoft.Network/routeFilters/routeFilterRules
      - Microsoft.Network/routeTables
      - Microsoft.Network/routeTables/routes
      - Microsoft.Network/securityPartnerProviders
      - Microsoft.Network/serviceEndpointPolicies
      - Microsoft.Network/serviceEndpointPolicies/serviceEndpointPolicyDefinitions
      - Microsoft.Network/trafficmanagerprofiles
      - Microsoft.Network/trafficmanagerprofiles/AzureEndpoints
      - Microsoft.Network/trafficmanagerprofiles/ExternalEndpoints
      - Microsoft.Network/trafficmanagerprofiles/NestedEndpoints
      - Microsoft.Network/virtualHubs
      - Microsoft.Network/virtualHubs/bgpConnections
      - Microsoft.Network/virtualHubs/hubRouteTables
      - Microsoft.Network/virtualHubs/hubVirtualNetworkConnections
      - Microsoft.Network/virtualHubs/ipConfigurations
      - Microsoft.Network/virtualHubs/routeMaps
      - Microsoft.Network/virtualHubs/routeTables
      - Microsoft.Network/virtualHubs/routingIntent
      - Microsoft.Network/virtualNetworkGateways
      - Microsoft.Network/virtualNetworkGateways/natRules
      - Microsoft.Network/virtualNetworks
      - Microsoft.Network/virtualNetworks/subnets
      - Microsoft.Network/virtualNetworks/virtualNetworkPeerings
      - Microsoft.Network/virtualNetworkTaps
      - Microsoft.Network/virtualRouters
      - Microsoft.Network/virtualRouters/peerings
      - Microsoft.Network/virtualWans
      - Microsoft.Network/virtualWans/p2sVpnServerConfigurations
      - Microsoft.Network/vpnGateways/natRules
      - Microsoft.Network/vpnGateways/vpnConnections
      - Microsoft.Network/vpnServerConfigurations
      - Microsoft.Network/vpnServerConfigurations/configurationPolicyGroups
      - Microsoft.Network/vpnSites
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Network/applicationGateways
    reason: The service does not add, change or remove the zones of an existing gateway.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/2293
      - https://github.com/ansible-collections/azure/pull/2367
    evidence: error
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Network/applicationGateways
    versions: ">=2018-04-01"
    reason: A gateway cannot move between the v1 and v2 tiers. The update fails, and the gateway has to be created anew.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/3713
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13329
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.sku.tier
        from: [Standard, WAF]
        to: [Standard_v2, WAF_v2]
      - path: properties.sku.tier
        from: [Standard_v2, WAF_v2]
        to: [Standard, WAF]

  - resource: Microsoft.Network/applicationGateways
    reason: The service does not change the address of an existing frontend. Remove the frontend and its listeners first, which keeps the gateway.
    links:
      - https://github.com/Azure/azure-cli/issues/4133
      - https://github.com/Azure/azure-cli/issues/13891
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/3883
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/23778
    evidence: error
    refuse:
      - path: properties.frontendIPConfigurations[].properties.publicIPAddress.id
        when: valueChanges
      - path: properties.frontendIPConfigurations[].properties.privateIPAddress
        when: valueChanges

  - resource: Microsoft.Network/applicationGateways
    reason: A running gateway cannot move to another subnet. It moves only while stopped, and only within its virtual network.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/747
      - https://github.com/MicrosoftDocs/azure-docs/pull/119096
    evidence: statement
    refuse:
      - path: properties.gatewayIPConfigurations[].properties.subnet.id
        when: valueChanges

  - resource: Microsoft.Network/applicationGateways
    reason: The data of a listener certificate is a PFX file with its private key, which a GET is not expected to return.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/applicationGateway.json#L1588
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/applicationGateway.json#L1592
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.sslCertificates[].properties.data
    notReturned:
      - properties.sslCertificates[].properties.data
      - properties.sslCertificates[].properties.password

  - resource: Microsoft.Network/applicationGateways
    reason: A GET may leave out the references from a redirect back to the rules that use it.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_ag_rule_default_exists.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.redirectConfigurations[].properties.requestRoutingRules

  - resource:
      - Microsoft.Network/applicationGateways
      - Microsoft.Network/azureFirewalls
      - Microsoft.Network/bastionHosts
      - Microsoft.Network/loadBalancers
      - Microsoft.Network/loadBalancers/backendAddressPools
      - Microsoft.Network/loadBalancers/inboundNatRules
      - Microsoft.Network/natGateways
      - Microsoft.Network/networkInterfaces
      - Microsoft.Network/networkSecurityGroups
      - Microsoft.Network/networkSecurityGroups/securityRules
      - Microsoft.Network/privateEndpoints
      - Microsoft.Network/privateLinkServices
      - Microsoft.Network/publicIPAddresses
      - Microsoft.Network/routeTables
      - Microsoft.Network/routeTables/routes
      - Microsoft.Network/virtualNetworkGateways
      - Microsoft.Network/virtualNetworks
      - Microsoft.Network/virtualNetworks/subnets
      - Microsoft.Network/virtualNetworks/virtualNetworkPeerings
    reason: >-
      The service rejects a request while the resource, or one that it refers to, is being written. The same request
      succeeds later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Network_v1api20220701_CreationAndDeletion.yaml
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Network_v1api20201101_CreationAndDeletion.yaml
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Network_v1api20240301_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [AnotherOperationInProgress, RetryableError, ReferencedResourceNotProvisioned]

  - resource: Microsoft.Network/applicationGateways
    reason: A gateway offers its cipher suites in the order of the list.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/applicationGateway.json#L1370
    evidence: statement
    checked: 2027-01-02
    compare:
      - {path: properties.sslPolicy.cipherSuites, as: ordered}

  - resource: Microsoft.Network/ApplicationGatewayWebApplicationFirewallPolicies
    versions: ">=2019-08-01, <=2020-11-01"
    reason: The service takes request bodies of more than 128 KB.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1332
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/webapplicationfirewall.json#L481
    evidence: spec
    checked: 2026-12-26
    schema:
      properties.policySettings.maxRequestBodySizeInKb: {maximum: null}

  - resource: Microsoft.Network/azureFirewalls
    reason: >-
      A running firewall cannot gain a management address. Stop the firewall and start it with that address, which keeps
      its rules.
    links:
      - https://github.com/Azure/ALZ-Bicep/issues/1097
    evidence: error
    refuse:
      - path: properties.managementIpConfiguration
        when: added

  - resource: Microsoft.Network/azureFirewalls
    reason: >-
      The service does not change the zones of a deployed firewall. Deploy a second firewall and move the routes to it.
    links:
      - https://github.com/Azure/azure-cli/issues/16653
      - https://github.com/MicrosoftDocs/azure-docs/issues/77045
    evidence: error
    refuse:
      - zones

  - resource: Microsoft.Network/azureFirewalls
    versions: ">=2021-05-01"
    reason: A firewall moves between Standard and Premium in place, but a Basic one cannot become Standard.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/17577
      - https://github.com/MicrosoftDocs/azure-docs/blob/0b8729eaf7eb0aabc6390cb17348d19761285f12/articles/firewall/change-sku.md
    evidence: statement
    refuse:
      - path: properties.sku.tier
        from: Basic
        to: Standard

  - resource: Microsoft.Network/azureFirewalls
    reason: >-
      The SKU's name says whether a firewall lives in a virtual network or in a hub. Deploy a second firewall and move
      the routes to it.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/67940
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/firewall.html.markdown
    evidence: provider
    checked: 2026-12-26
    refuse:
      - path: properties.sku.name
        when: valueChanges

  - resource: Microsoft.Network/azureFirewalls
    reason: >-
      The service may not change a firewall's subnets or its management address after creation. If it rejects or ignores
      the update, replace the firewall.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/firewall.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.ipConfigurations[].properties.subnet.id
      - properties.managementIpConfiguration.properties.subnet.id
      - {path: properties.managementIpConfiguration.name, when: valueChanges}
      - {path: properties.managementIpConfiguration.properties.publicIPAddress.id, when: valueChanges}

  - resource: Microsoft.Network/bastionHosts
    reason: A bastion host keeps its subnet and its public address.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22122
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.ipConfigurations[].properties.subnet.id
        when: valueChanges
      - path: properties.ipConfigurations[].properties.publicIPAddress.id
        when: valueChanges

  - resource: Microsoft.Network/bastionHosts
    reason: A bastion host upgrades in place, but the service rejects a lower SKU with BastionUpdateNotSupported.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/22122
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/22147
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: sku.name
        from: Premium
        to: [Standard, Basic, Developer]
      - path: sku.name
        from: Standard
        to: [Basic, Developer]
      - path: sku.name
        from: Basic
        to: Developer

  - resource: Microsoft.Network/bastionHosts
    reason: A bastion host's availability zones cannot change after it is deployed.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/02887989053132c66ace0dd5000f48fcb5aa89d6/articles/reliability/reliability-bastion.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Network/bastionHosts
    reason: >-
      Once a bastion host exists, the service may not change its virtual network or to rename its IP configuration. If
      it rejects or ignores the update, replace the bastion host.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/bastion_host.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.virtualNetwork.id
      - path: properties.ipConfigurations
        when: membershipChanges

  - resource: Microsoft.Network/cloudServiceSlots
    reason: This swaps the addresses of two cloud services. The slot itself cannot be created or deleted.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/cloudServiceSwap.json#L126
    evidence: spec
    delete: skip

  - resource: Microsoft.Network/connections
    reason: A connection keeps the IKE version it was created with.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0857e13433319a411bd43cf6a48ed9d7238c36d1/includes/vpn-gateway-faq-ipsecikepolicy-include.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.connectionProtocol
        when: valueChanges

  - resource: Microsoft.Network/connections
    reason: >-
      A connection keeps its type and its two ends. Another type or end takes a new connection, and the tunnel is down
      until that is up.
    links:
      - https://github.com/Azure/azure-cli/blob/09457ae5cbd90f9376defde997c86d81444824c1/src/azure-cli/azure/cli/command_modules/network/aaz/latest/network/vpn_connection/_update.py
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/04b98c56a71a32325a7a50ebcca1163eb96f79c2/website/docs/r/virtual_network_gateway_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    refuse:
      - path: properties.connectionType
        when: valueChanges
      - path: properties.virtualNetworkGateway1.id
        when: valueChanges
      - path: properties.virtualNetworkGateway2.id
        when: valueChanges
      - path: properties.peer.id
        when: valueChanges

  - resource: Microsoft.Network/connections
    reason: >-
      Once a connection exists, the service may not change its dead peer detection timeout or its use of a private
      address. If it rejects or ignores the update, replace the connection.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_network_gateway_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.dpdTimeoutSeconds
      - properties.useLocalAzureIpAddress

  - resource: Microsoft.Network/connections
    reason: These keys admit a peer to the tunnel or to the circuit.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualNetworkGateway.json#L3790
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualNetworkGateway.json#L3738
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.sharedKey
      - properties.authorizationKey

  - resource: Microsoft.Network/connections
    reason: A GET returns only the ids of a connection's gateways, whatever else was sent with them.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_vpn_gateway.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.virtualNetworkGateway1.location
      - properties.virtualNetworkGateway1.properties
      - properties.virtualNetworkGateway2.location
      - properties.virtualNetworkGateway2.properties

  - resource: Microsoft.Network/connections
    reason: >-
      The service may not change which side opens a connection after creation. If it rejects or ignores the update,
      replace the connection.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/010c27aee505670fb7cc8dcd0887036b33619968/internal/services/network/virtual_network_gateway_connection_resource.go
    evidence: provider
    checked: 2027-01-02
    warn:
      - {path: properties.connectionMode, when: valueChanges}

  - resource:
      - Microsoft.Network/connections/sharedkey
      - Microsoft.Network/vpnGateways/vpnConnections/vpnLinkConnections/sharedKeys
    reason: A connection always has a key, which goes with the connection. Putting an earlier secret back would break the tunnel and revive a retired key.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualNetworkGateway.json#L1763
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualWan.json#L2761
    evidence: spec
    delete: skip

  - resource: Microsoft.Network/connections/sharedkey
    reason: The value is the tunnel's pre-shared key.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualNetworkGateway.json#L3939
    evidence: inference
    checked: 2026-12-26
    secret:
      - value

  - resource: Microsoft.Network/customIpPrefixes
    reason: >-
      Once a custom prefix exists, the service may not change its range, parent, zones or proof of ownership. If it
      rejects or ignores the update, replace the custom prefix.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/custom_ip_prefix.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.cidr
      - properties.customIpPrefixParent.id
      - properties.authorizationMessage
      - properties.signedMessage
      - zones

  - resource: Microsoft.Network/dnsForwardingRulesets/forwardingRules
    reason: A rule keeps its domain name.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/22375
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dnsresolver/resource-manager/Microsoft.Network/stable/2022-07-01/dnsresolver.json#L1229
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.domainName
    ignoreCase:
      - properties.domainName

  - resource: Microsoft.Network/dnsForwardingRulesets/forwardingRules
    reason: DNS servers are asked in the order of the list.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dnsresolver/resource-manager/Microsoft.Network/stable/2022-07-01/dnsresolver.json#L2185
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.targetDnsServers, as: ordered}

  - resource: Microsoft.Network/dnsForwardingRulesets/virtualNetworkLinks
    reason: A link stays with the virtual network that it was created for.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dnsresolver/resource-manager/Microsoft.Network/stable/2022-07-01/dnsresolver.json#L2318
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.virtualNetwork.id

  - resource: Microsoft.Network/dnsResolvers/inboundEndpoints
    reason: An inbound endpoint keeps the allocation method that it was created with.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/27033
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/26987
    evidence: error
    checked: 2026-12-26
    forceNew:
      - properties.ipConfigurations[].privateIpAllocationMethod

  - resource: Microsoft.Network/dnsResolvers/inboundEndpoints
    reason: An inbound endpoint keeps its subnet and its address.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dnsresolver/resource-manager/Microsoft.Network/stable/2022-07-01/dnsresolver.json#L1951
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/27033
    evidence: spec
    checked: 2026-12-29
    forceNew:
      - properties.ipConfigurations[].subnet.id
      - path: properties.ipConfigurations[].privateIpAddress
        when: valueChanges

  - resource: Microsoft.Network/dnsResolvers/outboundEndpoints
    reason: An outbound endpoint stays in its subnet.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dnsresolver/resource-manager/Microsoft.Network/stable/2022-07-01/dnsresolver.json#L2039
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/private_dns_resolver_outbound_endpoint.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.subnet.id

  - resource: Microsoft.Network/dnsZones/NS
    name: "@"
    reason: The NS record set at the apex is created and deleted with its zone. The service does not delete it on its own.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/018626bfe3d82764a54e25c4a1d67b9b8e25b109/articles/dns/dns-zones-records.md
    evidence: statement
    delete: skip
    deleteFails: true
    alwaysExists: true

  - resource:
      - Microsoft.Network/dnsZones/SOA
      - Microsoft.Network/privateDnsZones/SOA
    reason: The SOA record set is created and deleted with its zone. The service does not delete it on its own.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dns/resource-manager/Microsoft.Network/stable/2018-05-01/dns.json#L328
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/privatedns/resource-manager/Microsoft.Network/stable/2024-06-01/privatedns.json#L1015
    evidence: statement
    delete: skip
    deleteFails: true
    alwaysExists: true

  - resource: Microsoft.Network/dnsZones/SOA
    reason: The SOA host names the zone's primary name server, which Azure DNS assigns and does not let anyone change.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/018626bfe3d82764a54e25c4a1d67b9b8e25b109/articles/dns/dns-zones-records.md
    evidence: statement
    refuse:
      - path: properties.SOARecord.host
        when: valueChanges
    ignoreCase:
      - properties.SOARecord.host

  - resource: Microsoft.Network/expressRouteCircuits
    reason: A circuit's bandwidth only grows. A smaller one needs the provider to deprovision the circuit first, which a replace cannot do.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/3983
      - https://github.com/MicrosoftDocs/azure-docs/pull/24134
    evidence: statement
    refuse:
      - path: properties.serviceProviderProperties.bandwidthInMbps
        when: decreases

  - resource: Microsoft.Network/expressRouteCircuits
    reason: >-
      A circuit cannot go from unlimited data back to metered data. That takes a second circuit, which its provider must
      provision.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/pull/24134
    evidence: statement
    refuse:
      - path: sku.family
        from: UnlimitedData
        to: MeteredData

  - resource: Microsoft.Network/expressRouteCircuits
    reason: >-
      A circuit is provisioned with one provider or port at one location. To move, order a second circuit before you
      remove this one.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/12289
      - https://petri.com/azure-migrate-expressroute/
    evidence: provider
    refuse:
      - path: properties.serviceProviderProperties.serviceProviderName
        when: valueChanges
      - path: properties.serviceProviderProperties.peeringLocation
        when: valueChanges
      - path: properties.expressRoutePort.id
        when: valueChanges
    ignoreCase:
      - properties.serviceProviderProperties.serviceProviderName
      - properties.serviceProviderProperties.peeringLocation

  - resource: Microsoft.Network/expressRouteCircuits
    reason: The service key lets a provider provision the circuit, and the other keys admit a peer to it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/expressRouteCircuit.json#L2209
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/expressRouteCircuit.json#L2248
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/expressRouteCircuit.json#L1607
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.serviceKey
      - properties.authorizationKey
      - properties.authorizations[].properties.authorizationKey
      - properties.peerings[].properties.sharedKey
      - properties.peerings[].properties.connections[].properties.authorizationKey

  - resource:
      - Microsoft.Network/expressRouteCircuits/authorizations
      - Microsoft.Network/expressRouteCircuits/peerings/connections
      - Microsoft.Network/expressRouteGateways/expressRouteConnections
    reason: Whoever has the authorization key can connect to the circuit.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/expressRouteCircuit.json#L1607
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.authorizationKey

  - resource:
      - Microsoft.Network/expressRouteCircuits/peerings
      - Microsoft.Network/expressRouteCrossConnections/peerings
      - Microsoft.Network/vpnGateways/vpnConnections
    reason: The shared key authenticates the peer.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/expressRouteCircuit.json#L1825
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.sharedKey

  - resource: Microsoft.Network/expressRouteCircuits/peerings/connections
    reason: >-
      Once a circuit connection exists, the service may not change its peerings or its IPv4 prefix. If it rejects or
      ignores the update, replace the circuit connection.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/express_route_circuit_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.addressPrefix
      - properties.expressRouteCircuitPeering.id
      - properties.peerExpressRouteCircuitPeering.id

  - resource: Microsoft.Network/expressRouteCrossConnections
    reason: A cross connection is the provider's view of a customer's circuit, and goes when the circuit does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/expressRouteCrossConnection.json#L179
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/expressRouteCrossConnection.json#L835
    evidence: spec
    delete: skip

  - resource: Microsoft.Network/expressRouteGateways
    reason: >-
      Once a gateway exists, the service may not change its hub. If it rejects or ignores the update, replace the
      gateway.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/express_route_gateway.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.virtualHub.id

  - resource: Microsoft.Network/expressRouteGateways/expressRouteConnections
    reason: >-
      Once a connection exists, the service may not change its circuit peering. If it rejects or ignores the update,
      replace the connection.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/express_route_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.expressRouteCircuitPeering.id

  - resource: Microsoft.Network/ExpressRoutePorts
    reason: These settings pick the physical ports. For other ports, create a second resource and have it cabled first.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0103e2733d5c8c98e0c4afe4d8b3edf0d6223014/website/docs/r/express_route_port.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/expressRoutePort.json#L1101
    evidence: provider
    refuse:
      - path: properties.peeringLocation
        when: valueChanges
      - path: properties.bandwidthInGbps
        when: valueChanges
      - path: properties.encapsulation
        when: valueChanges
    ignoreCase:
      - properties.peeringLocation

  - resource: Microsoft.Network/firewallPolicies
    reason: A policy keeps its tier, and cannot be deleted while a firewall uses it. Attach a new policy instead.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/88954
      - https://github.com/Azure/terraform-azurerm-caf-enterprise-scale/issues/831
    evidence: error
    refuse:
      - path: properties.sku.tier
        when: valueChanges

  - resource: Microsoft.Network/firewallPolicies
    reason: The service spells out IANAPrivateRanges, and a GET leaves out the learning of ranges when it is off.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/azure-firewall/azext_firewall/tests/latest/recordings/test_azure_firewall_policy_with_snat.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - path: properties.snat.privateRanges
        aliases: [[[IANAPrivateRanges], [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 100.64.0.0/10]]]
    defaults:
      set:
        properties.snat.autoLearnPrivateRanges: Disabled

  - resource: Microsoft.Network/firewallPolicies
    reason: The order of its DNS servers affects how a firewall resolves names.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/17427
    evidence: provider
    checked: 2027-01-02
    compare:
      - {path: properties.dnsSettings.servers, as: ordered}

  - resource: Microsoft.Network/firewallPolicies/ruleCollectionGroups
    reason: Parallel writes to the rule collection groups of one policy can fail.
    links:
      - https://github.com/Azure/ResourceModules/pull/1325
    evidence: provider
    checked: 2026-12-26
    lock: parent

  - resource: Microsoft.Network/firewallPolicies/signatureOverrides
    reason: >-
      Every policy has this one set of overrides. A reset puts each signature back in its default mode, so traffic that
      an override denied may pass again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/firewallPolicy.json#L741
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/firewallPolicy.json#L2673
    evidence: spec
    delete:
      reset:
        body: {properties: {signatures: {}}}
        optIn: reset

  - resource: Microsoft.Network/FrontDoorWebApplicationFirewallPolicies
    reason: A policy keeps the SKU that it was created with.
    links:
      - https://github.com/crossplane-contrib/provider-upjet-azure/issues/542
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: sku.name
        when: valueChanges

  - resource: Microsoft.Network/loadBalancers
    reason: A load balancer's SKU is not mutable. Microsoft's upgrade from Basic to Standard creates a new one.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/79020
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - sku.name

  - resource: Microsoft.Network/loadBalancers
    reason: A frontend keeps its zones. Add a frontend under a new name, which keeps the load balancer.
    links:
      - https://github.com/Azure/azure-powershell/issues/14326
      - https://github.com/MicrosoftDocs/azure-docs/issues/77045
    evidence: error
    refuse:
      - properties.frontendIPConfigurations[].zones

  - resource: Microsoft.Network/loadBalancers
    reason: A load balancer keeps its tier. Put a new global load balancer in front of the regional ones instead.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0a23e4ae812fdc90dc56b977fd1a9fe8f773c6ff/articles/load-balancer/skus.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/lb.html.markdown
      - https://github.com/MicrosoftDocs/azure-docs/blob/0094462ec92e0e9d61d7da67b0a4e896b5f4f0d6/articles/load-balancer/cross-region-overview.md
    evidence: provider
    checked: 2026-12-26
    refuse:
      - path: sku.tier
        to: Global
      - path: sku.tier
        from: Global
        to: Regional

  - resource: Microsoft.Network/loadBalancers
    reason: Floating IP is switched on an existing rule.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_cross_region_lb_rules.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_lb_nat_rules_v2.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_lb_nat_pools.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.loadBalancingRules[].properties.enableFloatingIP
      - properties.inboundNatRules[].properties.enableFloatingIP
      - properties.inboundNatPools[].properties.enableFloatingIP

  - resource: Microsoft.Network/loadBalancers
    reason: A public frontend has no private address, and a GET leaves out its version.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_lb_front_ip.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - path: properties.frontendIPConfigurations[].properties.privateIPAddressVersion
        if: {"properties.frontendIPConfigurations[].properties.publicIPAddress.id": {not: [null]}}
      - path: properties.frontendIPConfigurations[].properties.privateIPAddressVersion
        if: {"properties.frontendIPConfigurations[].properties.publicIPPrefix.id": {not: [null]}}

  - resource: Microsoft.Network/loadBalancers
    versions: ">=2021-02-01"
    reason: A rule's single backend pool mirrors its list of pools.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_cross_region_lb_rules.yaml
    evidence: recording
    checked: 2027-01-02
    derived:
      - path: properties.loadBalancingRules[].properties.backendAddressPool
        if: {"properties.loadBalancingRules[].properties.backendAddressPools": {not: [null, []]}}

  - resource: Microsoft.Network/loadBalancers/backendAddressPools
    reason: >-
      Once a backend pool exists, the service may not change its synchronisation mode. If it rejects or ignores the
      update, replace the backend pool.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/lb_backend_address_pool.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.syncMode

  - resource:
      - Microsoft.Network/loadBalancers/inboundNatRules
      - Microsoft.Network/loadBalancers/backendAddressPools
    reason: Each write of a NAT rule or a pool updates its load balancer, so they go one at a time.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/033f40eb3a2627a28964a85eafc6910dd77149ae/internal/services/loadbalancer/lb_nat_rule_resource.go
    evidence: provider
    checked: 2026-12-26
    lock: parent

  - resource: Microsoft.Network/natGateways
    reason: A NAT gateway cannot be upgraded to another SKU. A new one has to take its place.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0b8729eaf7eb0aabc6390cb17348d19761285f12/articles/nat-gateway/nat-sku.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: sku.name
        when: valueChanges

  - resource: Microsoft.Network/natGateways
    reason: A NAT gateway stays in the zone that it was created in.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/natGateway.json#L218
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/nat_gateway.html.markdown
      - https://github.com/Azure/azure-cli/issues/16653
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Network/natGateways
    reason: >-
      A gateway's addresses and prefixes are often attached by resources of their own. An update that left them out
      would detach them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/natGateway.json#L386
    evidence: inference
    checked: 2027-01-02
    preserve:
      - path: properties.publicIpAddresses
        key: [id]
      - path: properties.publicIpPrefixes
        key: [id]

  - resource: Microsoft.Network/networkInterfaces
    versions: ">=2020-07-01"
    reason: The subnet here is only a reference. Its policy defaults never come back from a GET, so filling them in shows a change for ever.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1845
    evidence: provider
    defaults:
      drop:
        - properties.ipConfigurations[].properties.subnet.properties.privateEndpointNetworkPolicies
        - properties.ipConfigurations[].properties.subnet.properties.privateLinkServiceNetworkPolicies

  - resource: Microsoft.Network/networkInterfaces
    versions: ">=2017-09-01"
    reason: The interface of a private endpoint takes new tags, and rejects any write of the whole interface.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/34437
      - https://github.com/Azure/azure-sdk-for-python/issues/18911
    evidence: error
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.Network/networkInterfaces
    reason: >-
      An interface's security groups, backend pools and NAT rules are often attached by resources of their own. An
      update that left them out would detach them.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/network_interface_security_group_association.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0849d58a6becb3c9bae24b01a595d9aeafdb0cce/website/docs/r/network_interface_backend_address_pool_association.html.markdown
    evidence: provider
    checked: 2026-12-26
    preserve:
      - properties.networkSecurityGroup
      - path: properties.ipConfigurations[].properties.loadBalancerBackendAddressPools
        key: [id]
      - path: properties.ipConfigurations[].properties.applicationGatewayBackendAddressPools
        key: [id]
      - path: properties.ipConfigurations[].properties.applicationSecurityGroups
        key: [id]
      - path: properties.ipConfigurations[].properties.loadBalancerInboundNatRules
        key: [id]

  - resource: Microsoft.Network/networkInterfaces
    reason: A GET returns only the id of the subnet, whatever else was sent with it.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_nw_flow_log_delete_vnetfl.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.ipConfigurations[].properties.subnet.properties

  - resource: Microsoft.Network/networkInterfaces
    reason: An interface stays in use until what used it is gone. The same request succeeds then.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/resource/tests/latest/recordings/test_delete_dependent_resources.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [NicInUse]

  - resource: Microsoft.Network/networkInterfaces
    reason: DNS servers are asked in the order of the list.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/3298
    evidence: provider
    checked: 2027-01-02
    compare:
      - {path: properties.dnsSettings.dnsServers, as: ordered}

  - resource: Microsoft.Network/networkInterfaces
    versions: ">=2016-03-30"
    reason: >-
      The service rejects renaming or removing the primary IP configuration. If this is the primary one, keep its name
      and change its settings instead.
    links:
      - https://github.com/Azure/azure-sdk-for-python/issues/9332
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/19369
    evidence: error
    checked: 2027-01-02
    warn:
      - {path: properties.ipConfigurations, when: removed}

  - resource: Microsoft.Network/networkInterfaces
    reason: >-
      A secondary interface cannot change its subnet while its virtual machine is running. Deallocate the machine first.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/124418
    evidence: error
    checked: 2027-01-02
    warn:
      - path: properties.ipConfigurations[].properties.subnet.id
        when: valueChanges
        if: {properties.primary: false, properties.virtualMachine.id: {not: [null]}}

  - resource: Microsoft.Network/networkManagerConnections
    reason: >-
      Once a connection at a management group exists, the service may not change its network manager. If it rejects or
      ignores the update, replace the connection at a management group.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/network_manager_management_group_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.networkManagerId

  - resource: Microsoft.Network/networkManagers/ipamPools
    reason: A pool stays under its parent. Create another pool under the other parent, and move the allocations.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/ipAddressManager.json#L169
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/network_manager_ipam_pool.html.markdown
    evidence: spec
    checked: 2027-01-02
    refuse:
      - properties.parentPoolName

  - resource: Microsoft.Network/networkManagers/ipamPools
    reason: A pool cannot give up an address prefix. Create another pool, and move the allocations.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/ipAddressManager.json#L169
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/network_manager_ipam_pool.html.markdown
    evidence: spec
    refuse:
      - path: properties.addressPrefixes
        when: removed

  - resource: Microsoft.Network/networkManagers/networkGroups/staticMembers
    reason: >-
      Once a static member exists, the service may not change its virtual network. If it rejects or ignores the update,
      replace the static member.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/network_manager_static_member.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.resourceId

  - resource: Microsoft.Network/networkManagers/verifierWorkspaces/reachabilityAnalysisIntents
    reason: >-
      Once an intent exists, the service may not change any of its settings. If it rejects or ignores the update,
      replace the intent.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/network_manager_verifier_workspace_reachability_analysis_intent.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.description
      - properties.sourceResourceId
      - properties.destinationResourceId
      - properties.ipTraffic

  - resource: Microsoft.Network/networkSecurityGroups
    reason: A security group stays in use until what used it is gone. The same request succeeds then.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/resource/tests/latest/recordings/test_delete_dependent_resources.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [InUseNetworkSecurityGroupCannotBeDeleted]

  - resource: Microsoft.Network/networkSecurityPerimeters/profiles/accessRules
    reason: >-
      Once an access rule exists, the service may not change its direction. If it rejects or ignores the update, replace
      the access rule.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/network_security_perimeter_access_rule.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.direction

  - resource: Microsoft.Network/networkSecurityPerimeters/resourceAssociations
    reason: >-
      Once an association exists, the service may not change its resource or its profile. If it rejects or ignores the
      update, replace the association.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/network_security_perimeter_association.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.privateLinkResource.id
      - properties.profile.id

  - resource: Microsoft.Network/networkVirtualAppliances
    reason: >-
      Once a Palo Alto appliance exists, the service may not change its hub. If it rejects or ignores the update,
      replace the Palo Alto appliance.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/palo_alto_virtual_network_appliance.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.virtualHub.id

  - resource: Microsoft.Network/networkWatchers/flowLogs
    reason: A flow log can be pointed at another target in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/30776
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_nw_flow_log_create_vnetfl.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.targetResourceId

  - resource: Microsoft.Network/networkWatchers/flowLogs
    reason: A flow log is rejected while its new storage account is still being set up. The same request succeeds later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Network_v1api20241001_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [StorageProvisioningStateNotSucceeded]

  - resource: Microsoft.Network/networkWatchers/flowLogs
    reason: A flow log is rejected while its new security group is not visible yet. The same request succeeds later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Networking_NetworkWatcher_20241001_CRUD.yaml
    evidence: recording
    checked: 2027-01-02
    retry: [NetworkSecurityGroupNotFoundForFlowLog]

  - resource: Microsoft.Network/networkWatchers/packetCaptures
    reason: A capture starts when it is created, and cannot be changed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/networkWatcher.json#L611
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_machine_packet_capture.html.markdown
    evidence: spec
    checked: 2027-01-02
    update: none

  - resource: Microsoft.Network/networkWatchers/packetCaptures
    reason: The service returns the instance numbers as resource ids. A capture cannot be updated, so they cannot drift.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_watcher_packet_capture_vmss_as_target.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.scope.include
      - properties.scope.exclude

  - resource: Microsoft.Network/p2svpnGateways
    reason: A gateway stays in its hub. Create a gateway in the other hub, then remove this one.
    links:
      - https://github.com/Azure/azure-powershell/blob/08557496e94a1ef2f89050609d40086ee3fe3904/src/Network/Network/help/Update-AzP2sVpnGateway.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/024f713f7baa3dfb5f4a26c940c0651549fe6e98/website/docs/r/point_to_site_vpn_gateway.html.markdown
    evidence: provider
    refuse:
      - properties.virtualHub.id

  - resource: Microsoft.Network/p2svpnGateways
    reason: An existing gateway can be given another VPN server configuration.
    links:
      - https://github.com/Azure/azure-powershell/blob/08557496e94a1ef2f89050609d40086ee3fe3904/src/Network/Network/help/Update-AzP2sVpnGateway.md
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/virtual-wan/azext_vwan/tests/latest/recordings/test_azure_p2s_vpn_gateway_basic_scenario.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.vpnServerConfiguration.id

  - resource: Microsoft.Network/p2svpnGateways
    reason: >-
      Once a gateway exists, the service may not change its routing preference. If it rejects or ignores the update,
      replace the gateway.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/point_to_site_vpn_gateway.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.isRoutingPreferenceInternet

  - resource: Microsoft.Network/p2svpnGateways
    reason: DNS servers are asked in the order of the list.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualWan.json#L8786
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.customDnsServers, as: ordered}

  - resource: Microsoft.Network/privateDnsZones
    reason: A zone cannot be deleted until its virtual network links are gone. The same request succeeds then.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Networking_PrivateDnsZone_20240601_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [CannotDeleteResource]

  - resource: Microsoft.Network/privateDnsZones/virtualNetworkLinks
    reason: A link stays with its virtual network. Add a link to the other network, then remove this one.
    links:
      - https://github.com/Azure/azure-powershell/blob/070e222f80b0246f0ce01171dc4af83fb68639b1/src/PrivateDns/PrivateDns/help/Set-AzPrivateDnsVirtualNetworkLink.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/04b98c56a71a32325a7a50ebcca1163eb96f79c2/website/docs/r/private_dns_zone_virtual_network_link.html.markdown
    evidence: provider
    refuse:
      - properties.virtualNetwork.id

  - resource: Microsoft.Network/privateEndpoints
    reason: A private endpoint cannot move to another subnet.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/3883
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.subnet.id

  - resource: Microsoft.Network/privateEndpoints
    reason: A private endpoint's connection cannot be renamed or pointed at another target.
    links:
      - https://github.com/Azure/bicep-registry-modules/issues/7285
      - https://github.com/Azure/bicep/issues/10483
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.privateLinkServiceConnections
        when: membershipChanges
      - properties.privateLinkServiceConnections[].properties.privateLinkServiceId
      - properties.privateLinkServiceConnections[].properties.groupIds
      - path: properties.manualPrivateLinkServiceConnections
        when: membershipChanges
      - properties.manualPrivateLinkServiceConnections[].properties.privateLinkServiceId
      - properties.manualPrivateLinkServiceConnections[].properties.groupIds
    ignoreCase:
      - properties.privateLinkServiceConnections[].properties.groupIds
      - properties.manualPrivateLinkServiceConnections[].properties.groupIds

  - resource: Microsoft.Network/privateEndpoints
    versions: ">=2020-07-01"
    reason: The subnet here is only a reference. Its policy defaults never come back from a GET, so filling them in shows a change for ever.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1845
    evidence: provider
    defaults:
      drop:
        - properties.subnet.properties.privateEndpointNetworkPolicies
        - properties.subnet.properties.privateLinkServiceNetworkPolicies

  - resource: Microsoft.Network/privateEndpoints
    reason: A private endpoint's static addresses and the name of its network interface are set when it is created.
    links:
      - https://github.com/Azure/bicep/issues/14470
      - https://github.com/MicrosoftDocs/azure-docs/issues/57260
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.customNetworkInterfaceName
        when: valueChanges
      - path: properties.ipConfigurations[].properties.privateIPAddress
        when: valueChanges

  - resource: Microsoft.Network/privateEndpoints
    reason: A GET returns only the id of the subnet, whatever else was sent with it.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/kusto/azext_kusto/tests/latest/recordings/test_kusto_Scenario.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.subnet.properties

  - resource: Microsoft.Network/privateEndpoints
    reason: >-
      Once a private endpoint exists, the service may not change its static IP configurations. If it rejects or ignores
      the update, replace the private endpoint.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/private_endpoint.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.ipConfigurations
        when: membershipChanges
      - properties.ipConfigurations[].properties.groupId
      - properties.ipConfigurations[].properties.memberName

  - resource: Microsoft.Network/privateEndpoints
    reason: >-
      An endpoint's application security groups are often attached by resources of their own. An update that left them
      out would detach them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/privateEndpoint.json#L718
    evidence: inference
    checked: 2027-01-02
    preserve:
      - path: properties.applicationSecurityGroups
        key: [id]

  - resource: Microsoft.Network/privateEndpoints/privateDnsZoneGroups
    reason: The service does not point an existing zone configuration at another private DNS zone, so the group is made anew.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/27559
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/29329
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.privateDnsZoneConfigs[].properties.privateDnsZoneId
        when: valueChanges

  - resource: Microsoft.Network/privateLinkServices
    reason: >-
      The service does not move a private link service to another load balancer frontend. Create another service, and
      have its consumers connect to that.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/12249
      - https://github.com/MicrosoftDocs/azure-docs/issues/121302
    evidence: error
    refuse:
      - path: properties.loadBalancerFrontendIpConfigurations
        when: removed

  - resource: Microsoft.Network/privateLinkServices
    reason: >-
      The service may not change the names of a service's NAT configurations, or which is primary, after creation. If it
      rejects or ignores the update, replace the service.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0027f6060b35a8ad0fd2344d1356135623f35c2f/internal/services/network/private_link_service_resource.go
    evidence: provider
    checked: 2027-01-02
    warn:
      - {path: properties.ipConfigurations, when: removed}
      - {path: "properties.ipConfigurations[].properties.primary", when: valueChanges}

  - resource: Microsoft.Network/publicIPAddresses
    reason: The service does not add, change or remove the zones of an existing address.
    links:
      - https://github.com/Azure/AzOps/issues/701
      - https://github.com/Azure/azure-cli/issues/16653
      - https://github.com/MicrosoftDocs/azure-docs/blob/0b8729eaf7eb0aabc6390cb17348d19761285f12/articles/virtual-network/ip-services/public-ip-addresses.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Network/publicIPAddresses
    reason: A Basic address can be upgraded in place, but the service rejects a change from Standard to Basic.
    links:
      - https://github.com/Azure/azure-cli/issues/12570
      - https://github.com/Azure/azure-cli/issues/17482
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: sku.name
        from: Standard
        to: Basic

  - resource: Microsoft.Network/publicIPAddresses
    reason: >-
      The IP version, tier and prefix decide which address is allocated. Create another address before you remove this
      one.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/20805cb0cbaf3c2cf91b49ac5eb0e4c562c418f9/provider/pkg/gen/replacement.go
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/32355
    evidence: provider
    refuse:
      - path: properties.publicIPAddressVersion
        when: valueChanges
      - path: sku.tier
        when: valueChanges
      - properties.publicIPPrefix.id

  - resource: Microsoft.Network/publicIPAddresses
    reason: The scope of the domain name label can be given only when the address is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0b8729eaf7eb0aabc6390cb17348d19761285f12/articles/virtual-network/ip-services/public-ip-addresses.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.dnsSettings.domainNameLabelScope
        when: valueChanges

  - resource: Microsoft.Network/publicIPAddresses
    reason: >-
      The IP tags carry the routing preference, which is chosen when the address is created. Create another address
      before you remove this one.
    links:
      - https://HarvestingClouds.com/post/setting-up-the-routing-preferences-in-azure
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/32355
    evidence: provider
    refuse:
      - properties.ipTags

  - resource: Microsoft.Network/publicIPAddresses
    reason: Standard addresses with no zones are now zone-redundant, so no zones and all three are one value.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0b8729eaf7eb0aabc6390cb17348d19761285f12/articles/virtual-network/ip-services/public-ip-addresses.md
    evidence: statement
    checked: 2026-12-26
    compare:
      - path: zones
        aliases: [[null, [], ["1", "2", "3"]]]

  - resource: Microsoft.Network/publicIPAddresses
    reason: An address stays in use until what used it is gone. The same request succeeds then.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/resource/tests/latest/recordings/test_delete_dependent_resources.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [PublicIPAddressCannotBeDeleted]

  - resource: Microsoft.Network/publicIPAddresses
    reason: The service makes an address's full domain name from its label.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/publicIpAddress.json#L635
    evidence: statement
    checked: 2027-01-02
    derived:
      - properties.dnsSettings.fqdn

  - resource: Microsoft.Network/publicIPPrefixes
    reason: The size of a prefix cannot be modified after it is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00d21856940019e57cd14e9bfe956eeae2478189/articles/virtual-network/ip-services/public-ip-address-prefix.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.prefixLength
        when: valueChanges

  - resource: Microsoft.Network/publicIPPrefixes
    reason: >-
      Once a prefix exists, the service may not change its SKU, its IP version or the custom prefix that it comes from.
      If it rejects or ignores the update, replace the prefix.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/public_ip_prefix.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - sku.name
      - sku.tier
      - properties.publicIPAddressVersion
      - properties.customIPPrefix.id

  - resource: Microsoft.Network/publicIPPrefixes
    reason: A prefix stays in the zones that it was created in. Create another prefix before you remove this one.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/publicIpPrefix.json#L218
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/public_ip_prefix.html.markdown
      - https://github.com/Azure/azure-cli/issues/16653
    evidence: spec
    checked: 2027-01-02
    refuse:
      - zones

  - resource: Microsoft.Network/routeTables/routes
    reason: Each write of a route updates its table, so they go one at a time.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0adc326231766bc2aea5fed66fd309a7e2de0a9a/internal/services/network/route_resource.go
    evidence: provider
    checked: 2026-12-26
    lock: parent

  - resource: Microsoft.Network/securityPartnerProviders
    reason: >-
      Once a security partner provider exists, the service may not change its partner or its hub. If it rejects or
      ignores the update, replace the security partner provider.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_hub_security_partner_provider.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.securityProviderName
      - properties.virtualHub.id

  - resource: Microsoft.Network/trafficmanagerprofiles
    reason: A profile's DNS name is the one setting that cannot change after creation.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/00f8926085b8c620e8b8d648fecd1d78309f7355/articles/traffic-manager/traffic-manager-powershell-arm.md
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7846
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.dnsConfig.relativeName
    ignoreCase:
      - properties.dnsConfig.relativeName

  - resource:
      - Microsoft.Network/trafficmanagerprofiles/AzureEndpoints
      - Microsoft.Network/trafficmanagerprofiles/ExternalEndpoints
      - Microsoft.Network/trafficmanagerprofiles/NestedEndpoints
    reason: >-
      Once an endpoint exists, the service may not change the subnets that are routed to it. If it rejects or ignores
      the update, replace the endpoint.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/traffic_manager_azure_endpoint.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/traffic_manager_external_endpoint.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/traffic_manager_nested_endpoint.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.subnets

  - resource:
      - Microsoft.Network/trafficmanagerprofiles/ExternalEndpoints
      - Microsoft.Network/trafficmanagerprofiles/NestedEndpoints
    reason: The service returns an endpoint's location as the region's display name.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Networking_TrafficManagerProfile.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - path: properties.endpointLocation
        as: location

  - resource: Microsoft.Network/virtualHubs
    reason: A hub's address space cannot change after creation.
    links:
      - https://github.com/Azure/azure-powershell/issues/19568
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.addressPrefix
        when: valueChanges

  - resource: Microsoft.Network/virtualHubs
    reason: >-
      Once a hub exists, the service may not change its virtual WAN. If it rejects or ignores the update, replace the
      hub.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_hub.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.virtualWan.id

  - resource: Microsoft.Network/virtualHubs
    reason: >-
      A Basic hub becomes Standard in place once its virtual WAN is upgraded to Standard, so change the type of the
      WAN first. There is no way back to Basic.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/2eee460444f5d4fda6cb6529c5a319a1e8450a7e/articles/virtual-wan/upgrade-virtual-wan.md
    evidence: statement
    checked: 2026-12-26
    warn:
      - properties.sku

  - resource: Microsoft.Network/virtualHubs/bgpConnections
    reason: >-
      Once a BGP connection exists, the service may not change its peer or its virtual network connection. If it rejects
      or ignores the update, replace the BGP connection.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_hub_bgp_connection.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/route_server_bgp_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.peerAsn
      - properties.peerIp
      - properties.hubVirtualNetworkConnection.id

  - resource:
      - Microsoft.Network/virtualHubs/hubRouteTables
      - Microsoft.Network/virtualHubs/hubVirtualNetworkConnections
      - Microsoft.Network/virtualHubs/bgpConnections
      - Microsoft.Network/virtualHubs/ipConfigurations
    reason: Each of these writes updates the hub's router, so they go one at a time.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0027f6060b35a8ad0fd2344d1356135623f35c2f/internal/services/network/virtual_hub_route_table_resource.go
    evidence: inference
    checked: 2026-12-26
    lock: parent

  - resource: Microsoft.Network/virtualHubs/hubVirtualNetworkConnections
    reason: A connection stays with its virtual network. Add a connection to the other network, then remove this one.
    links:
      - https://github.com/Azure/azure-powershell/blob/1dd5e2879c6e38eb80444e9a2850bc1532f0c1d2/src/Network/Network/help/Update-AzVirtualHubVnetConnection.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0445a95eafab9896052b74d3f6f83f5bdb62a223/website/docs/r/virtual_hub_connection.html.markdown
    evidence: provider
    refuse:
      - properties.remoteVirtualNetwork.id

  - resource: Microsoft.Network/virtualHubs/hubVirtualNetworkConnections
    reason: Internet security is switched on an existing connection.
    links:
      - https://github.com/Azure/azure-powershell/blob/1dd5e2879c6e38eb80444e9a2850bc1532f0c1d2/src/Network/Network/help/Update-AzVirtualHubVnetConnection.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/16424
    evidence: statement
    updatable:
      - properties.enableInternetSecurity

  - resource: Microsoft.Network/virtualHubs/hubVirtualNetworkConnections
    reason: >-
      Once a connection exists, the service may not change whether static routes override local ones. If it rejects or
      ignores the update, replace the connection.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_hub_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.routingConfiguration.vnetRoutes.staticRoutesConfig.vnetLocalRouteOverrideCriteria

  - resource: Microsoft.Network/virtualHubs/ipConfigurations
    reason: A route server keeps its public address.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/14438
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.publicIPAddress.id
        when: valueChanges

  - resource: Microsoft.Network/virtualHubs/ipConfigurations
    reason: >-
      Once an IP configuration exists, the service may not change its subnet. If it rejects or ignores the update,
      replace the IP configuration.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_hub_ip.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.subnet.id

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: A gateway cannot change between policy-based and route-based.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/pull/3349
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.vpnType
        when: valueChanges

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: The service does not resize a gateway across generations.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/5535
      - https://github.com/MicrosoftDocs/azure-docs/blob/2102068c801f9a116c31eb5e57d387828891b02b/articles/vpn-gateway/gateway-sku-upgrade.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.vpnGatewayGeneration
        from: [Generation1, Generation2]
        to: [Generation1, Generation2]

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: A Basic gateway cannot be resized to the VpnGw SKUs, nor one of those to Basic.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/2102068c801f9a116c31eb5e57d387828891b02b/articles/vpn-gateway/gateway-sku-upgrade.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.sku.name
        from: Basic
        to: [VpnGw1, VpnGw2, VpnGw3, VpnGw4, VpnGw5, VpnGw1AZ, VpnGw2AZ, VpnGw3AZ, VpnGw4AZ, VpnGw5AZ]
      - path: properties.sku.name
        from: [VpnGw1, VpnGw2, VpnGw3, VpnGw4, VpnGw5, VpnGw1AZ, VpnGw2AZ, VpnGw3AZ, VpnGw4AZ, VpnGw5AZ]
        to: Basic

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: An ExpressRoute gateway resizes within its family, but not between the zonal SKUs and the others.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/20007
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/31628
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.sku.name
        from: [Standard, HighPerformance, UltraPerformance]
        to: [ErGw1AZ, ErGw2AZ, ErGw3AZ]
      - path: properties.sku.name
        from: [ErGw1AZ, ErGw2AZ, ErGw3AZ, ErGwScale]
        to: [Standard, HighPerformance, UltraPerformance]

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: >-
      The service assigns the BGP peering address and rejects a change of it. A new gateway would not take it either.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/916
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/16590
    evidence: error
    refuse:
      - path: properties.bgpSettings.bgpPeeringAddress
        when: valueChanges

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: >-
      A gateway is deployed for VPN or for ExpressRoute. Create a second gateway of the other type, and move the
      connections.
    links:
      - https://github.com/Azure/azure-xplat-cli/issues/3415
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/04854624794a2adc8a15e48959723240d680bc5d/website/docs/r/virtual_network_gateway.html.markdown
    evidence: provider
    refuse:
      - path: properties.gatewayType
        when: valueChanges

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: >-
      The service does not change the address or the subnet of a gateway's IP configuration. That takes a new gateway,
      and new connections.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/27756
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/27828
      - https://github.com/Azure/azure-cli/issues/30220
    evidence: error
    refuse:
      - path: properties.ipConfigurations[].properties.publicIPAddress.id
        when: valueChanges
      - path: properties.ipConfigurations[].properties.subnet.id
        when: valueChanges

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: The service switches private addresses on an existing gateway.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_vnet_gateway_with_enable_private_ip_address.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.enablePrivateIpAddress

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: >-
      Once a gateway exists, the service may not change its IP configurations. If it rejects or ignores the update,
      replace the gateway.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_network_gateway.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.ipConfigurations
        when: membershipChanges
      - properties.ipConfigurations[].properties.privateIPAllocationMethod

  - resource:
      - Microsoft.Network/virtualNetworkGateways/natRules
      - Microsoft.Network/vpnGateways/natRules
    reason: >-
      Once a NAT rule exists, the service may not change its mode or its type. If it rejects or ignores the update,
      replace the NAT rule.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_network_gateway_nat_rule.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vpn_gateway_nat_rule.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.mode
      - properties.type

  - resource: Microsoft.Network/virtualNetworks
    versions: ">=2020-07-01"
    reason: Microsoft turned this default from Enabled to Disabled, so filling in either one can switch the policies of an existing subnet.
    links:
      - https://github.com/Azure/azure-powershell/pull/18706
    evidence: provider
    defaults:
      drop:
        - properties.subnets[].properties.privateEndpointNetworkPolicies

  - resource: Microsoft.Network/virtualNetworks
    reason: >-
      A subnet's security group, route table and NAT gateway are often attached by another resource or by a policy. An
      update that left them out would detach them.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/905
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/subnet_network_security_group_association.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/subnet_route_table_association.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/subnet_nat_gateway_association.html.markdown
    evidence: provider
    checked: 2026-12-26
    preserve:
      - properties.subnets[].properties.networkSecurityGroup
      - properties.subnets[].properties.routeTable
      - properties.subnets[].properties.natGateway

  - resource:
      - Microsoft.Network/virtualNetworks
      - Microsoft.Network/virtualNetworks/subnets
    reason: A subnet stays in use until what used it is gone. The same request succeeds then.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/resource/tests/latest/recordings/test_delete_dependent_resources.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [InUseSubnetCannotBeDeleted]

  - resource: Microsoft.Network/virtualNetworks
    reason: >-
      DNS servers are asked in the order of the list. The service may ignore a change of the order alone: apply a list
      with only the new first server, then the whole list.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/103647
      - https://github.com/Azure/azure-rest-api-specs/issues/11658
    evidence: statement
    checked: 2027-01-02
    compare:
      - {path: properties.dhcpOptions.dnsServers, as: ordered}

  - resource: Microsoft.Network/virtualNetworks/subnets
    reason: A write to a subnet locks its virtual network, so a parallel one fails with AnotherOperationInProgress.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/503
      - https://github.com/pulumi/pulumi-azure-native/issues/1024
    evidence: error
    lock: parent

  - resource: Microsoft.Network/virtualNetworks/subnets
    reason: Default outbound access is switched on an existing subnet.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/27848
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/27858
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_watcher_vm.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.defaultOutboundAccess

  - resource: Microsoft.Network/virtualNetworks/subnets
    versions: ">=2020-07-01"
    reason: Microsoft turned this default from Enabled to Disabled, so filling in either one can switch the policies of an existing subnet.
    links:
      - https://github.com/Azure/azure-rest-api-specs/pull/19577
      - https://github.com/Azure/azure-cli/pull/22962
    evidence: spec
    defaults:
      drop:
        - properties.privateEndpointNetworkPolicies

  - resource: Microsoft.Network/virtualNetworks/subnets
    reason: >-
      A subnet's security group, route table and NAT gateway are often attached by another resource or by a policy. An
      update that left them out would detach them.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/905
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/subnet_network_security_group_association.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/subnet_route_table_association.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/subnet_nat_gateway_association.html.markdown
    evidence: provider
    checked: 2026-12-26
    preserve:
      - properties.networkSecurityGroup
      - properties.routeTable
      - properties.natGateway

  - resource: Microsoft.Network/virtualNetworks/subnets
    reason: >-
      A subnet is rejected while its network's address space is still being extended. The same request succeeds later.
    links:
      - https://github.com/Azure/azure-service-operator/blob/ae7b52a1221dbe9ef9cdc543be956356445d1e37/v2/api/network/customizations/virtual_network_subnet_extensions.go
    evidence: provider
    checked: 2026-12-26
    retry: [NetcfgSubnetRangeOutsideVnet]

  - resource: Microsoft.Network/virtualNetworks/subnets
    reason: >-
      Service endpoints are often turned on by those who set up the service's firewall. An update that left them out
      would cut that access.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualNetwork.json#L1554
    evidence: inference
    checked: 2027-01-02
    preserve:
      - path: properties.serviceEndpoints
        key: [service]

  - resource: Microsoft.Network/virtualNetworks/subnets
    versions: ">=2018-08-01"
    reason: >-
      A subnet cannot give up a range whose addresses are in use. Move or delete what is in the subnet first, or add a
      second range.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/11211
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/19781
    evidence: error
    checked: 2027-01-02
    refuse:
      - path: properties.addressPrefix
        when: valueChanges
        if: {properties.ipConfigurations: {not: [null, []]}}
      - path: properties.addressPrefixes
        when: removed
        if:
          properties.ipConfigurations: {not: [null, []]}
          properties.addressPrefix: null

  - resource: Microsoft.Network/virtualNetworks/subnets
    versions: ">=2018-08-01"
    reason: A subnet that is in use cannot be delegated to a service. Move or delete what is in the subnet first.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/39112
      - https://github.com/MicrosoftDocs/azure-docs/issues/88108
    evidence: error
    checked: 2027-01-02
    refuse:
      - path: properties.delegations
        when: added
        if: {properties.ipConfigurations: {not: [null, []]}}

  - resource: Microsoft.Network/virtualNetworks/virtualNetworkPeerings
    reason: A peering stays with its remote network. Add a peering with the other network, then remove this one.
    links:
      - https://github.com/ansible-collections/azure/blob/054253cde6577102b93ac7416bd5e1b6c4cef3be/plugins/modules/azure_rm_virtualnetworkpeering.py
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/05928db24c88eb21d74d2684221ed2970a45d064/website/docs/r/virtual_network_peering.html.markdown
    evidence: provider
    refuse:
      - properties.remoteVirtualNetwork.id

  - resource: Microsoft.Network/virtualNetworks/virtualNetworkPeerings
    reason: A peering cannot be written while another peering or a subnet of the same network is being written.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/2605
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/05928db24c88eb21d74d2684221ed2970a45d064/website/docs/r/virtual_network_peering.html.markdown
    evidence: error
    lock: parent

  - resource: Microsoft.Network/virtualNetworks/virtualNetworkPeerings
    reason: A peering joins whole networks unless told otherwise, and must be made anew to switch between that and subnet peering.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/01eb5111b80ca6e02a33f7dfef3e4a8b2964cd4c/articles/virtual-network/how-to-configure-subnet-peering.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/31992
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.peerCompleteVnets
    defaults:
      set:
        properties.peerCompleteVnets: true

  - resource: Microsoft.Network/virtualNetworks/virtualNetworkPeerings
    reason: >-
      Once a peering exists, the service may not change whether it carries only IPv6. If it rejects or ignores the
      update, replace the peering.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_network_peering.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.enableOnlyIPv6Peering

  - resource: Microsoft.Network/virtualNetworks/virtualNetworkPeerings
    versions: ">=2021-02-01"
    reason: After the remote network's address space changes, a peering takes it over only if the update asks for that.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualNetwork.json#L1066
    evidence: statement
    checked: 2026-12-26
    parameters:
      - operation: PUT
        query: {syncRemoteAddressSpace: "true"}
        if: {properties.peeringSyncLevel: [LocalNotInSync, LocalAndRemoteNotInSync]}

  - resource: Microsoft.Network/virtualWans
    reason: A WAN upgrades from Basic to Standard but cannot go back. Create another WAN, with hubs of its own.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/2eee460444f5d4fda6cb6529c5a319a1e8450a7e/articles/virtual-wan/upgrade-virtual-wan.md
    evidence: statement
    refuse:
      - path: properties.type
        from: Standard
        to: Basic

  - resource: Microsoft.Network/vpnGateways
    reason: >-
      The hub and the routing preference decide a gateway's addresses, and are fixed at creation. Another value takes a
      new gateway.
    links:
      - https://github.com/Azure/azure-powershell/blob/02c8ece519842cb6d76b2eaecf64e4173d7c765e/src/Network/Network/help/Update-AzVpnGateway.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/03a3ace93f8d37c18954340feeb06266fc528057/website/docs/r/vpn_gateway.html.markdown
    evidence: provider
    refuse:
      - properties.virtualHub.id
      - properties.isRoutingPreferenceInternet

  - resource: Microsoft.Network/vpnGateways
    reason: A connection's shared keys authenticate the peer.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualWan.json#L7762
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualWan.json#L7958
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.connections[].properties.sharedKey
      - properties.connections[].properties.vpnLinkConnections[].properties.sharedKey

  - resource: Microsoft.Network/vpnGateways
    reason: >-
      Once a gateway exists, the service may not change its ASN or its peer weight. If it rejects or ignores the update,
      replace the gateway.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vpn_gateway.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.bgpSettings.asn
      - properties.bgpSettings.peerWeight

  - resource: Microsoft.Network/vpnGateways/vpnConnections
    reason: Each link's shared key authenticates the peer.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualWan.json#L7958
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.vpnLinkConnections[].properties.sharedKey

  - resource: Microsoft.Network/vpnGateways/vpnConnections
    reason: >-
      Once a connection exists, the service may not change its site, or a link's site link or use of BGP. If it rejects
      or ignores the update, replace the connection.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vpn_gateway_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.remoteVpnSite.id
      - properties.vpnLinkConnections[].properties.vpnSiteLink.id
      - properties.vpnLinkConnections[].properties.enableBgp

  - resource: Microsoft.Network/vpnServerConfigurations/configurationPolicyGroups
    reason: >-
      Once a policy group exists, the service may not change whether it is the default. If it rejects or ignores the
      update, replace the policy group.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vpn_server_configuration_policy_group.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.isDefault

  - resource: Microsoft.Network/vpnSites
    reason: The site key is the key for connections to the site.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualWan.json#L6898
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.siteKey

  - resource: Microsoft.Network/vpnSites
    reason: >-
      Once a site exists, the service may not change its virtual WAN. If it rejects or ignores the update, replace the
      site.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vpn_site.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.virtualWan.id

  - resource:
      - Microsoft.Network/applicationGateways
      - Microsoft.Network/azureFirewalls
      - Microsoft.Network/expressRouteGateways
      - Microsoft.Network/p2svpnGateways
      - Microsoft.Network/vpnGateways
      - Microsoft.Network/vpnServerConfigurations
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/application_gateway.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/firewall.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/express_route_gateway.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/point_to_site_vpn_gateway.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vpn_gateway.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vpn_server_configuration.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 90m, delete: 90m}

  - resource: Microsoft.Network/customIpPrefixes
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/custom_ip_prefix.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 9h, update: 17h, delete: 17h}

  - resource: Microsoft.Network/ExpressRoutePorts
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/express_route_port.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 2h, update: 2h, delete: 2h}

  - resource:
      - Microsoft.Network/frontDoors
      - Microsoft.Network/frontDoors/rulesEngines
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/frontdoor.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/frontdoor_rules_engine.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 6h, update: 6h, delete: 6h}

  - resource: Microsoft.Network/FrontDoorWebApplicationFirewallPolicies
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/cdn_frontdoor_firewall_policy.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 4h, update: 4h, delete: 6h}

  - resource:
      - Microsoft.Network/natGateways
      - Microsoft.Network/privateEndpoints
      - Microsoft.Network/privateLinkServices
      - Microsoft.Network/virtualHubs
      - Microsoft.Network/virtualHubs/hubVirtualNetworkConnections
      - Microsoft.Network/virtualHubs/ipConfigurations
      - Microsoft.Network/virtualHubs/routeMaps
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/nat_gateway.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/private_endpoint.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/private_link_service.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/route_server.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_hub_connection.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_hub_ip.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/route_map.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.Network/virtualNetworkGateways
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_network_gateway.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 1h, delete: 2h}

  - resource: Microsoft.Network/networkManagers/networkGroups
    versions: "2021-02-01-preview"
    reason: At this version a GET leaves out the type of the members.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/network-manager/azext_network_manager/tests/latest/recordings/test_network_manager_user_rule_collection_crud.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.memberType

  - resource: Microsoft.Network/networkManagers/securityUserConfigurations
    versions: "2021-02-01-preview"
    reason: At this version a GET leaves these out.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/network-manager/azext_network_manager/tests/latest/recordings/test_network_manager_user_rule_collection_crud.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.deleteExistingNSGs
      - properties.securityType

  - resource: Microsoft.Network/networkWatchers/connectionMonitors
    reason: A monitor that names no output is given the region's default workspace.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_nw_connection_monitor_output.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.outputs, item: {type: Workspace}}

  - resource: Microsoft.Network/privateDnsZones/SOA
    reason: A private zone's serial number stays 1, whatever is sent.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/privatedns/tests/latest/recordings/test_PatchRecordSet_SoaRecord_ExpectRecordSetUpdated.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.soaRecord.serialNumber

  - resource:
      - Microsoft.Network/trafficmanagerprofiles/ExternalEndpoints
      - Microsoft.Network/trafficmanagerprofiles/AzureEndpoints
      - Microsoft.Network/trafficmanagerprofiles/NestedEndpoints
    reason: The service's probes set the status.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_network_traffic_manager_always_serve.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - properties.endpointMonitorStatus

  - resource: Microsoft.Network/dnsZones/A
    versions: ">=2018-05-01"
    reason: An alias of a Traffic Manager profile has the profile's TTL, whatever it was sent. So no alias shows drift of its TTL.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_dns_alias.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - {path: properties.TTL, if: {properties.targetResource.id: {not: [null]}}}

  - resource:
      - Microsoft.Network/dnsZones/A
      - Microsoft.Network/dnsZones/AAAA
      - Microsoft.Network/dnsZones/CNAME
    versions: ">=2018-05-01"
    reason: An alias record is rejected while its new target is not visible yet. The same request succeeds later.
    links:
      - https://github.com/Azure/azure-service-operator/issues/4645
      - https://github.com/Azure/azure-service-operator/pull/4651
    evidence: error
    checked: 2027-01-02
    retry:
      - {code: BadRequest, message: The referenced resource}

  - resource: Microsoft.Network/dnsZones/A
    versions: "2023-07-01-preview"
    reason: A record set that is linked to a Traffic Manager profile has the profile's TTL, whatever it was sent.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_dns_tmlink.yaml
    evidence: recording
    checked: 2027-01-02
    masked:
      - {path: properties.TTL, if: {properties.trafficManagementProfile.id: {not: [null]}}}

  - resource: Microsoft.Network/virtualHubs/routeMaps
    reason: A route map's rules are applied in the order of the list.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/network/resource-manager/Microsoft.Network/stable/2024-05-01/virtualWan.json#L9825
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.rules, as: ordered}

  - resource: Microsoft.Network/dnsZones/TXT
    versions: ">=2016-04-01"
    reason: The strings of one record are joined in order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dns/resource-manager/Microsoft.Network/stable/2018-05-01/dns.json#L1240
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: "properties.TXTRecords[].value", as: ordered}

  - resource: Microsoft.Network/privateDnsZones/TXT
    reason: The strings of one record are joined in order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/privatedns/resource-manager/Microsoft.Network/stable/2024-06-01/privatedns.json#L1673
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: "properties.txtRecords[].value", as: ordered}
