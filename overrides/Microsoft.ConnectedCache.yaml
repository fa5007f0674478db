# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ConnectedCache/cacheNodes
      - Microsoft.ConnectedCache/enterpriseCustomers
      - Microsoft.ConnectedCache/enterpriseMccCustomers
      - Microsoft.ConnectedCache/enterpriseMccCustomers/enterpriseMccCacheNodes
      - Microsoft.ConnectedCache/ispCustomers
      - Microsoft.ConnectedCache/ispCustomers/ispCacheNodes
    reason: It holds the ids and keys with which cache servers are registered.
    evidence: inference
    holdsData: true
