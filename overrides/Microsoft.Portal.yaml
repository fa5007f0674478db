# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Portal/consoles
      - Microsoft.Portal/dashboards
      - Microsoft.Portal/locations/consoles
      - Microsoft.Portal/locations/userSettings
      - Microsoft.Portal/tenantConfigurations
      - Microsoft.Portal/userSettings
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Portal/dashboards
    versions: ">=2020-09-01-preview"
    reason: A dashboard takes many kinds of part, each with metadata of its own.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/61543068c5fd58815867a45703567b2688b76215/provider/pkg/resources/customresources/custom_portal_dashboard.go
    evidence: provider
    checked: 2026-12-26
    schema:
      properties.lenses[].parts[].metadata: {type: any}
