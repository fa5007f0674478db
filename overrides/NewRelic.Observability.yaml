# yaml-language-server: $schema=schema.json
overrides:
  - resource: NewRelic.Observability/monitors
    reason: A monitor gives access to the account that holds your logs and metrics.
    evidence: inference
    holdsData: true

  - resource:
      - NewRelic.Observability/monitors/monitoredSubscriptions
      - NewRelic.Observability/monitors/tagRules
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: NewRelic.Observability/monitors
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/new_relic_monitor.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.planData
      - properties.userInfo
      - properties.accountCreationSource
      - properties.orgCreationSource
      - properties.newRelicAccountProperties.userId
      - properties.newRelicAccountProperties.accountInfo.accountId
      - properties.newRelicAccountProperties.accountInfo.ingestionKey
      - properties.newRelicAccountProperties.organizationInfo.organizationId
      - identity.type

  - resource: NewRelic.Observability/monitors/tagRules
    reason: A GET leaves out the address of the user who set the rules.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/new-relic/azext_new_relic/tests/latest/recordings/test_new_relic_monitor.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.metricRules.userEmail
