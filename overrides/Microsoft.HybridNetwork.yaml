# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.HybridNetwork/publishers/artifactStores
      - Microsoft.HybridNetwork/publishers/artifactStores/artifactManifests
    reason: It holds the artifacts that were uploaded to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.HybridNetwork/devices
    reason: A device has the registration key that its hardware signs in with.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.HybridNetwork/networkFunctions
      - Microsoft.HybridNetwork/siteNetworkServices
    reason: It takes the machines and applications that it deployed with it, and their data.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.HybridNetwork/configurationGroupValues
      - Microsoft.HybridNetwork/publishers
      - Microsoft.HybridNetwork/publishers/configurationGroupSchemas
      - Microsoft.HybridNetwork/publishers/networkFunctionDefinitionGroups
      - Microsoft.HybridNetwork/publishers/networkFunctionDefinitionGroups/networkFunctionDefinitionVersions
      - Microsoft.HybridNetwork/publishers/networkServiceDesignGroups
      - Microsoft.HybridNetwork/publishers/networkServiceDesignGroups/networkServiceDesignVersions
      - Microsoft.HybridNetwork/sites
      - Microsoft.HybridNetwork/vendors
      - Microsoft.HybridNetwork/vendors/vendorSkus
      - Microsoft.HybridNetwork/vendors/vendorSkus/previewSubscriptions
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.HybridNetwork/locations/vendors/networkFunctions
    reason: This is the vendor's side of a customer's network function, and goes when the customer deletes that.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hybridnetwork/resource-manager/Microsoft.HybridNetwork/stable/2021-05-01/vendorNetworkFunction.json#L93
    evidence: spec
    delete: skip

  - resource: Microsoft.HybridNetwork/publishers/artifactStores/artifactVersions
    reason: The version belongs to the artifact store, and its earlier state cannot be read, so it is left as it is.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hybridnetwork/resource-manager/Microsoft.HybridNetwork/stable/2024-04-15/pureProxyArtifact.json#L137
    evidence: spec
    delete: skip
