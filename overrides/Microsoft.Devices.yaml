# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Devices/IotHubs
    reason: A hub holds the identities, twins and messages of its devices.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Devices/provisioningServices
    reason: A provisioning service holds its enrollments, and the id scope that devices are built with.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Devices/IotHubs/certificates
      - Microsoft.Devices/IotHubs/eventHubEndpoints/ConsumerGroups
      - Microsoft.Devices/iotHubs/privateEndpointConnections
      - Microsoft.Devices/provisioningServices/certificates
      - Microsoft.Devices/provisioningServices/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Devices/IotHubs
    reason: >-
      The number of device-to-cloud partitions is chosen when the hub is created. Another number takes a new hub, to
      which the devices must be migrated.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0185e938dd5412a714faa433fd46cf67302c249b/articles/iot-hub/iot-hub-upgrade.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/2821
    evidence: statement
    refuse:
      - {path: "properties.eventHubEndpoints{}.partitionCount", when: valueChanges}

  - resource: Microsoft.Devices/IotHubs
    reason: >-
      A hub cannot leave the free tier or move down a tier. It takes a new hub, to which the devices must be migrated.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0185e938dd5412a714faa433fd46cf67302c249b/articles/iot-hub/iot-hub-upgrade.md
    evidence: statement
    refuse:
      - {path: sku.name, from: F1}
      - {path: sku.name, to: F1}
      - {path: sku.name, from: [S1, S2, S3], to: [B1, B2, B3]}

  - resource: Microsoft.Devices/IotHubs
    reason: Routes are also added one at a time, as Event Grid does, and a PUT of the hub replaces the whole list.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/11800
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/12439
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/iothub/resource-manager/Microsoft.Devices/stable/2023-06-30/iothub.json#L119
    evidence: provider
    preserve:
      - properties.routing.routes

  - resource: Microsoft.Devices/IotHubs
    reason: >-
      Endpoints and enrichments are also added one at a time, with the routes that need them, and a PUT of the hub
      replaces each list.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/24180
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/iothub/resource-manager/Microsoft.Devices/stable/2023-06-30/iothub.json#L119
    evidence: provider
    preserve:
      - properties.routing.endpoints.cosmosDBSqlCollections
      - properties.routing.endpoints.cosmosDBSqlContainers
      - properties.routing.endpoints.eventHubs
      - properties.routing.endpoints.serviceBusQueues
      - properties.routing.endpoints.serviceBusTopics
      - properties.routing.endpoints.storageContainers
      - {path: properties.routing.enrichments, key: [key]}

  - resource: Microsoft.Devices/IotHubs
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/iothub.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.minTlsVersion

  - resource: Microsoft.Devices/IotHubs
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/iothub.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: "properties.routing.endpoints.storageContainers[].encoding", when: valueChanges}

  - resource: Microsoft.Devices/IotHubs
    reason: >-
      A GET leaves out the access policies, and rewrites each connection string with asterisks for its key. A change
      that is made elsewhere to the rest of such a string is therefore not seen as drift.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/iot/tests/latest/recordings/test_iot_hub.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.authorizationPolicies
    masked:
      - properties.routing.endpoints.eventHubs[].connectionString
      - properties.routing.endpoints.storageContainers[].connectionString
      - properties.storageEndpoints{}.connectionString

  - resource: Microsoft.Devices/IotHubs
    reason: >-
      A GET is expected to rewrite these connection strings, with asterisks for the key, as it does for event hubs. A
      change that is made elsewhere to the rest of such a string is therefore not seen as drift.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/iot/tests/latest/recordings/test_iot_hub.yaml
    evidence: inference
    checked: 2026-12-26
    masked:
      - properties.routing.endpoints.serviceBusQueues[].connectionString
      - properties.routing.endpoints.serviceBusTopics[].connectionString

  - resource: Microsoft.Devices/IotHubs/eventHubEndpoints/ConsumerGroups
    reason: Requests for a consumer group fail with a conflict while its hub is being written.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7444
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/8041
    evidence: error
    checked: 2026-12-26
    lock: parent

  - resource: Microsoft.Devices/IotHubs/eventHubEndpoints/ConsumerGroups
    reason: The body repeats the group's name, and a GET leaves it out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/iot/tests/latest/recordings/test_iot_hub.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.name

  - resource: Microsoft.Devices/provisioningServices
    reason: Data residency is chosen when the provisioning service is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/03459cdad07899435fe43b70eb70c1c261e66f06/articles/iot-dps/iot-dps-ha-dr.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/iothub_dps.html.markdown
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - properties.enableDataResidency

  - resource: Microsoft.Devices/provisioningServices
    reason: >-
      A GET hides the key in the connection string of a linked hub, as a hub does for its endpoints. A change that is
      made elsewhere to the rest of such a string is therefore not seen as drift.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/iot/tests/latest/recordings/test_iot_hub.yaml
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/deviceprovisioningservices/resource-manager/Microsoft.Devices/stable/2022-12-12/iotdps.json#L1943
    evidence: inference
    checked: 2026-12-26
    masked:
      - properties.iotHubs[].connectionString

  - resource: Microsoft.Devices/provisioningServices
    reason: A GET leaves out the access policies, which hold keys.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/iot/tests/latest/recordings/test_dps_lifecycle.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.authorizationPolicies

  - resource: Microsoft.Devices/provisioningServices/certificates
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/iothub_dps_certificate.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.isVerified

  - resource:
      - Microsoft.Devices/IotHubs
      - Microsoft.Devices/provisioningServices
    reason: The first rule that matches an address decides.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/iothub/resource-manager/Microsoft.Devices/stable/2023-06-30/iothub.json#L2347
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.ipFilterRules, as: ordered}

  - resource:
      - Microsoft.Devices/IotHubs
      - Microsoft.Devices/provisioningServices
    reason: A GET leaves out the access policies, which the action listkeys returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/iothub/resource-manager/Microsoft.Devices/stable/2023-06-30/iothub.json#L1146
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listkeys, from: value, into: properties.authorizationPolicies}
    preserve:
      - {path: properties.authorizationPolicies, key: [keyName]}
