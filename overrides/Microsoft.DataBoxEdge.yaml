# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/shares
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/storageAccounts
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/storageAccounts/containers
    reason: It holds files that may be only on the device.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/orders
    reason: It holds the order and the activation of a physical device.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DataBoxEdge/dataBoxEdgeDevices/roles
    reason: A role holds the workloads that were deployed to it on the device.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/bandwidthSchedules
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/roles/addons
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/roles/monitoringConfig
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/storageAccountCredentials
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/triggers
      - Microsoft.DataBoxEdge/dataBoxEdgeDevices/users
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DataBoxEdge/dataBoxEdgeDevices
    reason: A device keeps the model that it was ordered as.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databoxedge/resource-manager/Microsoft.DataBoxEdge/stable/2023-12-01/databoxedge.json#L340
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/databox_edge_device.html.markdown
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - {path: sku.name, when: valueChanges}

  - resource: Microsoft.DataBoxEdge/dataBoxEdgeDevices/diagnosticProactiveLogCollectionSettings
    reason: A device always has this one setting, and a GET returns it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databoxedge/resource-manager/Microsoft.DataBoxEdge/stable/2023-12-01/databoxedge.json#L874
    evidence: spec
    delete: restore

  - resource: Microsoft.DataBoxEdge/dataBoxEdgeDevices/diagnosticRemoteSupportSettings
    reason: The settings have no DELETE, so remote support's access to every application is withdrawn.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databoxedge/resource-manager/Microsoft.DataBoxEdge/stable/2023-12-01/databoxedge.json#L977
    evidence: inference
    delete:
      reset:
        body: {properties: {remoteSupportSettingsList: [{remoteApplicationType: AllApplications, accessLevel: None}]}}

  - resource: Microsoft.DataBoxEdge/dataBoxEdgeDevices/storageAccountCredentials
    reason: The value is the encrypted key of the storage account.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databoxedge/resource-manager/Microsoft.DataBoxEdge/stable/2023-12-01/databoxedge.json#L4512
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.accountKey.value
    notReturned:
      - properties.accountKey

  - resource: Microsoft.DataBoxEdge/dataBoxEdgeDevices/users
    reason: The value is the user's encrypted password.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databoxedge/resource-manager/Microsoft.DataBoxEdge/stable/2023-12-01/databoxedge.json#L4512
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.encryptedPassword.value
    notReturned:
      - properties.encryptedPassword
