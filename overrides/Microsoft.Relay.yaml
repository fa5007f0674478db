# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Relay/namespaces
      - Microsoft.Relay/namespaces/authorizationRules
      - Microsoft.Relay/namespaces/hybridConnections/authorizationRules
      - Microsoft.Relay/namespaces/wcfRelays/authorizationRules
    reason: It holds access keys that the service made, and that clients use.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Relay/namespaces/hybridConnections
      - Microsoft.Relay/namespaces/privateEndpointConnections
      - Microsoft.Relay/namespaces/wcfRelays
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Relay/namespaces
    reason: >-
      Public access stays as it is when left out. A default of Enabled would open a namespace that its network rule set
      has closed.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/4825
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/relay/resource-manager/Microsoft.Relay/stable/2024-01-01/Namespaces.json#L785
    evidence: inference
    defaults:
      drop:
        - properties.publicNetworkAccess

  - resource: Microsoft.Relay/namespaces
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/relay_namespace.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {delete: 1h}

  - resource: Microsoft.Relay/namespaces/hybridConnections
    reason: >-
      The service may reject or ignore a switch of client authorization. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/relay_hybrid_connection.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.requiresClientAuthorization

  - resource: Microsoft.Relay/namespaces/networkRuleSets
    reason: >-
      The rule set lasts as long as its namespace. A reset removes its rules, which opens the namespace's firewall to
      every network.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/relay/resource-manager/Microsoft.Relay/stable/2024-01-01/NetworkRuleSets.json#L41
    evidence: inference
    delete:
      reset:
        optIn: reset
        body: {properties: {defaultAction: Allow, ipRules: []}}
