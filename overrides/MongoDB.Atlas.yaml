# yaml-language-server: $schema=schema.json
overrides:
  - resource: MongoDB.Atlas/organizations
    reason: An organization gives access to its databases.
    evidence: inference
    holdsData: true
