# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DesktopVirtualization/hostPools
      - Microsoft.DesktopVirtualization/hostPools/sessionHosts
    reason: It holds the registration of session hosts, and which user each is assigned to.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DesktopVirtualization/appAttachPackages
      - Microsoft.DesktopVirtualization/applicationGroups
      - Microsoft.DesktopVirtualization/applicationGroups/applications
      - Microsoft.DesktopVirtualization/hostPools/msixPackages
      - Microsoft.DesktopVirtualization/hostPools/privateEndpointConnections
      - Microsoft.DesktopVirtualization/scalingPlans
      - Microsoft.DesktopVirtualization/scalingPlans/personalSchedules
      - Microsoft.DesktopVirtualization/scalingPlans/pooledSchedules
      - Microsoft.DesktopVirtualization/workspaces
      - Microsoft.DesktopVirtualization/workspaces/privateEndpointConnections
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DesktopVirtualization/applicationGroups
    reason: An application group keeps its host pool and its type.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/19687
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/desktopvirtualization/resource-manager/Microsoft.DesktopVirtualization/stable/2024-04-03/desktopvirtualization.json#L1594
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0849d58a6becb3c9bae24b01a595d9aeafdb0cce/website/docs/r/virtual_desktop_application_group.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.hostPoolArmPath
      - properties.applicationGroupType

  - resource: Microsoft.DesktopVirtualization/applicationGroups/desktops
    reason: The desktop comes with its application group. It can only be patched, so its earlier name and description are put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/desktopvirtualization/resource-manager/Microsoft.DesktopVirtualization/stable/2024-04-03/desktopvirtualization.json#L2140
    evidence: spec
    delete: restore

  - resource: Microsoft.DesktopVirtualization/hostPools
    reason: A host pool is personal or pooled from creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/desktopvirtualization/resource-manager/Microsoft.DesktopVirtualization/stable/2024-04-03/desktopvirtualization.json#L2404
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/033f40eb3a2627a28964a85eafc6910dd77149ae/website/docs/r/virtual_desktop_host_pool.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.hostPoolType

  - resource: Microsoft.DesktopVirtualization/hostPools
    reason: A host pool's session hosts are deleted with it only if the DELETE is forced.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/desktopvirtualization/resource-manager/Microsoft.DesktopVirtualization/stable/2024-04-03/desktopvirtualization.json#L2357
    evidence: spec
    checked: 2026-12-26
    parameters:
      - operation: DELETE
        query: {force: true}
        optIn: deleteChildren

  - resource: Microsoft.DesktopVirtualization/hostPools
    reason: A GET leaves out the registration details.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/desktopvirtualization/azext_desktopvirtualization/tests/latest/recordings/test_desktopvirtualization_hostpool.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.registrationInfo

  - resource: Microsoft.DesktopVirtualization/hostPools
    reason: A pooled host pool assigns no personal desktops, and a GET leaves the setting out.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/desktopvirtualization/azext_desktopvirtualization/tests/latest/recordings/test_desktopvirtualization_hostpool.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - {path: properties.personalDesktopAssignmentType, if: {properties.hostPoolType: Pooled}}

  - resource: Microsoft.DesktopVirtualization/hostPools/sessionHostConfigurations
    reason: The configuration has no empty state, since its image, size and network are required. It goes when its host pool does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/desktopvirtualization/resource-manager/Microsoft.DesktopVirtualization/preview/2024-11-01-preview/desktopvirtualization.json#L2928
    evidence: spec
    delete: skip

  - resource: Microsoft.DesktopVirtualization/hostPools/sessionHostManagements
    reason: The update policy has no empty state, since its time zone and batch size are required. It goes when its host pool does.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/desktopvirtualization/resource-manager/Microsoft.DesktopVirtualization/preview/2024-11-01-preview/desktopvirtualization.json#L2625
    evidence: spec
    delete: skip

  - resource: Microsoft.DesktopVirtualization/workspaces
    reason: Application groups are added to a workspace from several deployments, and a PUT drops those that it leaves out. PATCH leaves the list alone unless it changed.
    links:
      - https://github.com/Azure/RDS-Templates/issues/568
    evidence: provider
    update: PATCH
    unpatchable: PUT

  - resource:
      - Microsoft.DesktopVirtualization/applicationGroups
      - Microsoft.DesktopVirtualization/applicationGroups/applications
      - Microsoft.DesktopVirtualization/hostPools
      - Microsoft.DesktopVirtualization/scalingPlans
      - Microsoft.DesktopVirtualization/workspaces
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_desktop_application_group.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_desktop_application.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_desktop_host_pool.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_desktop_scaling_plan.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_desktop_workspace.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}
