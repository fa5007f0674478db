# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DeviceUpdate/accounts
      - Microsoft.DeviceUpdate/accounts/instances
    reason: It holds the updates that were imported, and their deployments.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DeviceUpdate/accounts/privateEndpointConnectionProxies
      - Microsoft.DeviceUpdate/accounts/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DeviceUpdate/accounts
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/iothub_device_update_account.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.sku, when: valueChanges}

  - resource: Microsoft.DeviceUpdate/accounts/instances
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/iothub_device_update_instance.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.iotHubs
