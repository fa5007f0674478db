# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Dashboard/grafana
    reason: A workspace holds its dashboards and alert rules.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Dashboard/grafana/integrationFabrics
      - Microsoft.Dashboard/grafana/managedPrivateEndpoints
      - Microsoft.Dashboard/grafana/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Dashboard/grafana
    reason: Zone redundancy can be chosen only when the workspace is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/2ae1a091712a6d18202c96ecf04decb4216c7969/articles/managed-grafana/how-to-enable-zone-redundancy.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.zoneRedundancy

  - resource: Microsoft.Dashboard/grafana
    reason: Azure Monitor workspaces are also linked one at a time, and a PUT of Grafana replaces the whole list.
    links:
      - https://github.com/Azure/ARO-HCP/pull/1376
      - https://github.com/Azure/prometheus-collector/pull/469
    evidence: provider
    preserve:
      - {path: properties.grafanaIntegrations.azureMonitorWorkspaceIntegrations, key: [azureMonitorWorkspaceResourceId]}

  - resource: Microsoft.Dashboard/grafana
    reason: The major version is upgraded in place.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/29173
    evidence: provider
    updatable:
      - properties.grafanaMajorVersion

  - resource: Microsoft.Dashboard/grafana
    reason: >-
      A workspace moves from Essential to Standard in place, but not back. Create another workspace and move the
      dashboards.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/1a2f81696db369b60e88b7093eaef19d0e1cc699/articles/managed-grafana/how-to-migrate-essential-service-tier.md
    evidence: statement
    checked: 2026-12-26
    refuse:
      - {path: sku.name, from: Standard, to: Essential}

  - resource: Microsoft.Dashboard/grafana
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/dashboard_grafana.html.markdown
    evidence: provider
    warn:
      - {path: identity.type, when: valueChanges}
      - identity.userAssignedIdentities
