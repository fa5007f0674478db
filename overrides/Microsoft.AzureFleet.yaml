# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AzureFleet/fleets
    reason: A fleet holds its machines, and what was written to their disks.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AzureFleet/fleets
    reason: The spec says that these cannot be updated, and a replace would delete every machine of the fleet.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurefleet/resource-manager/Microsoft.AzureFleet/stable/2024-11-01/azurefleet.json#L2203
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurefleet/resource-manager/Microsoft.AzureFleet/stable/2024-11-01/azurefleet.json#L1975
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurefleet/resource-manager/Microsoft.AzureFleet/stable/2024-11-01/azurefleet.json#L855
    evidence: statement
    refuse:
      - path: properties.spotPriorityProfile.minCapacity
        when: valueChanges
      - path: properties.regularPriorityProfile.minCapacity
        when: valueChanges
      - path: properties.computeProfile.platformFaultDomainCount
        when: valueChanges

  - resource: Microsoft.AzureFleet/fleets
    reason: The spec says that the additional capabilities cannot be updated once set, and a replace would delete every machine of the fleet.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurefleet/resource-manager/Microsoft.AzureFleet/stable/2024-11-01/azurefleet.json#L860
    evidence: statement
    checked: 2026-12-26
    refuse:
      - path: properties.computeProfile.additionalVirtualMachineCapabilities.ultraSSDEnabled
        when: valueChanges
      - path: properties.computeProfile.additionalVirtualMachineCapabilities.hibernationEnabled
        when: valueChanges
