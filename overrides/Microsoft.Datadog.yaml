# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Datadog/monitors
    reason: Deleting a monitor can cut off the organization that holds its logs and metrics.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Datadog/monitors/monitoredSubscriptions
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Datadog/monitors
    reason: >-
      The update operation leaves out the user who signed up, and azurerm recreates the monitor for a change. A new
      monitor would lose its link to the organization.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datadog/resource-manager/Microsoft.Datadog/stable/2023-10-20/datadog.json#L729
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/datadog_monitor.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - {path: properties.userInfo.name, when: valueChanges}
      - {path: properties.userInfo.emailAddress, when: valueChanges}
      - {path: properties.userInfo.phoneNumber, when: valueChanges}

  - resource: Microsoft.Datadog/monitors/singleSignOnConfigurations
    reason: >-
      Single sign-on has no DELETE, so it is turned off. Users can no longer sign in with their Microsoft Entra
      accounts.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00180db8709e232084c14c280825d7ce89156698/internal/services/datadog/azurerm_datadog_monitor_sso_configuration.go
    evidence: provider
    delete:
      reset:
        body: {properties: {singleSignOnState: Disable}}

  - resource: Microsoft.Datadog/monitors/tagRules
    reason: >-
      The rule set has no DELETE, so it is emptied. Logs stop reaching Datadog, and no filter limits the metrics that
      are sent.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datadog/resource-manager/Microsoft.Datadog/stable/2023-10-20/datadog.json#L976
    evidence: inference
    delete:
      reset:
        body:
          properties:
            logRules: {sendAadLogs: false, sendSubscriptionLogs: false, sendResourceLogs: false, filteringTags: []}
            metricRules: {filteringTags: []}

  - resource: Microsoft.Datadog/monitors
    versions: ">=2022-06-01"
    reason: >-
      The spec marks this create-only, but nothing says that it takes deleting the resource with its data. Change it
      by the service's own means if there are any, and then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datadog/resource-manager/Microsoft.Datadog/stable/2023-10-20/datadog.json#L2152
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.datadogOrganizationProperties.name
