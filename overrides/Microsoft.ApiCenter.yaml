# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ApiCenter/services
      - Microsoft.ApiCenter/services/workspaces
      - Microsoft.ApiCenter/services/workspaces/apis
      - Microsoft.ApiCenter/services/workspaces/apis/versions
      - Microsoft.ApiCenter/services/workspaces/apis/versions/definitions
    reason: It holds the API definitions that were imported into it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ApiCenter/services/workspaces/apiSources
    reason: Deleting a source removes the APIs that it brought into the inventory.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ApiCenter/services/metadataSchemas
      - Microsoft.ApiCenter/services/workspaces/apis/deployments
      - Microsoft.ApiCenter/services/workspaces/environments
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
