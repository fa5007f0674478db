# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DevCenter/devcenters
      - Microsoft.DevCenter/projects
      - Microsoft.DevCenter/projects/pools
    reason: Dev boxes and environments that developers made depend on it, and may go with it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DevCenter/devcenters/encryptionSets
    reason: A set holds the identity through which dev boxes reach their encryption key.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DevCenter/devcenters/attachednetworks
      - Microsoft.DevCenter/devcenters/catalogs
      - Microsoft.DevCenter/devcenters/curationProfiles
      - Microsoft.DevCenter/devcenters/devboxdefinitions
      - Microsoft.DevCenter/devcenters/environmentTypes
      - Microsoft.DevCenter/devcenters/galleries
      - Microsoft.DevCenter/devcenters/projectPolicies
      - Microsoft.DevCenter/networkConnections
      - Microsoft.DevCenter/plans
      - Microsoft.DevCenter/plans/members
      - Microsoft.DevCenter/projects/catalogs
      - Microsoft.DevCenter/projects/environmentTypes
      - Microsoft.DevCenter/projects/pools/schedules
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DevCenter/projects
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/dev_center_project.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.devCenterId

  - resource: Microsoft.DevCenter/projects/pools
    reason: The service copies a pool's display name into a tag.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/devcenter/azext_devcenter/tests/latest/recordings/test_pool_scenario.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: tags, item: hidden-title}

  - resource: Microsoft.DevCenter/projects
    reason: A project's description changes in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devcenter/resource-manager/Microsoft.DevCenter/stable/2025-02-01/devcenter.json#L5015
    evidence: spec
    checked: 2027-01-02
    updatable:
      - properties.description
