# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.NetworkFunction/azureTrafficCollectors
      - Microsoft.NetworkFunction/azureTrafficCollectors/collectorPolicies
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.NetworkFunction/azureTrafficCollectors/collectorPolicies
    reason: >-
      Once a collector policy exists, the service may not change its sources or its destinations. If it rejects or
      ignores the update, replace the collector policy.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/network_function_collector_policy.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.ingestionPolicy.ingestionSources
      - properties.emissionPolicies
