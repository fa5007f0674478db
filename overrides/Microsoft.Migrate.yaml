# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Migrate/assessmentProjects
      - Microsoft.Migrate/migrateProjects
      - Microsoft.Migrate/modernizeProjects
      - Microsoft.Migrate/projects
      - Microsoft.Migrate/migrateProjects/solutions
    reason: It holds what was discovered, assessed and migrated.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Migrate/assessmentProjects/groups
      - Microsoft.Migrate/projects/groups
    reason: A group holds the machines that were added to it, and their assessments.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Migrate/assessmentProjects/aksAssessments
      - Microsoft.Migrate/assessmentProjects/assessments
      - Microsoft.Migrate/assessmentProjects/avsAssessments
      - Microsoft.Migrate/assessmentProjects/businessCases
      - Microsoft.Migrate/assessmentProjects/groups/assessments
      - Microsoft.Migrate/assessmentProjects/groups/avsAssessments
      - Microsoft.Migrate/assessmentProjects/groups/sqlAssessments
      - Microsoft.Migrate/assessmentProjects/groups/webAppAssessments
      - Microsoft.Migrate/assessmentProjects/heterogeneousAssessments
      - Microsoft.Migrate/assessmentProjects/sqlAssessments
      - Microsoft.Migrate/assessmentProjects/webAppAssessments
      - Microsoft.Migrate/assessmentProjects/webAppCompoundAssessments
      - Microsoft.Migrate/projects/groups/assessments
    reason: An assessment holds results that were worked out from the data of its day.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Migrate/moveCollections
      - Microsoft.Migrate/moveCollections/moveResources
      - Microsoft.Migrate/modernizeProjects/workloadDeployments
      - Microsoft.Migrate/modernizeProjects/workloadInstances
    reason: It holds the progress of a migration, and what was replicated for it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Migrate/assessmentProjects/hypervcollectors
      - Microsoft.Migrate/assessmentProjects/importcollectors
      - Microsoft.Migrate/assessmentProjects/importSqlCollectors
      - Microsoft.Migrate/assessmentProjects/privateEndpointConnections
      - Microsoft.Migrate/assessmentProjects/servercollectors
      - Microsoft.Migrate/assessmentProjects/sqlcollectors
      - Microsoft.Migrate/assessmentProjects/vmwarecollectors
      - Microsoft.Migrate/assessmentProjects/webAppCollectors
      - Microsoft.Migrate/migrateProjects/privateEndpointConnectionProxies
      - Microsoft.Migrate/migrateProjects/privateEndpointConnections
      - Microsoft.Migrate/modernizeProjects/migrateAgents
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
