# yaml-language-server: $schema=schema.json
overrides:
  - resource: Dynatrace.Observability/monitors
    reason: A monitor gives access to the environment that holds your logs and metrics.
    evidence: inference
    holdsData: true

  - resource: Dynatrace.Observability/monitors/tagRules
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Dynatrace.Observability/monitors
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/dynatrace_monitor.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.marketplaceSubscriptionStatus
      - properties.monitoringStatus
      - properties.planData
      - properties.userInfo

  - resource: Dynatrace.Observability/monitors
    reason: The key lets anyone send data to the environment.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dynatrace/resource-manager/Dynatrace.Observability/stable/2023-04-27/dynatrace.json#L1959
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.dynatraceEnvironmentProperties.environmentInfo.ingestionKey

  - resource: Dynatrace.Observability/monitors
    reason: The service sets the date on which the plan takes effect.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/dynatrace/azext_dynatrace/tests/latest/recordings/test_dynatrace_monitor.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.planData.effectiveDate

  - resource: Dynatrace.Observability/monitors/singleSignOnConfigurations
    reason: >-
      Single sign-on cannot be deleted. Turning it off keeps users from signing in with their Microsoft Entra accounts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/dynatrace/resource-manager/Dynatrace.Observability/stable/2023-04-27/dynatrace.json#L739
    evidence: inference
    delete:
      reset:
        optIn: reset
        body: {properties: {singleSignOnState: Disable}}
