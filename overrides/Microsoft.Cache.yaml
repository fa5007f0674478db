# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Cache/redis
      - Microsoft.Cache/redisEnterprise
      - Microsoft.Cache/redisEnterprise/databases
    reason: It holds the keys and values that were written to it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Cache/redis/accessPolicies
      - Microsoft.Cache/redis/accessPolicyAssignments
      - Microsoft.Cache/redis/firewallRules
      - Microsoft.Cache/redis/linkedServers
      - Microsoft.Cache/redis/patchSchedules
      - Microsoft.Cache/redis/privateEndpointConnections
      - Microsoft.Cache/redisEnterprise/databases/accessPolicyAssignments
      - Microsoft.Cache/redisEnterprise/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Cache/redis
    versions: ">=2016-04-01"
    reason: >-
      A PUT may recreate an existing cache, and the service rejects some settings when they come in one request. A PATCH
      sends only what changed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redis/resource-manager/Microsoft.Cache/stable/2024-11-01/redis.json#L173
      - https://github.com/Azure/azure-cli/issues/20997
    evidence: error
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.Cache/redis
    reason: A cache can scale up to a higher tier, but not down to a lower one. Create another cache and move the data.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/004498fdbb7a8f2fdb72f90519f7cec29c1eb8ee/articles/azure-cache-for-redis/cache-how-to-scale.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/17740
    evidence: statement
    refuse:
      - path: properties.sku.name
        from: Premium
        to: [Standard, Basic]
      - path: properties.sku.name
        from: Standard
        to: Basic

  - resource: Microsoft.Cache/redis
    reason: A Basic cache cannot scale straight to Premium. Scale to Standard first.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/004498fdbb7a8f2fdb72f90519f7cec29c1eb8ee/articles/azure-cache-for-redis/cache-how-to-scale.md
      - https://github.com/Azure/azure-cli/issues/2902
    evidence: error
    refuse:
      - path: properties.sku.name
        from: Basic
        to: Premium

  - resource: Microsoft.Cache/redis
    reason: An upgrade of the Redis version is permanent. For an older version, create another cache and move the data.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/012295df3b8c76afdf22bcdafedbe12252e503df/articles/azure-cache-for-redis/cache-how-to-upgrade.md
    evidence: statement
    refuse:
      - path: properties.redisVersion
        when: decreases

  - resource: Microsoft.Cache/redis
    reason: The service answers that the subnet of an existing cache cannot be modified.
    links:
      - https://github.com/Azure/azure-cli/issues/6769
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/redis_cache.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.subnetId
      - properties.subnet

  - resource: Microsoft.Cache/redis
    versions: "<2020-06-01"
    reason: The service answers that the static address of an existing cache cannot be modified.
    links:
      - https://github.com/Azure/azure-cli/issues/6769
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/redis_cache.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.staticIP
        when: valueChanges

  - resource: Microsoft.Cache/redis
    versions: "<2024-04-01-preview"
    reason: A cache's zones are chosen when it is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redis/resource-manager/Microsoft.Cache/stable/2024-11-01/redis.json#L248
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/redis_cache.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Cache/redis
    versions: ">=2024-04-01-preview"
    reason: >-
      A cache's zones are chosen when it is created. Drop them and let the allocation policy pick, or create another
      cache and move the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redis/resource-manager/Microsoft.Cache/stable/2024-11-01/redis.json#L248
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/redis_cache.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redis/resource-manager/Microsoft.Cache/stable/2024-11-01/redis.json#L2406
    evidence: spec
    refuse:
      - path: zones
        when: valueChanges
      - path: zones
        when: added

  - resource: Microsoft.Cache/redis
    reason: >-
      Filling in Enabled asks to open a private cache to the internet, and makes the service reject other changes in
      the same request.
    links:
      - https://github.com/Azure/azure-cli/pull/27227
      - https://github.com/Azure/azure-cli/issues/26204
    evidence: error
    defaults:
      drop:
        - properties.publicNetworkAccess

  - resource: Microsoft.Cache/redis
    reason: A larger cache cannot be scaled down to the size C0. Create another cache and move the data.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/004498fdbb7a8f2fdb72f90519f7cec29c1eb8ee/articles/azure-cache-for-redis/cache-how-to-scale.md
    evidence: statement
    refuse:
      - path: properties.sku.capacity
        when: decreases
        to: 0

  - resource: Microsoft.Cache/redis
    versions: ">=2020-06-01"
    reason: The service answers that these updates cannot be processed in one request, and asks for one each.
    links:
      - https://github.com/Azure/azure-cli/issues/20997
      - https://github.com/Azure/azure-cli/issues/26204
    evidence: error
    checked: 2026-12-26
    alone:
      - properties.publicNetworkAccess
      - properties.redisVersion
      - identity

  - resource: Microsoft.Cache/redis
    reason: These connection strings hold a storage account's key.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redis/resource-manager/Microsoft.Cache/stable/2024-11-01/redis.json#L2261
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.redisConfiguration.rdb-storage-connection-string
      - properties.redisConfiguration.aof-storage-connection-string-0
      - properties.redisConfiguration.aof-storage-connection-string-1

  - resource: Microsoft.Cache/redis
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/redis_cache.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 3h, update: 3h, delete: 3h}

  - resource: Microsoft.Cache/redis
    reason: A cache that asks for a major version, such as 6, reads back with the minor version too.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Cache_Redis_20230401_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.redisVersion, as: version}

  - resource:
      - Microsoft.Cache/redis/accessPolicies
      - Microsoft.Cache/redis/accessPolicyAssignments
    reason: A cache takes one change to its access policies at a time.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/26085
    evidence: provider
    lock: parent

  - resource: Microsoft.Cache/redis/accessPolicyAssignments
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/redis_cache_access_policy_assignment.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.accessPolicyName
        when: valueChanges
      - path: properties.objectId
        when: valueChanges

  - resource: Microsoft.Cache/redis/linkedServers
    reason: A geo-replication link can only be added or removed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redis/resource-manager/Microsoft.Cache/stable/2024-11-01/redis.json#L1274
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0849d58a6becb3c9bae24b01a595d9aeafdb0cce/website/docs/r/redis_linked_server.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.linkedRedisCacheId
      - properties.serverRole

  - resource: Microsoft.Cache/redis/linkedServers
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/redis_linked_server.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, delete: 1h}

  - resource: Microsoft.Cache/redisEnterprise
    reason: A cluster's zones are chosen when it is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redisenterprise/resource-manager/Microsoft.Cache/stable/2025-04-01/redisenterprise.json#L175
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/022285d4411d58450295d475f38a8a286c6c230d/website/docs/r/redis_enterprise_cluster.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Cache/redisEnterprise
    reason: >-
      High availability may not be turned off on an existing cluster. Create another cluster without it and move the
      data.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0de48075c12456e1225706a469499e1102e0c34a/website/docs/r/managed_redis.html.markdown
    evidence: provider
    refuse:
      - path: properties.highAvailability
        from: Enabled
        to: Disabled

  - resource: Microsoft.Cache/redisEnterprise
    reason: The Enterprise tiers can scale out but not in.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/004498fdbb7a8f2fdb72f90519f7cec29c1eb8ee/articles/azure-cache-for-redis/cache-how-to-scale.md
    evidence: statement
    refuse:
      - path: sku.capacity
        when: decreases

  - resource: Microsoft.Cache/redisEnterprise
    versions: "2020-10-01-preview"
    reason: The minimum TLS version changes in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redisenterprise/resource-manager/Microsoft.Cache/stable/2025-04-01/redisenterprise.json#L1945
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redisenterprise/resource-manager/Microsoft.Cache/preview/2020-10-01-preview/redisenterprise.json#L1260
    evidence: spec
    updatable:
      - properties.minimumTlsVersion

  - resource: Microsoft.Cache/redisEnterprise
    reason: A PUT may recreate an existing cluster, and the service has ignored changes that came by PUT.
    links:
      - https://github.com/Azure/azure-service-operator/pull/2009
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redisenterprise/resource-manager/Microsoft.Cache/preview/2020-10-01-preview/redisenterprise.json#L132
    evidence: statement
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.Cache/redisEnterprise
    reason: A cluster cannot be scaled between the Enterprise and Enterprise Flash tiers.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/004498fdbb7a8f2fdb72f90519f7cec29c1eb8ee/articles/azure-cache-for-redis/cache-how-to-scale.md
    evidence: statement
    refuse:
      - path: sku.name
        from: [Enterprise_E10, Enterprise_E20, Enterprise_E50, Enterprise_E100]
        to: [EnterpriseFlash_F300, EnterpriseFlash_F700, EnterpriseFlash_F1500]
      - path: sku.name
        from: [EnterpriseFlash_F300, EnterpriseFlash_F700, EnterpriseFlash_F1500]
        to: [Enterprise_E10, Enterprise_E20, Enterprise_E50, Enterprise_E100]

  - resource: Microsoft.Cache/redisEnterprise
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/managed_redis.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 45m}

  - resource: Microsoft.Cache/redisEnterprise/databases
    versions: ">=2025-05-01-preview"
    reason: The clustering policy can be changed only while it is NoCluster.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redisenterprise/resource-manager/Microsoft.Cache/preview/2025-05-01-preview/redisenterprise.json#L2186
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0de48075c12456e1225706a469499e1102e0c34a/website/docs/r/managed_redis.html.markdown
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.clusteringPolicy
        from: [OSSCluster, EnterpriseCluster]
    defaults:
      set:
        properties.clusteringPolicy: OSSCluster

  - resource: Microsoft.Cache/redisEnterprise/databases
    reason: >-
      Databases join and leave a geo-replication group with their data intact, so another list of members must not
      recreate one.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0de48075c12456e1225706a469499e1102e0c34a/website/docs/r/managed_redis.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/redisenterprise/resource-manager/Microsoft.Cache/stable/2025-04-01/redisenterprise.json#L1458
    evidence: spec
    updatable:
      - properties.geoReplication.linkedDatabases

  - resource: Microsoft.Cache/redisEnterprise/databases
    reason: The service answers a PATCH with 501 Not Implemented.
    links:
      - https://github.com/Azure/azure-powershell/issues/30045
      - https://github.com/Azure/azure-sdk-for-python/issues/46142
    evidence: error
    update: PUT

  - resource: Microsoft.Cache/redisEnterprise/databases/accessPolicyAssignments
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/managed_redis_access_policy_assignment.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.user.objectId
        when: valueChanges

  - resource: Microsoft.Cache/redis/accessPolicyAssignments
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/redis_cache_access_policy_assignment.html.markdown
    evidence: provider
    warn:
      - {path: properties.objectIdAlias, when: valueChanges}

  - resource: Microsoft.Cache/redis
    reason: The service fills in the reserved memory of a Basic cache, and rejects a request that has it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/12926
    evidence: error
    derived:
      - {path: properties.redisConfiguration.maxmemory-reserved, if: {properties.sku.name: Basic}}
      - {path: properties.redisConfiguration.maxmemory-delta, if: {properties.sku.name: Basic}}
      - {path: properties.redisConfiguration.maxfragmentationmemory-reserved, if: {properties.sku.name: Basic}}

  - resource: Microsoft.Cache/redis
    versions: ">=2020-06-01"
    reason: Whatever it is sent, the service sets the memory delta to the reserved memory.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_Cache_Redis_20230401_CRUD.yaml
    evidence: recording
    checked: 2027-01-02
    masked:
      - properties.redisConfiguration.maxmemory-delta
