# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ContainerRegistry.Admin/locations/configurations
      - Microsoft.ContainerRegistry.Admin/locations/quotas
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
