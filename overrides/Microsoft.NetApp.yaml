# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.NetApp/netAppAccounts
      - Microsoft.NetApp/netAppAccounts/capacityPools
      - Microsoft.NetApp/netAppAccounts/volumeGroups
    reason: It holds volumes, with their files.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.NetApp/netAppAccounts/capacityPools/volumes
      - Microsoft.NetApp/netAppAccounts/capacityPools/volumes/subvolumes
    reason: It holds the files that were written to it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.NetApp/netAppAccounts/capacityPools/volumes/snapshots
      - Microsoft.NetApp/netAppAccounts/capacityPools/volumes/backups
      - Microsoft.NetApp/netAppAccounts/backupVaults
      - Microsoft.NetApp/netAppAccounts/backupVaults/backups
    reason: It holds earlier states of a volume's files, which cannot be taken again.
    evidence: inference
    holdsData: true

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes/buckets
    reason: A bucket has access keys that the service made, and that its clients use.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.NetApp/netAppAccounts/backupPolicies
      - Microsoft.NetApp/netAppAccounts/capacityPools/volumes/volumeQuotaRules
      - Microsoft.NetApp/netAppAccounts/snapshotPolicies
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.NetApp/netAppAccounts
    versions: ">=2019-11-01, <2020-11-01"
    reason: The default is the placeholder text "guid id", not an id.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2019-11-01/netapp.json#L1759
    evidence: spec
    defaults:
      drop:
        - properties.activeDirectories[].activeDirectoryId

  - resource:
      - Microsoft.NetApp/netAppAccounts
      - Microsoft.NetApp/netAppAccounts/capacityPools
    reason: For a while after its last child is deleted, the service still answers that nested resources remain.
    links:
      - https://github.com/Azure/azure-sdk-for-go/issues/6485
      - https://github.com/Azure/azure-sdk-for-go/issues/6374
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/9479
    evidence: error
    checked: 2026-12-26
    retry: [CannotDeleteResource]

  - resource:
      - Microsoft.NetApp/netAppAccounts
      - Microsoft.NetApp/netAppAccounts/backupPolicies
      - Microsoft.NetApp/netAppAccounts/backupVaults
      - Microsoft.NetApp/netAppAccounts/volumeGroups
      - Microsoft.NetApp/netAppAccounts/capacityPools/volumes/volumeQuotaRules
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_account_encryption.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_backup_policy.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_backup_vault.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume_group_oracle.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume_quota_rule.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 2h, delete: 2h}

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools
    versions: ">=2020-06-01"
    reason: >-
      A pool keeps its service level. Create another pool, and move each volume there with its poolChange action, which
      keeps the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L2696
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L1300
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/037b0e210dc297ad147ea2a44d094b1c6b34c64d/website/docs/r/netapp_pool.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/12102
    evidence: spec
    refuse:
      - path: properties.serviceLevel
        when: valueChanges

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools
    reason: A change to manual QoS is permanent. Move the volumes to another pool to return to automatic QoS.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0aa2b14aec0e5cae30883a8e96f8eafafc88767f/articles/azure-netapp-files/manage-manual-qos-capacity-pool.md
    evidence: statement
    refuse:
      - path: properties.qosType
        from: Manual
        to: Auto

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools
    reason: Cool access cannot be switched off on a pool. Move the volumes to another pool instead.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/037b0e210dc297ad147ea2a44d094b1c6b34c64d/website/docs/r/netapp_pool.html.markdown
    evidence: provider
    refuse:
      - path: properties.coolAccess
        from: true
        to: false

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools
    versions: ["<2019-06-01", ">=2021-10-01"]
    reason: Filling in 4 TiB on an update would resize the pool.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L6658
    evidence: inference
    defaults:
      drop:
        - properties.size

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: A volume stays in its subnet. Create another volume and move the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L1575
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/05e5c4a685ca90a706655f88a52466211ba93f38/website/docs/r/netapp_volume.html.markdown
    evidence: spec
    refuse:
      - properties.subnetId

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    versions: "<2025-01-01-preview"
    reason: >-
      A volume keeps its export path, and whether it serves as a VMware datastore. Create another volume and move the
      data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L6929
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L7317
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/05e5c4a685ca90a706655f88a52466211ba93f38/website/docs/r/netapp_volume.html.markdown
    evidence: spec
    refuse:
      - properties.creationToken
      - {path: properties.avsDataStore, when: valueChanges}

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    versions: "<2025-01-01-preview"
    reason: A volume keeps its security style. Create another volume and move the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L7172
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/05e5c4a685ca90a706655f88a52466211ba93f38/website/docs/r/netapp_volume.html.markdown
    evidence: spec
    refuse:
      - {path: properties.securityStyle, when: valueChanges}

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    versions: "<2025-01-01-preview"
    reason: >-
      Whether a volume is a large one, and whether it uses LDAP, is settled at creation. Create another volume and move
      the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L7455
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L7246
    evidence: spec
    refuse:
      - {path: properties.isLargeVolume, when: valueChanges}
      - {path: properties.ldapEnabled, when: valueChanges}

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    versions: "<2022-03-01"
    reason: Whether a volume uses Kerberos is settled at creation. Create another volume and move the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L7162
    evidence: spec
    refuse:
      - {path: properties.kerberosEnabled, when: valueChanges}

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    versions: "<2022-01-01"
    reason: The service rejects another source snapshot with VolumeReadOnlyPropertyCanNotBeChanged.
    links:
      - https://github.com/Azure/azure-rest-api-specs/issues/17834
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.snapshotId
        when: valueChanges

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: >-
      An update does not change the source of a volume's encryption key. The account's transitiontocmk action migrates
      volumes to a customer's key with their data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L976
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L1575
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/05e5c4a685ca90a706655f88a52466211ba93f38/website/docs/r/netapp_volume.html.markdown
    evidence: spec
    refuse:
      - path: properties.encryptionKeySource
        when: valueChanges
      - path: properties.keyVaultPrivateEndpointResourceId
        when: valueChanges

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    versions: ">=2025-01-01-preview"
    reason: >-
      Network features change for a whole sibling set with the data intact, so another value must not recreate the
      volume.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L572
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/05e5c4a685ca90a706655f88a52466211ba93f38/website/docs/r/netapp_volume.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L7042
    evidence: spec
    updatable:
      - properties.networkFeatures

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    versions: ">=2021-04-01, <2023-05-01-preview"
    reason: The permissions 0770 are sent only if they are asked for, since the service rejects them on some volumes.
    links:
      - https://github.com/Azure/azure-sdk-for-python/issues/32189
    evidence: error
    defaults:
      drop:
        - properties.unixPermissions

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: The default is unix only for NFS volumes. SMB and dual-protocol volumes get ntfs.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L7172
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/05e5c4a685ca90a706655f88a52466211ba93f38/website/docs/r/netapp_volume.html.markdown
    evidence: statement
    defaults:
      drop:
        - properties.securityStyle

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: A volume's service level must match its pool's, so Premium is wrong in any other pool.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/84397
    evidence: error
    defaults:
      drop:
        - properties.serviceLevel

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: Filling in 100 GiB on an update would resize the volume.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L6946
    evidence: inference
    defaults:
      drop:
        - properties.usageThreshold

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    versions: ">=2020-06-01, <2021-04-01"
    reason: >-
      No volume has a throughput of 0: the pool assigns it, or needs it to be given. Later versions drop the default.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2020-06-01/netapp.json#L3479
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/14357
    evidence: spec
    defaults:
      drop:
        - properties.throughputMibps

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: A replica keeps the source that it was created with. Create another replica of the other source.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L7600
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/05e5c4a685ca90a706655f88a52466211ba93f38/website/docs/r/netapp_volume.html.markdown
    evidence: spec
    refuse:
      - path: properties.dataProtection.replication.remoteVolumeResourceId
        when: valueChanges
      - path: properties.dataProtection.replication.remoteVolumeRegion
        when: valueChanges
    ignoreCase:
      - properties.dataProtection.replication.remoteVolumeRegion

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L1575
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume.html.markdown
    evidence: spec
    checked: 2026-12-26
    warn:
      - {path: properties.smbEncryption, when: valueChanges}
      - {path: properties.smbContinuouslyAvailable, when: valueChanges}

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: A volume stays in its zone. The populateAvailabilityZone action records the zone of a volume that has none.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L6862
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L1698
    evidence: spec
    checked: 2026-12-26
    refuse:
      - zones

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    versions: ">=2019-11-01"
    reason: >-
      The destination of a replication is released first: the replication is broken off, and then deleted.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/netappfiles/tests/latest/recordings/test_perform_replication.yaml
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L2285
    evidence: recording
    checked: 2026-12-26
    steps:
      - before: delete
        request: POST breakReplication
        if: {properties.dataProtection.replication.endpointType: dst}
      - before: delete
        request: POST deleteReplication
        if: {properties.dataProtection.replication.endpointType: dst}

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: >-
      The service may not change a replica's schedule or role, or whether a clone may grow its pool after creation. If
      it rejects or ignores the update, replace the volume.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - {path: properties.dataProtection.replication.replicationSchedule, when: valueChanges}
      - {path: properties.dataProtection.replication.endpointType, when: valueChanges}
      - properties.acceptGrowCapacityPoolForShortTermCloneSplit

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes
    reason: >-
      A volume has the service level of its pool. For another level, move it to another pool with its poolChange action,
      which keeps the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L2695
    evidence: spec
    checked: 2027-01-02
    warn:
      - {path: properties.serviceLevel, when: valueChanges}

  - resource:
      - Microsoft.NetApp/netAppAccounts/capacityPools/volumes
      - Microsoft.NetApp/netAppAccounts/capacityPools/volumes/buckets
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume_bucket.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.NetApp/netAppAccounts/capacityPools/volumes/buckets
    reason: >-
      Once a bucket exists, the service may not change its path. If it rejects or ignores the update, replace the
      bucket.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume_bucket.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.path
        when: valueChanges

  - resource: Microsoft.NetApp/netAppAccounts/volumeGroups
    reason: >-
      Once a group exists, the service may not change its application or description, or where its volumes are placed.
      If it rejects or ignores the update, replace the group.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume_group_sap_hana.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume_group_oracle.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.groupMetaData.applicationIdentifier
        when: valueChanges
      - path: properties.groupMetaData.groupDescription
        when: valueChanges
      - path: properties.volumes[].properties.capacityPoolResourceId
        when: valueChanges
      - path: properties.volumes[].properties.proximityPlacementGroup
        when: valueChanges
      - path: properties.volumes[].properties.serviceLevel
        when: valueChanges
      - path: properties.volumes[].properties.subnetId
        when: valueChanges
      - path: properties.volumes[].properties.volumeSpecName
        when: valueChanges
      - path: properties.volumes[].properties.encryptionKeySource
        when: valueChanges
      - path: properties.volumes[].properties.keyVaultPrivateEndpointResourceId
        when: valueChanges

  - resource: Microsoft.NetApp/netAppAccounts/volumeGroups
    reason: A GET leaves out the placement rules of the group.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/netappfiles/tests/latest/recordings/test_create_get_list_delete_volume_group.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.groupMetaData.globalPlacementRules

  - resource: Microsoft.NetApp/netAppAccounts/volumeGroups
    versions: ">=2025-01-01-preview"
    reason: >-
      Network features change in place for a whole sibling set, through the service's updateNetworkSiblingSet action.
      Use that, then declare the new value.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/netapp/resource-manager/Microsoft.NetApp/stable/2025-01-01/netapp.json#L7042
    evidence: inference
    checked: 2026-12-26
    refuse:
      - properties.volumes[].properties.networkFeatures

  - resource: Microsoft.NetApp/netAppAccounts/volumeGroups
    reason: >-
      The service may not change a group's set of volumes, or their zones, snapshot directories or replication after
      creation. If it rejects or ignores the update, replace the group.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume_group_sap_hana.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume_group_oracle.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - {path: properties.volumes, when: membershipChanges}
      - properties.volumes[].zones
      - properties.volumes[].properties.snapshotDirectoryVisible
      - properties.volumes[].properties.dataProtection.replication.replicationSchedule
      - properties.volumes[].properties.dataProtection.replication.endpointType

  - resource: Microsoft.NetApp/netAppAccounts/volumeGroups
    versions: "<2023-07-01-preview"
    reason: >-
      The service may not change the path, security style or replication source of a group's volume after creation. If
      it rejects or ignores the update, replace the group.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume_group_sap_hana.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - properties.volumes[].properties.creationToken
      - properties.volumes[].properties.securityStyle
      - properties.volumes[].properties.dataProtection.replication.remoteVolumeResourceId
