# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AzureFleet/fleets
    reason: A fleet holds its machines, and what was written to their disks.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AzureFleet/fleets
    reason: A fleet's minimum capacity and fault domain count cannot be updated.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurefleet/resource-manager/Microsoft.AzureFleet/stable/2024-11-01/azurefleet.json#L2203
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurefleet/resource-manager/Microsoft.AzureFleet/stable/2024-11-01/azurefleet.json#L1975
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurefleet/resource-manager/Microsoft.AzureFleet/stable/2024-11-01/azurefleet.json#L855
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.spotPriorityProfile.minCapacity
        when: valueChanges
      - path: properties.regularPriorityProfile.minCapacity
        when: valueChanges
      - path: properties.computeProfile.platformFaultDomainCount
        when: valueChanges

  - resource: Microsoft.AzureFleet/fleets
    reason: A fleet's additional capabilities cannot be updated once they are set.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/azurefleet/resource-manager/Microsoft.AzureFleet/stable/2024-11-01/azurefleet.json#L860
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - path: properties.computeProfile.additionalVirtualMachineCapabilities.ultraSSDEnabled
        when: valueChanges
      - path: properties.computeProfile.additionalVirtualMachineCapabilities.hibernationEnabled
        when: valueChanges
