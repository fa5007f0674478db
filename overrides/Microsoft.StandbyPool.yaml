# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.StandbyPool/standbyContainerGroupPools
      - Microsoft.StandbyPool/standbyVirtualMachinePools
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
