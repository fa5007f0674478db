# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.ExtendedLocation/customLocations
      - Microsoft.ExtendedLocation/customLocations/resourceSyncRules
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ExtendedLocation/customLocations
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the custom
      location.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/extended_location_custom_location.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.namespace
      - properties.hostResourceId
      - properties.hostType
