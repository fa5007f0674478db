# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.StorageSync/storageSyncServices/syncGroups/cloudEndpoints
      - Microsoft.StorageSync/storageSyncServices/syncGroups/serverEndpoints
    reason: An endpoint holds the state of the sync, without which tiered files on a server cannot be opened.
    evidence: inference
    holdsData: true

  - resource: Microsoft.StorageSync/storageSyncServices/registeredServers
    reason: A registration takes the endpoints of its server with it, and tiered files there can then not be opened.
    evidence: inference
    holdsData: true

  - resource: Microsoft.StorageSync/storageSyncServices/registeredServers
    reason: A GET leaves out the server's certificate.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/storagesync/Microsoft.Azure.Management.StorageSync/tests/SessionRecords/RegisteredServerTests/RegisteredServerDeleteTest.json
    evidence: recording
    checked: 2027-01-02
    notReturned:
      - properties.serverCertificate

  - resource:
      - Microsoft.StorageSync/storageSyncServices
      - Microsoft.StorageSync/storageSyncServices/privateEndpointConnections
      - Microsoft.StorageSync/storageSyncServices/syncGroups
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.StorageSync/storageSyncServices/syncGroups/cloudEndpoints
    reason: >-
      The service may reject or ignore a change to another file share. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/storage_sync_cloud_endpoint.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.azureFileShareName
        when: valueChanges
      - path: properties.storageAccountResourceId
        when: valueChanges
      - path: properties.storageAccountTenantId
        when: valueChanges

  - resource: Microsoft.StorageSync/storageSyncServices/syncGroups/cloudEndpoints
    reason: These operations can take more than half an hour.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/storage_sync_cloud_endpoint.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 45m, delete: 45m}

  - resource: Microsoft.StorageSync/storageSyncServices/syncGroups/serverEndpoints
    reason: An endpoint is one folder on one server, and cannot move to another.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storagesync/resource-manager/Microsoft.StorageSync/stable/2022-09-01/storagesync.json#L4686
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/4cadd2fbc02d601d3c72e2b196e84f353c150e04/website/docs/r/storage_sync_server_endpoint.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - path: properties.serverLocalPath
        when: valueChanges
      - path: properties.serverResourceId
        when: valueChanges
    ignoreCase:
      - properties.serverLocalPath

  - resource: Microsoft.StorageSync/storageSyncServices/syncGroups/serverEndpoints
    reason: This policy only governs the first download, and is set when the endpoint is created. Leave it as it was.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storagesync/resource-manager/Microsoft.StorageSync/stable/2022-09-01/storagesync.json#L2110
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/storage_sync_server_endpoint.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - path: properties.initialDownloadPolicy
        when: valueChanges

  - resource: Microsoft.StorageSync/storageSyncServices/syncGroups/serverEndpoints
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/storagesync/azext_storagesync/tests/latest/recordings/test_storagesync.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT
