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
    reason: The user who signed up is given only when the monitor is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datadog/resource-manager/Microsoft.Datadog/stable/2023-10-20/datadog.json#L729
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/datadog_monitor.html.markdown
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - {path: properties.userInfo.name, when: valueChanges}
      - {path: properties.userInfo.emailAddress, when: valueChanges}
      - {path: properties.userInfo.phoneNumber, when: valueChanges}

  - resource: Microsoft.Datadog/monitors/singleSignOnConfigurations
    reason: >-
      Single sign-on cannot be removed. A reset turns it off, so that users no longer sign in with their Microsoft Entra
      accounts.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00180db8709e232084c14c280825d7ce89156698/internal/services/datadog/azurerm_datadog_monitor_sso_configuration.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        body: {properties: {singleSignOnState: Disable}}

  - resource: Microsoft.Datadog/monitors/tagRules
    reason: >-
      The rule set cannot be removed. A reset stops logs from reaching Datadog, and lifts the filters on the metrics
      that are sent.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/datadog/resource-manager/Microsoft.Datadog/stable/2023-10-20/datadog.json#L976
    evidence: inference
    delete:
      reset:
        optIn: reset
        body:
          properties:
            logRules: {sendAadLogs: false, sendSubscriptionLogs: false, sendResourceLogs: false, filteringTags: []}
            metricRules: {filteringTags: []}
