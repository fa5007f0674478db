# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ADHybridHealthService/addsservices
      - Microsoft.ADHybridHealthService/services
    reason: A service holds the alerts and health history that its agents reported.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ADHybridHealthService/configuration
    reason: An onboarded tenant always has this configuration, which can only be read and patched.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/adhybridhealthservice/resource-manager/Microsoft.ADHybridHealthService/stable/2014-01-01/ADHybridHealthService.json#L1632
    evidence: spec
    delete: restore

  - resource: Microsoft.ADHybridHealthService/services/ipAddressAggregateSettings
    reason: These alert thresholds cannot be removed. Putting the earlier ones back may turn alerts off.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/adhybridhealthservice/resource-manager/Microsoft.ADHybridHealthService/stable/2014-01-01/ADHybridHealthService.json#L3616
    evidence: spec
    delete: {restore: {optIn: reset}}
