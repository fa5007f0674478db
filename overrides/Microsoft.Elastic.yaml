# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Elastic/monitors
    reason: A monitor holds its Elastic deployment and the indexes in it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Elastic/monitors/monitoredSubscriptions
      - Microsoft.Elastic/monitors/openAIIntegrations
      - Microsoft.Elastic/monitors/tagRules
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Elastic/monitors
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the monitor.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/elastic_cloud_elasticsearch.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - sku.name
      - properties.monitoringStatus

  - resource: Microsoft.Elastic/monitors
    reason: >-
      The service may not change the owner's e-mail address after creation. If it rejects or ignores the update, replace
      the monitor.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/elastic_cloud_elasticsearch.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - properties.userInfo.emailAddress

  - resource: Microsoft.Elastic/monitors
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/elastic_cloud_elasticsearch.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}
