# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AzureArcData/postgresInstances
      - Microsoft.AzureArcData/sqlManagedInstances
    reason: Deleting an instance can take its databases with it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AzureArcData/dataControllers
    reason: A controller holds the logs, metrics and usage records of its instances.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AzureArcData/sqlServerEsuLicenses
      - Microsoft.AzureArcData/sqlServerLicenses
    reason: A license is a paid commitment, and a new one may be billed for time that has passed.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AzureArcData/sqlServerInstances
      - Microsoft.AzureArcData/sqlServerInstances/databases
    reason: It holds the inventory, assessments and backup settings that were gathered for it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AzureArcData/dataControllers/activeDirectoryConnectors
      - Microsoft.AzureArcData/sqlManagedInstances/failoverGroups
      - Microsoft.AzureArcData/sqlServerInstances/availabilityGroups
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
