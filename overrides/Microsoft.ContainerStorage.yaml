# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ContainerStorage/pools
      - Microsoft.ContainerStorage/pools/volumes
      - Microsoft.ContainerStorage/pools/snapshots
    reason: It holds the contents of volumes.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ContainerStorage/pools
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerstorage/resource-manager/Microsoft.ContainerStorage/preview/2023-07-01-preview/containerstorage.json#L1491
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/containerstorage/resource-manager/Microsoft.ContainerStorage/preview/2023-07-01-preview/containerstorage.json#L1088
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.reclaimPolicy
      - properties.assignments[].id
