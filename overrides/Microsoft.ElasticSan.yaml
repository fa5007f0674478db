# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ElasticSan/elasticSans
      - Microsoft.ElasticSan/elasticSans/volumegroups
    reason: A SAN and its volume groups hold volumes, with their data.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ElasticSan/elasticSans/volumegroups/volumes
      - Microsoft.ElasticSan/elasticSans/volumegroups/snapshots
    reason: A volume or a snapshot holds the data that was written to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ElasticSan/elasticSans/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ElasticSan/elasticSans
    reason: A SAN grows in place.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/4695
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/elasticsan/resource-manager/Microsoft.ElasticSan/stable/2024-05-01/elasticsan.json#L292
    evidence: spec
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.ElasticSan/elasticSans
    reason: A SAN can grow in place. The service does not shrink one, to protect its volumes.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0478abb115509a63f37e6004f15647843c7ea4e6/articles/storage/elastic-san/elastic-san-expand.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/elastic_san.html.markdown
      - https://github.com/pulumi/pulumi-azure-native/issues/4695
    evidence: statement
    refuse:
      - path: properties.baseSizeTiB
        when: decreases
      - path: properties.extendedCapacitySizeTiB
        when: decreases

  - resource: Microsoft.ElasticSan/elasticSans
    reason: A SAN keeps its redundancy and its zones. Create another SAN and move the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/elasticsan/resource-manager/Microsoft.ElasticSan/stable/2024-05-01/elasticsan.json#L292
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/elastic_san.html.markdown
    evidence: spec
    refuse:
      - properties.sku.name
      - path: properties.availabilityZones
        when: valueChanges

  - resource: Microsoft.ElasticSan/elasticSans/volumegroups
    versions: "<2023-01-01"
    reason: Network rules change in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/elasticsan/resource-manager/Microsoft.ElasticSan/stable/2024-05-01/elasticsan.json#L569
    evidence: spec
    updatable:
      - properties.networkAcls

  - resource: Microsoft.ElasticSan/elasticSans/volumegroups/volumes
    reason: A volume can grow in place. The service does not shrink one, to protect its data.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0478abb115509a63f37e6004f15647843c7ea4e6/articles/storage/elastic-san/elastic-san-expand.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/elastic_san_volume.html.markdown
    evidence: statement
    refuse:
      - path: properties.sizeGiB
        when: decreases

  - resource: Microsoft.ElasticSan/elasticSans/volumegroups/volumes
    reason: A volume is filled from its source at creation. For another source, create a volume under a new name.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/elasticsan/resource-manager/Microsoft.ElasticSan/stable/2024-05-01/elasticsan.json#L810
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/elastic_san_volume.html.markdown
    evidence: spec
    refuse:
      - path: properties.creationData.createSource
        when: valueChanges
      - path: properties.creationData.sourceId
        when: valueChanges
      - path: properties.creationData.sourceUri
        when: valueChanges

  - resource: Microsoft.ElasticSan/elasticSans/volumegroups/volumes
    versions: ">=2023-01-01"
    reason: With this header, deleting a volume deletes its snapshots too.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/elasticsan/resource-manager/Microsoft.ElasticSan/stable/2024-05-01/elasticsan.json#L880
    evidence: statement
    checked: 2026-12-26
    parameters:
      - operation: DELETE
        headers: {x-ms-delete-snapshots: "true"}
        optIn: deleteChildren
