# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Quota/groupQuotas
    reason: A group holds the quota that was granted or moved to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Quota/groupQuotas/subscriptions
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource:
      - Microsoft.Quota/groupQuotas/resourceProviders/groupQuotaLimits
      - Microsoft.Quota/groupQuotas/resourceProviders/groupQuotaRequests
    reason: A write is a request for a group's limit, which the service grants or denies. A granted limit stays.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/quota/resource-manager/Microsoft.Quota/stable/2025-03-01/groupquota.json#L675
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/quota/resource-manager/Microsoft.Quota/preview/2023-06-01-preview/groupquota.json#L773
    evidence: spec
    delete: skip

  - resource: Microsoft.Quota/groupQuotas/resourceProviders/quotaAllocations
    reason: A subscription in a group always has an allocation, and lowering it returns the unused quota to the group.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/quota/resource-manager/Microsoft.Quota/stable/2025-03-01/groupquota.json#L887
    evidence: spec
    delete: restore

  - resource: Microsoft.Quota/quotas
    reason: A write is a request for a higher limit, which the service grants or denies. A granted limit stays.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/quota/resource-manager/Microsoft.Quota/stable/2025-03-01/quota.json#L183
    evidence: spec
    delete: skip

  - resource: Microsoft.Quota/quotas
    reason: A GET may leave out the type of the resource that is limited.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/quota/azext_quota/tests/latest/recordings/test_quota_crud.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.resourceType
