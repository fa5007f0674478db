# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Neon.Postgres/organizations
      - Neon.Postgres/organizations/projects
      - Neon.Postgres/organizations/projects/branches
      - Neon.Postgres/organizations/projects/branches/neonDatabases
    reason: It holds the data of Postgres databases.
    evidence: inference
    holdsData: true

  - resource: Neon.Postgres/organizations/projects/branches/neonRoles
    reason: A role holds a password that the service made.
    evidence: inference
    holdsData: true

  - resource:
      - Neon.Postgres/organizations/projects/branches/endpoints
      - Neon.Postgres/organizations/projects/branches/computes
    reason: It holds a host name that the service made, and that clients connect to.
    evidence: inference
    holdsData: true
