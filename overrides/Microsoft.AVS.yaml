# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AVS/privateClouds
      - Microsoft.AVS/privateClouds/clusters
    reason: It holds virtual machines and their vSAN storage.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AVS/privateClouds/addons
    reason: An add-on holds the pairings, recovery plans and replications that were set up in it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AVS/privateClouds/clusters/datastores
    reason: Detaching a datastore cuts the cluster off from the machines that are stored on it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AVS/privateClouds/authorizations
      - Microsoft.AVS/privateClouds/hcxEnterpriseSites
    reason: It holds a key that the service made, and a new one gets another.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AVS/privateClouds/workloadNetworks/publicIPs
    reason: A block holds public addresses, and a new one gets others.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AVS/privateClouds/cloudLinks
      - Microsoft.AVS/privateClouds/clusters/placementPolicies
      - Microsoft.AVS/privateClouds/globalReachConnections
      - Microsoft.AVS/privateClouds/iscsiPaths
      - Microsoft.AVS/privateClouds/scriptExecutions
      - Microsoft.AVS/privateClouds/workloadNetworks/dhcpConfigurations
      - Microsoft.AVS/privateClouds/workloadNetworks/dnsServices
      - Microsoft.AVS/privateClouds/workloadNetworks/dnsZones
      - Microsoft.AVS/privateClouds/workloadNetworks/portMirroringProfiles
      - Microsoft.AVS/privateClouds/workloadNetworks/segments
      - Microsoft.AVS/privateClouds/workloadNetworks/vmGroups
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.AVS/privateClouds
    reason: >-
      These passwords are taken only when the private cloud is created. Rotate them with the cloud's rotate actions.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/vmware/resource-manager/Microsoft.AVS/stable/2023-09-01/vmware.json#L8773
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0099804b36429d7408365f79171e03e94fe38647/website/docs/r/vmware_private_cloud.html.markdown
    evidence: spec
    refuse:
      - path: properties.vcenterPassword
        when: valueChanges
      - path: properties.nsxtPassword
        when: valueChanges

  - resource:
      - Microsoft.AVS/privateClouds
      - Microsoft.AVS/privateClouds/clusters
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vmware_private_cloud.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vmware_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - sku.name

  - resource: Microsoft.AVS/privateClouds/addons
    reason: The value is the licence key of the add-on.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/vmware/resource-manager/Microsoft.AVS/stable/2023-09-01/vmware.json#L6639
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.licenseKey

  - resource: Microsoft.AVS/privateClouds/clusters/datastores
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vmware_netapp_volume_attachment.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.netAppVolume.id

  - resource: Microsoft.AVS/privateClouds/globalReachConnections
    reason: Whoever has the authorization key can connect to the circuit.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/vmware/resource-manager/Microsoft.AVS/stable/2023-09-01/vmware.json#L7863
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.authorizationKey

  - resource: Microsoft.AVS/privateClouds
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vmware_private_cloud.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 10h, update: 10h, delete: 10h}

  - resource: Microsoft.AVS/privateClouds/clusters
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/vmware_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 5h, update: 5h, delete: 5h}
