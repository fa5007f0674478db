# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.IntegrationSpaces/spaces/applications/businessProcesses
    reason: A business process holds its deployed versions.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.IntegrationSpaces/spaces
      - Microsoft.IntegrationSpaces/spaces/applications
      - Microsoft.IntegrationSpaces/spaces/applications/resources
      - Microsoft.IntegrationSpaces/spaces/infrastructureResources
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
