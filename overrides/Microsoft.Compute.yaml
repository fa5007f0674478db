# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Compute/disks
      - Microsoft.Compute/snapshots
      - Microsoft.Compute/images
    reason: It holds the contents of a disk.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Compute/restorePointCollections
      - Microsoft.Compute/restorePointCollections/restorePoints
    reason: It holds backups of a machine's disks.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Compute/galleries
      - Microsoft.Compute/galleries/images
      - Microsoft.Compute/galleries/applications
    reason: It holds the versions that were published to it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Compute/galleries/applications/versions
      - Microsoft.Compute/galleries/images/versions
    reason: A version holds an image or a package, whose source may be gone.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Compute/virtualMachines
      - Microsoft.Compute/virtualMachineScaleSets
      - Microsoft.Compute/virtualMachineScaleSets/virtualmachines
    reason: A new machine starts from its image, without what was written to the disks of the old one.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Compute/diskEncryptionSets
    reason: A set holds the identity through which disks reach their encryption key.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Compute/capacityReservationGroups/capacityReservations
    reason: A reservation holds capacity, which may not be available again.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Compute/sshPublicKeys
    reason: It may hold the public half of a key pair that the service made.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Compute/availabilitySets
      - Microsoft.Compute/capacityReservationGroups
      - Microsoft.Compute/cloudServices
      - Microsoft.Compute/diskAccesses
      - Microsoft.Compute/diskAccesses/privateEndpointConnections
      - Microsoft.Compute/galleries/inVMAccessControlProfiles
      - Microsoft.Compute/galleries/inVMAccessControlProfiles/versions
      - Microsoft.Compute/hostGroups
      - Microsoft.Compute/hostGroups/hosts
      - Microsoft.Compute/proximityPlacementGroups
      - Microsoft.Compute/virtualMachines/extensions
      - Microsoft.Compute/virtualMachines/runCommands
      - Microsoft.Compute/virtualMachineScaleSets/extensions
      - Microsoft.Compute/virtualMachineScaleSets/virtualMachines/extensions
      - Microsoft.Compute/virtualMachineScaleSets/virtualMachines/runCommands
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Compute/availabilitySets
    reason: An availability set's fault and update domain counts are fixed when it is created.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/pull/97503
      - https://github.com/MicrosoftDocs/azure-docs/issues/73795
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.platformFaultDomainCount
        when: valueChanges
      - path: properties.platformUpdateDomainCount
        when: valueChanges

  - resource: Microsoft.Compute/availabilitySets
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/availability_set.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.proximityPlacementGroup.id
      - sku.name

  - resource: Microsoft.Compute/capacityReservationGroups
    reason: A reservation group gets its zones at creation. Only its tags and sharing profile change afterwards.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/capacityReservation.json#L816
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/capacityReservation.json#L43
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Compute/capacityReservationGroups/capacityReservations
    reason: A reservation gets its zone at creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/capacityReservation.json#L978
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Compute/capacityReservationGroups/capacityReservations
    reason: A reservation is for one VM size. Create a reservation for the other size, then remove this one.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/117dc3ea8363265b782952c91e4cfa84997086f8/articles/virtual-machines/capacity-reservation-modify.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/capacity_reservation.html.markdown
    evidence: provider
    checked: 2027-01-02
    refuse:
      - sku.name

  - resource: Microsoft.Compute/cloudServices
    reason: >-
      A cloud service's swap partner cannot be updated once it is set. Delete the service and deploy it again to give it
      another.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/CloudserviceRP/stable/2024-11-04/cloudService.json#L2163
    evidence: statement
    checked: 2027-01-02
    refuse:
      - path: properties.networkProfile.swappableCloudService.id
        when: valueChanges

  - resource: Microsoft.Compute/cloudServices/updateDomains
    reason: The PUT walks an update domain, upgrading its role instances. It stores nothing that could be undone.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/CloudserviceRP/stable/2024-11-04/cloudService.json#L1348
    evidence: spec
    delete: skip

  - resource: Microsoft.Compute/diskEncryptionSets
    reason: An existing set does not take on double encryption. Create another set and move the disks to it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/14218
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/01e1fb7d0835e0ffcfa3b75dbd23d5c0110b84bc/articles/virtual-machines/disks-convert-types.md
    evidence: provider
    refuse:
      - path: properties.encryptionType
        from: EncryptionAtRestWithCustomerKey
        to: EncryptionAtRestWithPlatformAndCustomerKeys

  - resource: Microsoft.Compute/diskEncryptionSets
    reason: None clears the federated client, and is read back as no value.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_disk_encryption_set_identity.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - {path: properties.federatedClientId, aliases: [[null, None]]}

  - resource: Microsoft.Compute/disks
    reason: A disk's source is fixed at creation. The service answers a change of creationData with PropertyChangeNotAllowed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/disk.json#L652
      - https://github.com/Azure/azure-cli/issues/14286
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.creationData.createOption
      - path: properties.creationData.sourceResourceId
        when: valueChanges
      - path: properties.creationData.sourceUri
        when: valueChanges
      - path: properties.creationData.storageAccountId
        when: valueChanges
      - path: properties.creationData.imageReference.id
        when: valueChanges
      - path: properties.creationData.imageReference.lun
        when: valueChanges
      - path: properties.creationData.galleryImageReference.id
        when: valueChanges
      - path: properties.creationData.galleryImageReference.lun
        when: valueChanges
      - path: properties.creationData.galleryImageReference.sharedGalleryImageId
        when: valueChanges
      - path: properties.creationData.galleryImageReference.communityGalleryImageId
        when: valueChanges
      - path: properties.creationData.uploadSizeBytes
        when: valueChanges
      - path: properties.creationData.logicalSectorSize
        when: valueChanges
      - path: properties.creationData.securityDataUri
        when: valueChanges
      - path: properties.creationData.elasticSanResourceId
        when: valueChanges

  - resource: Microsoft.Compute/disks
    reason: A disk can only grow. To keep the data, copy it to a new, smaller disk.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/disk.json#L656
      - https://github.com/MicrosoftDocs/azure-docs/pull/57951
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.diskSizeGB
        when: decreases

  - resource: Microsoft.Compute/disks
    reason: >-
      Performance plus can be set only when a disk is created. To keep the data, create a new disk from a snapshot.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/diskRPCommon.json#L369
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.creationData.performancePlus

  - resource: Microsoft.Compute/disks
    reason: A disk keeps its zone and its Hyper-V generation. To keep the data, create a new disk from a snapshot.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/16059
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/disk.json#L160
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/01a84c6ae0238a1d3a162c794e253471ef7faf65/website/docs/r/managed_disk.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - zones
      - path: properties.hyperVGeneration
        when: valueChanges

  - resource: Microsoft.Compute/disks
    reason: The service rejects a change of a disk's security type. Create a new disk from a snapshot of this one.
    links:
      - https://github.com/Azure/azure-powershell/issues/24253
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/01a84c6ae0238a1d3a162c794e253471ef7faf65/website/docs/r/managed_disk.html.markdown
    evidence: error
    refuse:
      - path: properties.securityProfile.securityType
        when: valueChanges

  - resource: Microsoft.Compute/disks
    versions: ">=2018-06-01"
    reason: A disk is not converted to or from an Ultra Disk. Its data moves to a new disk through a snapshot.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/01e1fb7d0835e0ffcfa3b75dbd23d5c0110b84bc/articles/virtual-machines/disks-convert-types.md
      - https://github.com/MicrosoftDocs/azure-docs/pull/73964
    evidence: statement
    refuse:
      - path: sku.name
        when: valueChanges
        from: UltraSSD_LRS
      - path: sku.name
        when: valueChanges
        to: UltraSSD_LRS

  - resource: Microsoft.Compute/disks
    versions: ">=2022-03-02"
    reason: A disk can become a Premium SSD v2, but the way back leads through a snapshot and a new disk.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/01e1fb7d0835e0ffcfa3b75dbd23d5c0110b84bc/articles/virtual-machines/disks-convert-types.md
    evidence: statement
    refuse:
      - path: sku.name
        when: valueChanges
        from: PremiumV2_LRS

  - resource: Microsoft.Compute/disks
    reason: The version of a disk's encryption settings cannot be overwritten once it is set.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/diskRPCommon.json#L54
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.encryptionSettingsCollection.encryptionSettingsVersion
        when: valueChanges

  - resource: Microsoft.Compute/disks
    reason: >-
      The encryption set of a confidential VM's disk is chosen when the disk is created. To keep the data, copy it to a
      new disk.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/disk.json#L160
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/managed_disk.html.markdown
    evidence: spec
    checked: 2026-12-26
    forceNew:
      - path: properties.securityProfile.secureVMDiskEncryptionSetId
        when: valueChanges

  - resource: Microsoft.Compute/galleries
    reason: The service opens an existing private gallery to the community.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_update_gallery_permissions.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.sharingProfile.permissions

  - resource: Microsoft.Compute/galleries
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/shared_image_gallery.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - path: properties.sharingProfile.communityGalleryInfo.eula
        when: valueChanges
      - path: properties.sharingProfile.communityGalleryInfo.publicNamePrefix
        when: valueChanges
      - path: properties.sharingProfile.communityGalleryInfo.publisherContact
        when: valueChanges
      - path: properties.sharingProfile.communityGalleryInfo.publisherUri
        when: valueChanges

  - resource: Microsoft.Compute/galleries/applications
    reason: An application may not be given another operating system. Publish its versions under a new application.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/GalleryRP/stable/2024-03-03/gallery.json#L2768
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0849d58a6becb3c9bae24b01a595d9aeafdb0cce/website/docs/r/gallery_application.html.markdown
    evidence: spec
    refuse:
      - properties.supportedOSType

  - resource:
      - Microsoft.Compute/galleries/applications/versions
      - Microsoft.Compute/galleries/images/versions
    reason: A version's replication mode and storage account type cannot be updated.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/GalleryRP/stable/2024-03-03/gallery.json#L3269
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/GalleryRP/stable/2024-03-03/gallery.json#L3255
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.publishingProfile.replicationMode
        when: valueChanges
      - path: properties.publishingProfile.storageAccountType
        when: valueChanges

  - resource: Microsoft.Compute/galleries/applications/versions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/gallery_application_version.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.publishingProfile.source.mediaLink
      - properties.publishingProfile.source.defaultConfigurationLink
      - properties.publishingProfile.manageActions.install
      - properties.publishingProfile.manageActions.remove
      - properties.publishingProfile.manageActions.update
      - properties.publishingProfile.settings.configFileName
      - properties.publishingProfile.settings.packageFileName

  - resource: Microsoft.Compute/galleries/applications/versions
    reason: These links to blobs usually carry a shared access signature.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/GalleryRP/stable/2024-03-03/gallery.json#L2971
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/GalleryRP/stable/2024-03-03/gallery.json#L2975
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.publishingProfile.source.mediaLink
      - properties.publishingProfile.source.defaultConfigurationLink

  - resource: Microsoft.Compute/galleries/images
    reason: The service rejects a change to an image definition's OS type, OS state, Hyper-V generation, publisher, offer or SKU, and asks for a new definition.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/01e1fb7d0835e0ffcfa3b75dbd23d5c0110b84bc/articles/virtual-machines/troubleshooting-shared-images.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.osType
      - properties.osState
      - properties.identifier.publisher
      - properties.identifier.offer
      - properties.identifier.sku
      - path: properties.hyperVGeneration
        when: valueChanges

  - resource: Microsoft.Compute/galleries/images
    reason: >-
      An image definition may not take another architecture, purchase plan or privacy statement. Publish the versions
      under a new definition.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/48a372495e6fbff4b2375da6821e0ef696a950a8/articles/virtual-machines/shared-image-galleries.md
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/01e1fb7d0835e0ffcfa3b75dbd23d5c0110b84bc/articles/virtual-machines/troubleshooting-shared-images.md
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/17289
    evidence: statement
    refuse:
      - path: properties.architecture
        when: valueChanges
      - path: properties.privacyStatementUri
        when: valueChanges
      - path: properties.purchasePlan.name
        when: valueChanges
      - path: properties.purchasePlan.publisher
        when: valueChanges
      - path: properties.purchasePlan.product
        when: valueChanges

  - resource: Microsoft.Compute/galleries/images
    versions: "<2024-03-03"
    reason: An image definition's features are fixed at creation. Only from version 2024-03-03 can allowUpdateImage change them.
    links:
      - https://github.com/Azure/azure-cli/issues/15138
      - https://github.com/Azure/azure-cli/issues/33172
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.features[].value
        when: valueChanges

  - resource: Microsoft.Compute/galleries/images
    reason: The service answers a change of an image definition's license agreement with PropertyChangeNotAllowed, and the definition cannot be deleted while it holds versions.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/16792
      - https://github.com/Azure/azure-sdk-for-java/issues/28842
    evidence: error
    refuse:
      - path: properties.eula
        when: valueChanges

  - resource: Microsoft.Compute/galleries/images/versions
    reason: An image version's source cannot change after creation. The service asks for a new version number, or a delete first.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/01e1fb7d0835e0ffcfa3b75dbd23d5c0110b84bc/articles/virtual-machines/troubleshooting-shared-images.md
      - https://github.com/hashicorp/packer/issues/9716
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.publishingProfile.source.managedImage.id
        when: valueChanges
      - path: properties.storageProfile.source.id
        when: valueChanges
      - path: properties.storageProfile.source.virtualMachineId
        when: valueChanges
      - path: properties.storageProfile.osDiskImage.source.id
        when: valueChanges
      - path: properties.storageProfile.dataDiskImages[].source.id
        when: valueChanges

  - resource: Microsoft.Compute/galleries/images/versions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/shared_image_version.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.storageProfile.osDiskImage.source.uri
      - properties.storageProfile.osDiskImage.source.storageAccountId
      - path: properties.publishingProfile.targetRegions[].encryption.osDiskImage.diskEncryptionSetId
        when: valueChanges

  - resource:
      - Microsoft.Compute/galleries/images/versions
      - Microsoft.Compute/galleries/applications/versions
    reason: The service returns an image version's target regions by their display names. Application versions share the model.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/image-gallery/azext_image_gallery/tests/latest/recordings/test_create_vm_with_community_gallery_image.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - path: properties.publishingProfile.targetRegions[].name
        as: location

  - resource: Microsoft.Compute/galleries/images/versions
    reason: The service returns the region of an edge zone by its display name.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_image_version_with_target_extended_locations.yaml
    evidence: recording
    checked: 2026-12-26
    compare:
      - path: properties.publishingProfile.targetExtendedLocations[].name
        as: location

  - resource: Microsoft.Compute/hostGroups
    reason: A host group gets its zone at creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/dedicatedHost.json#L947
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/048ad5a580be424c01362f6748fed63dc3c04870/website/docs/r/dedicated_host_group.html.markdown
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Compute/hostGroups
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/dedicated_host_group.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.platformFaultDomainCount
      - properties.supportAutomaticPlacement

  - resource: Microsoft.Compute/hostGroups/hosts
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/dedicated_host.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - sku.name
      - properties.platformFaultDomain

  - resource: Microsoft.Compute/images
    reason: The service answers a change of an image's zone resilience with PropertyChangeNotAllowed.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7707
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.storageProfile.zoneResilient

  - resource: Microsoft.Compute/images
    reason: An image keeps the size of its OS disk. Capture a new image under another name.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/22272
    evidence: provider
    refuse:
      - path: properties.storageProfile.osDisk.diskSizeGB
        when: valueChanges

  - resource: Microsoft.Compute/images
    reason: Only the tags of an image can be updated. Capture a new image under another name.
    links:
      - https://github.com/Azure/azure-cli/issues/5172
    evidence: provider
    refuse:
      - path: properties.sourceVirtualMachine.id
        when: valueChanges
      - path: properties.hyperVGeneration
        when: valueChanges
      - path: properties.storageProfile.osDisk.osType
        when: valueChanges
      - path: properties.storageProfile.osDisk.osState
        when: valueChanges
      - path: properties.storageProfile.osDisk.blobUri
        when: valueChanges
      - path: properties.storageProfile.osDisk.managedDisk.id
        when: valueChanges
      - path: properties.storageProfile.osDisk.snapshot.id
        when: valueChanges
      - path: properties.storageProfile.osDisk.caching
        when: valueChanges
      - path: properties.storageProfile.osDisk.storageAccountType
        when: valueChanges
      - path: properties.storageProfile.dataDisks[].blobUri
        when: valueChanges
      - path: properties.storageProfile.dataDisks[].managedDisk.id
        when: valueChanges
      - path: properties.storageProfile.dataDisks[].snapshot.id
        when: valueChanges
      - path: properties.storageProfile.dataDisks[].diskSizeGB
        when: valueChanges

  - resource: Microsoft.Compute/images
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/image.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.storageProfile.osDisk.diskEncryptionSet.id
      - properties.storageProfile.dataDisks[].diskEncryptionSet.id
      - properties.storageProfile.dataDisks[].storageAccountType

  - resource: Microsoft.Compute/proximityPlacementGroups
    reason: A proximity placement group can be given its zone only at creation.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/180bcf32e92b5ffb44dc6a81e6407b2f3cdacdee/articles/virtual-machines/co-location.md
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Compute/restorePointCollections
    reason: Only a collection's tags can be updated.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/restorePoint.json#L43
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.source.id

  - resource: Microsoft.Compute/restorePointCollections/restorePoints
    reason: A restore point cannot be updated. A new one captures the VM as it is now.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/restorePoint.json#L373
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - properties.excludeDisks
      - properties.sourceRestorePoint.id
      - path: properties.consistencyMode
        when: valueChanges

  - resource: Microsoft.Compute/snapshots
    reason: A snapshot's source is fixed at creation. The service answers a change of creationData with PropertyChangeNotAllowed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/snapshot.json#L536
      - https://github.com/Azure/azure-cli/issues/14286
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.creationData.createOption
      - path: properties.creationData.sourceResourceId
        when: valueChanges
      - path: properties.creationData.sourceUri
        when: valueChanges
      - path: properties.creationData.storageAccountId
        when: valueChanges
      - path: properties.creationData.imageReference.id
        when: valueChanges
      - path: properties.creationData.imageReference.lun
        when: valueChanges
      - path: properties.creationData.galleryImageReference.id
        when: valueChanges
      - path: properties.creationData.galleryImageReference.lun
        when: valueChanges
      - path: properties.creationData.galleryImageReference.sharedGalleryImageId
        when: valueChanges
      - path: properties.creationData.galleryImageReference.communityGalleryImageId
        when: valueChanges
      - path: properties.creationData.uploadSizeBytes
        when: valueChanges
      - path: properties.creationData.logicalSectorSize
        when: valueChanges
      - path: properties.creationData.securityDataUri
        when: valueChanges
      - path: properties.creationData.elasticSanResourceId
        when: valueChanges

  - resource: Microsoft.Compute/snapshots
    reason: A snapshot cannot shrink. A new one captures its source as it is now.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/snapshot.json#L540
      - https://github.com/MicrosoftDocs/azure-docs/pull/57951
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.diskSizeGB
        when: decreases

  - resource: Microsoft.Compute/snapshots
    reason: A snapshot is taken as full or as incremental. A new one captures its source as it is now.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/snapshot.json#L569
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/snapshot.json#L103
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.incremental

  - resource: Microsoft.Compute/virtualMachines
    reason: The host name and the administrator's name are written when the VM is provisioned and cannot be updated.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/computeRPCommon.json#L1527
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/computeRPCommon.json#L1531
      - https://github.com/pulumi/pulumi-azure-native/issues/577
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.osProfile.computerName
        when: valueChanges
      - path: properties.osProfile.adminUsername
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: Custom data is read once, when the VM is provisioned. The service answers a change with PropertyChangeNotAllowed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/computeRPCommon.json#L1540
      - https://github.com/Azure/azure-sdk-for-java/issues/1912
    evidence: error
    checked: 2027-01-02
    forceNew:
      - path: properties.osProfile.customData
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: An update does not change the administrator's password. Reset it inside the guest.
    links:
      - https://github.com/hashicorp/terraform/issues/6517
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/053036d9e5d04159d562f6cdc13e95fdbe7ea55f/website/docs/r/linux_virtual_machine.html.markdown
    evidence: provider
    refuse:
      - path: properties.osProfile.adminPassword
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: The service answers a change of a provisioned VM's SSH keys or password authentication with PropertyChangeNotAllowed.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/08b57a7806d0978da682d9bdb7f2961ea9086921/internal/services/compute/ssh_keys.go
      - https://github.com/Azure/bicep/issues/15273
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.osProfile.linuxConfiguration.ssh.publicKeys
      - path: properties.osProfile.linuxConfiguration.disablePasswordAuthentication
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: >-
      Whether the VM agent is installed is decided when the VM is provisioned. Install the agent inside the guest
      instead.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/5447
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/053036d9e5d04159d562f6cdc13e95fdbe7ea55f/website/docs/r/linux_virtual_machine.html.markdown
    evidence: provider
    refuse:
      - path: properties.osProfile.linuxConfiguration.provisionVMAgent
        when: valueChanges
      - path: properties.osProfile.windowsConfiguration.provisionVMAgent
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: The service answers a change of these Windows setup options with PropertyChangeNotAllowed. They can be set inside the guest, which keeps the VM's disks.
    links:
      - https://github.com/ansible-collections/azure/issues/1332
      - https://github.com/Azure/azure-powershell/issues/1177
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/16866
    evidence: error
    refuse:
      - path: properties.osProfile.windowsConfiguration.timeZone
        when: valueChanges
      - path: properties.osProfile.windowsConfiguration.enableAutomaticUpdates
        when: valueChanges
      - properties.osProfile.windowsConfiguration.additionalUnattendContent

  - resource: Microsoft.Compute/virtualMachines
    reason: A VM keeps the image it was created from. The service answers a change of the image reference with PropertyChangeNotAllowed.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/1117
      - https://github.com/hashicorp/terraform/issues/8796
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/053036d9e5d04159d562f6cdc13e95fdbe7ea55f/website/docs/r/linux_virtual_machine.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.storageProfile.imageReference.id
      - properties.storageProfile.imageReference.publisher
      - properties.storageProfile.imageReference.offer
      - properties.storageProfile.imageReference.sku
      - properties.storageProfile.imageReference.sharedGalleryImageId
      - properties.storageProfile.imageReference.communityGalleryImageId
      - path: properties.storageProfile.imageReference.version
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: >-
      The service rejects a change of the OS disk's create option. Declare the option that the VM was created with; it
      need not change when the disk is swapped.
    links:
      - https://github.com/Azure/azure-powershell/issues/7621
    evidence: error
    refuse:
      - path: properties.storageProfile.osDisk.createOption
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: The service rejects a change of the OS disk's system type or of its VHD. Create a new VM on the other disk.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/45880
      - https://github.com/hashicorp/terraform/issues/10217
    evidence: error
    refuse:
      - path: properties.storageProfile.osDisk.osType
        when: valueChanges
      - path: properties.storageProfile.osDisk.vhd.uri
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: A disk can only grow.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/pull/57951
      - https://github.com/MicrosoftDocs/azure-docs/pull/123906
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.storageProfile.osDisk.diskSizeGB
        when: decreases

  - resource: Microsoft.Compute/virtualMachines
    reason: A VM joins an availability set only at creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachine.json#L3296
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/053036d9e5d04159d562f6cdc13e95fdbe7ea55f/website/docs/r/linux_virtual_machine.html.markdown
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.availabilitySet.id
        when: added
      - path: properties.availabilitySet.id
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: The service answers a change of a VM's zone with PropertyChangeNotAllowed.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/3277
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/053036d9e5d04159d562f6cdc13e95fdbe7ea55f/website/docs/r/linux_virtual_machine.html.markdown
    evidence: error
    checked: 2027-01-02
    forceNew:
      - zones

  - resource: Microsoft.Compute/virtualMachines
    reason: A VM's fault domain and placement constraints cannot change once it is provisioned.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachine.json#L3351
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachine.json#L3424
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.platformFaultDomain
        when: valueChanges
      - path: placement.zonePlacementPolicy
        when: valueChanges
      - placement.includeZones
      - placement.excludeZones

  - resource: Microsoft.Compute/virtualMachines
    versions: ">=2019-07-01"
    reason: >-
      A VM is created as Spot or as regular, with its eviction policy. Create a new VM on this one's disks instead.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/053036d9e5d04159d562f6cdc13e95fdbe7ea55f/website/docs/r/linux_virtual_machine.html.markdown
      - https://github.com/ansible-collections/azure/pull/559
    evidence: provider
    refuse:
      - path: properties.priority
        when: added
        to: Spot
      - path: properties.priority
        from: Regular
        to: Spot
      - path: properties.priority
        from: Spot
        to: Regular
      - path: properties.evictionPolicy
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: >-
      The marketplace plan and an ephemeral OS disk come with the disk that the VM was created on. Another one needs a
      new VM.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/053036d9e5d04159d562f6cdc13e95fdbe7ea55f/website/docs/r/linux_virtual_machine.html.markdown
    evidence: provider
    refuse:
      - path: plan.name
        when: valueChanges
      - path: plan.publisher
        when: valueChanges
      - path: plan.product
        when: valueChanges
      - properties.storageProfile.osDisk.diffDiskSettings.option

  - resource: Microsoft.Compute/virtualMachines
    reason: An existing VM can be attached to a flexible scale set and detached again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachine.json#L3300
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/053036d9e5d04159d562f6cdc13e95fdbe7ea55f/website/docs/r/linux_virtual_machine.html.markdown
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/006d1a97ca764184864271c3f10ec04f42147df1/articles/virtual-machine-scale-sets/virtual-machine-scale-sets-attach-detach-vm.md
    evidence: statement
    checked: 2026-12-26
    updatable:
      - properties.virtualMachineScaleSet

  - resource: Microsoft.Compute/virtualMachines
    reason: The service answers a new name for the OS disk with PropertyChangeNotAllowed. To swap in another disk, give that disk's id with its name.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/956
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/16323
      - https://github.com/Azure/azure-sdk-for-net/issues/37285
    evidence: error
    refuse:
      - path: properties.storageProfile.osDisk.name
        when: valueChanges
        if: {properties.storageProfile.osDisk.managedDisk.id: null}

  - resource: Microsoft.Compute/virtualMachines
    reason: The type of a managed disk cannot be changed through its machine. Change it on the disk first.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/921
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/1313
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/1593
    evidence: error
    refuse:
      - path: properties.storageProfile.osDisk.managedDisk.storageAccountType
        when: valueChanges
      - path: properties.storageProfile.dataDisks[].managedDisk.storageAccountType
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: The service does not rename or exchange the disk at a LUN that is in use. Detach the old disk first.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/592
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/1668
      - https://github.com/Azure/azure-sdk-for-java/issues/2925
    evidence: error
    refuse:
      - path: properties.storageProfile.dataDisks[].name
        when: valueChanges
      - path: properties.storageProfile.dataDisks[].managedDisk.id
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: The service rejects a change of the WinRM listeners. Set them inside the guest instead.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/084c24059ee36b664a7105fe9dc242a91d8cf283/internal/services/compute/shared_schema.go
    evidence: error
    refuse:
      - properties.osProfile.windowsConfiguration.winRM.listeners

  - resource: Microsoft.Compute/virtualMachines
    reason: The service finds an image by these names in any letter case.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/examples/virtualMachineScaleSetExamples/VirtualMachineScaleSetVM_List_WithResiliencyView.json#L73
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/examples/virtualMachineExamples/VirtualMachine_Create_LinuxVmWithPatchSettingModesOfAutomaticByPlatform.json#L16
    evidence: spec
    ignoreCase:
      - properties.storageProfile.imageReference.publisher
      - properties.storageProfile.imageReference.offer
      - properties.storageProfile.imageReference.sku

  - resource: Microsoft.Compute/virtualMachines
    reason: A VM leaves its availability set for a flexible scale set by a migration, which keeps its disks. Run startMigrationToVirtualMachineScaleSet on the set, then migrateToVirtualMachineScaleSet on the VM.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachine.json#L2028
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/availabilitySet.json#L418
    evidence: statement
    checked: 2026-12-26
    refuse:
      - path: properties.availabilitySet.id
        when: removed
      - path: properties.virtualMachineScaleSet.id
        when: added
        if: {properties.availabilitySet.id: {not: null}}

  - resource: Microsoft.Compute/virtualMachines
    reason: A VM moves between scale sets in two updates, which keep its disks. Detach it from the old scale set first, then attach it to the new one.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/006d1a97ca764184864271c3f10ec04f42147df1/articles/virtual-machine-scale-sets/virtual-machine-scale-sets-attach-detach-vm.md
    evidence: statement
    checked: 2026-12-26
    refuse:
      - path: properties.virtualMachineScaleSet.id
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachines
    reason: The service moves an ephemeral OS disk between the cache and the resource disk of an existing VM.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_update_ephemeral_os_disk_placement.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.storageProfile.osDisk.diffDiskSettings.placement

  - resource: Microsoft.Compute/virtualMachines
    reason: The service swaps the OS disk of an existing VM for another managed disk.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_os_disk_swap.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.storageProfile.osDisk.managedDisk.id

  - resource: Microsoft.Compute/virtualMachines
    reason: The service turns on trusted launch, with secure boot and a virtual TPM, on an existing VM.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_enable_trusted_launch_on_v1.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.securityProfile.uefiSettings

  - resource: Microsoft.Compute/virtualMachines
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/linux_virtual_machine.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/windows_virtual_machine.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.storageProfile.osDisk.managedDisk.securityProfile.securityEncryptionType
      - properties.storageProfile.osDisk.managedDisk.securityProfile.diskEncryptionSet.id

  - resource: Microsoft.Compute/virtualMachines
    reason: A GET leaves out the administrator's password and the user data.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_UserSecretInDifferentNamespace_ShouldNotTriggerReconcile.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_create_user_data.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.osProfile.adminPassword
      - properties.userData

  - resource: Microsoft.Compute/virtualMachines
    reason: The service moves the proxy agent's mode to the settings of the wire server, and a GET leaves it out here.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_vmss_proxy_agent.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.securityProfile.proxyAgentSettings.mode

  - resource:
      - Microsoft.Compute/virtualMachines
      - Microsoft.Compute/virtualMachineScaleSets/virtualmachines
    reason: Custom data and unattended setup content often carry credentials, and a GET is not expected to return them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/computeRPCommon.json#L1540
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/computeRPCommon.json#L1361
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.osProfile.customData
      - properties.osProfile.windowsConfiguration.additionalUnattendContent[].content
    notReturned:
      - properties.osProfile.customData
      - properties.osProfile.windowsConfiguration.additionalUnattendContent[].content

  - resource:
      - Microsoft.Compute/virtualMachines/extensions
      - Microsoft.Compute/virtualMachineScaleSets/extensions
      - Microsoft.Compute/virtualMachineScaleSets/virtualMachines/extensions
    reason: The service answers a change of an extension's publisher or type with PropertyChangeNotAllowed. The old extension has to be removed first.
    links:
      - https://github.com/Azure/azure-powershell/issues/4130
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/12721
      - https://github.com/Azure/custom-script-extension-linux/issues/105
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.publisher
      - properties.type

  - resource: Microsoft.Compute/virtualMachines/extensions
    reason: Protected settings hold an extension's secrets, and a GET leaves them out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_update_with_workspace_linux.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.protectedSettings
    notReturned:
      - properties.protectedSettings

  - resource:
      - Microsoft.Compute/virtualMachineScaleSets/extensions
      - Microsoft.Compute/virtualMachineScaleSets/virtualMachines/extensions
    reason: Protected settings hold an extension's secrets, and a GET leaves them out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_update_with_workspace_linux.yaml
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.protectedSettings
    notReturned:
      - properties.protectedSettings

  - resource:
      - Microsoft.Compute/virtualMachines/runCommands
      - Microsoft.Compute/virtualMachineScaleSets/virtualMachines/runCommands
    reason: Protected parameters are a script's secrets, and a GET is not expected to return them.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/runCommand.json#L1218
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.protectedParameters[].value
    notReturned:
      - properties.protectedParameters

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: A scale set's fault domain count is set only at creation.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/0c6223e9484d9281f960129ff81c76e16e2eb2cf/articles/virtual-machine-scale-sets/virtual-machine-scale-sets-upgrade-scale-set.md
      - https://github.com/MicrosoftDocs/azure-docs/issues/108952
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - path: properties.platformFaultDomainCount
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: These are set only when a scale set is created. To keep the workload running, move it to a new scale set.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachineScaleSet.json#L309
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00fe615dd0353ccbbd894138ef95f1949ea09691/website/docs/r/linux_virtual_machine_scale_set.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - path: properties.virtualMachineProfile.osProfile.adminUsername
        when: valueChanges
      - path: properties.virtualMachineProfile.osProfile.computerNamePrefix
        when: valueChanges
      - path: properties.virtualMachineProfile.priority
        when: valueChanges
      - path: properties.virtualMachineProfile.evictionPolicy
        when: valueChanges
      - properties.hostGroup.id

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: >-
      A scale set keeps its orchestration mode and OS type. To keep the workload running, move it to a new scale set.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachineScaleSet.json#L309
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachineScaleSet.json#L5419
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - path: properties.orchestrationMode
        when: valueChanges
      - path: properties.virtualMachineProfile.storageProfile.osDisk.osType
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: >-
      The service rejects another image publisher or offer on an existing scale set, except for some images. Move the
      workload to a new scale set.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13657
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/14165
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/0c6223e9484d9281f960129ff81c76e16e2eb2cf/articles/virtual-machine-scale-sets/virtual-machine-scale-sets-upgrade-scale-set.md
    evidence: error
    refuse:
      - {path: properties.virtualMachineProfile.storageProfile.imageReference.publisher, when: valueChanges}
      - {path: properties.virtualMachineProfile.storageProfile.imageReference.offer, when: valueChanges, if: {properties.virtualMachineProfile.storageProfile.imageReference.publisher: {not: [Canonical]}}}

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: >-
      Microsoft moves a scale set to a newer Ubuntu release by changing the offer in place. The service may reject
      another kind of offer, and existing instances keep their image until they are upgraded.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/0c6223e9484d9281f960129ff81c76e16e2eb2cf/articles/virtual-machine-scale-sets/virtual-machine-scale-sets-upgrade-scale-set.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/13657
    evidence: statement
    checked: 2026-12-26
    warn:
      - {path: properties.virtualMachineProfile.storageProfile.imageReference.offer, when: valueChanges, if: {properties.virtualMachineProfile.storageProfile.imageReference.publisher: Canonical}}

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: A scale set moves to a new image version or custom image through an update of its model.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/0c6223e9484d9281f960129ff81c76e16e2eb2cf/articles/virtual-machine-scale-sets/virtual-machine-scale-sets-upgrade-scale-set.md
    evidence: statement
    checked: 2026-12-26
    updatable:
      - properties.virtualMachineProfile.storageProfile.imageReference.version
      - properties.virtualMachineProfile.storageProfile.imageReference.id

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: A scale set can leave a single placement group but cannot return to one.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachineScaleSet.json#L5390
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - path: properties.singlePlacementGroup
        from: false
        to: true

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: A scale set can expand into more zones but cannot give one up. Move the workload to a new scale set.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/0c6223e9484d9281f960129ff81c76e16e2eb2cf/articles/virtual-machine-scale-sets/virtual-machine-scale-sets-upgrade-scale-set.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/00fe615dd0353ccbbd894138ef95f1949ea09691/website/docs/r/linux_virtual_machine_scale_set.html.markdown
    evidence: statement
    refuse:
      - path: zones
        when: removed

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: An extension keeps its publisher and type. Remove it, or add the new one under another name, which keeps the scale set.
    links:
      - https://github.com/Azure/custom-script-extension-linux/issues/105
    evidence: error
    refuse:
      - path: properties.virtualMachineProfile.extensionProfile.extensions[].properties.publisher
        when: valueChanges
      - path: properties.virtualMachineProfile.extensionProfile.extensions[].properties.type
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: A scale set cannot switch between a marketplace image and a custom one; the service answers that the image type may not be changed.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/issues/92371
      - https://github.com/Azure/azure-powershell/issues/11817
    evidence: error
    refuse:
      - path: properties.virtualMachineProfile.storageProfile.imageReference.publisher
        when: added
      - path: properties.virtualMachineProfile.storageProfile.imageReference.publisher
        when: removed

  - resource: Microsoft.Compute/virtualMachineScaleSets
    versions: "<2017-12-01"
    reason: In these API versions the service answers a new password or new custom data with PropertyChangeNotAllowed.
    links:
      - https://github.com/Azure/vm-scale-sets/issues/38
      - https://github.com/Azure/azure-sdk-for-java/issues/1976
    evidence: error
    refuse:
      - path: properties.virtualMachineProfile.osProfile.adminPassword
        when: valueChanges
      - path: properties.virtualMachineProfile.osProfile.customData
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: The service finds an image by these names in any letter case.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/examples/virtualMachineScaleSetExamples/VirtualMachineScaleSetVM_List_WithResiliencyView.json#L73
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/examples/virtualMachineExamples/VirtualMachine_Create_LinuxVmWithPatchSettingModesOfAutomaticByPlatform.json#L16
    evidence: spec
    ignoreCase:
      - properties.virtualMachineProfile.storageProfile.imageReference.publisher
      - properties.virtualMachineProfile.storageProfile.imageReference.offer
      - properties.virtualMachineProfile.storageProfile.imageReference.sku

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: Custom data and protected settings often carry credentials. A GET leaves them out, as it does the administrator's password.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_Compute_v20220301_CreationAndDeletion.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vmss_update_custom_data.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vmss_extension.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.virtualMachineProfile.osProfile.customData
      - properties.virtualMachineProfile.extensionProfile.extensions[].properties.protectedSettings
    notReturned:
      - properties.virtualMachineProfile.osProfile.adminPassword
      - properties.virtualMachineProfile.osProfile.customData
      - properties.virtualMachineProfile.extensionProfile.extensions[].properties.protectedSettings

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: Unattended setup content can carry the password for automatic logon, and a GET is not expected to return it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/computeRPCommon.json#L1361
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.virtualMachineProfile.osProfile.windowsConfiguration.additionalUnattendContent[].content
    notReturned:
      - properties.virtualMachineProfile.osProfile.windowsConfiguration.additionalUnattendContent[].content

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: >-
      A scale set's OS disk storage type is set only at creation. To keep the workload running, move it to a new scale
      set.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/0c6223e9484d9281f960129ff81c76e16e2eb2cf/articles/virtual-machine-scale-sets/virtual-machine-scale-sets-upgrade-scale-set.md
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - path: properties.virtualMachineProfile.storageProfile.osDisk.managedDisk.storageAccountType
        when: valueChanges

  - resource: Microsoft.Compute/virtualMachineScaleSets
    versions: ">=2017-12-01"
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachineScaleSet.json#L309
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/linux_virtual_machine_scale_set.html.markdown
    evidence: spec
    checked: 2026-12-26
    warn:
      - properties.virtualMachineProfile.osProfile.adminPassword
      - properties.virtualMachineProfile.osProfile.allowExtensionOperations
      - properties.virtualMachineProfile.capacityReservation.capacityReservationGroup.id
      - properties.zoneBalance

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/linux_virtual_machine_scale_set.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/windows_virtual_machine_scale_set.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/orchestrated_virtual_machine_scale_set.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - plan.name
      - plan.product
      - plan.publisher
      - properties.proximityPlacementGroup.id
      - properties.virtualMachineProfile.osProfile.linuxConfiguration.provisionVMAgent
      - properties.virtualMachineProfile.osProfile.windowsConfiguration.provisionVMAgent
      - properties.virtualMachineProfile.osProfile.windowsConfiguration.additionalUnattendContent
      - properties.virtualMachineProfile.osProfile.windowsConfiguration.winRM.listeners
      - properties.virtualMachineProfile.securityProfile.uefiSettings.secureBootEnabled
      - properties.virtualMachineProfile.securityProfile.uefiSettings.vTpmEnabled
      - properties.virtualMachineProfile.storageProfile.osDisk.managedDisk.diskEncryptionSet.id
      - properties.virtualMachineProfile.storageProfile.osDisk.managedDisk.securityProfile.securityEncryptionType
      - properties.virtualMachineProfile.storageProfile.osDisk.managedDisk.securityProfile.diskEncryptionSet.id
      - properties.virtualMachineProfile.storageProfile.dataDisks[].managedDisk.diskEncryptionSet.id
      - properties.virtualMachineProfile.networkProfile.networkInterfaceConfigurations[].properties.ipConfigurations[].properties.publicIPAddressConfiguration.properties.ipTags
      - properties.virtualMachineProfile.networkProfile.networkInterfaceConfigurations[].properties.ipConfigurations[].properties.publicIPAddressConfiguration.properties.publicIPPrefix.id
      - properties.virtualMachineProfile.networkProfile.networkInterfaceConfigurations[].properties.ipConfigurations[].properties.publicIPAddressConfiguration.properties.publicIPAddressVersion
      - properties.virtualMachineProfile.networkProfile.networkInterfaceConfigurations[].properties.ipConfigurations[].properties.publicIPAddressConfiguration.sku.name

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: The service changes a scale set's upgrade mode, Spot restore policy and ephemeral disk placement in place.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vmss_update_enable_auto_os_upgrade.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_spot_restore_policy.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vmss_update_ephemeral_os_disk.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.upgradePolicy.mode
      - properties.spotRestorePolicy
      - properties.virtualMachineProfile.storageProfile.osDisk.diffDiskSettings.placement

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: A GET leaves out the proxy agent's mode.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_vmss_proxy_agent.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.virtualMachineProfile.securityProfile.proxyAgentSettings.mode

  - resource: Microsoft.Compute/virtualMachineScaleSets/virtualmachines
    reason: An instance's host name and administrator cannot be updated, and only its scale set can create another.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/computeRPCommon.json#L1527
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/computeRPCommon.json#L1531
    evidence: statement
    refuse:
      - path: properties.osProfile.computerName
        when: valueChanges
      - path: properties.osProfile.adminUsername
        when: valueChanges

  - resource:
      - Microsoft.Compute/diskEncryptionSets
      - Microsoft.Compute/virtualMachines
      - Microsoft.Compute/virtualMachineScaleSets
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/disk_encryption_set.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/linux_virtual_machine.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_machine.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/linux_virtual_machine_scale_set.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h, update: 1h, delete: 1h}

  - resource: Microsoft.Compute/images
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/image.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 90m, delete: 90m}

  - resource: Microsoft.Compute/sshPublicKeys
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/ssh_public_key.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 45m, update: 45m, delete: 45m}

  - resource: Microsoft.Compute/sshPublicKeys
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_ssh_key.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource: Microsoft.Compute/galleries/images
    versions: ">=2024-03-03"
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/shared_image.html.markdown
    evidence: provider
    warn:
      - properties.features

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/linux_virtual_machine_scale_set.html.markdown
    evidence: provider
    warn:
      - properties.virtualMachineProfile.storageProfile.osDisk.diffDiskSettings.option
      - {path: properties.virtualMachineProfile.osProfile.linuxConfiguration.disablePasswordAuthentication, when: valueChanges}
      - {path: properties.virtualMachineProfile.networkProfile.networkInterfaceConfigurations, when: removed}

  - resource: Microsoft.Compute/virtualMachines
    reason: The service takes this change only while the VM is deallocated. Deallocate it first.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/virtual_machine.html.markdown
      - https://github.com/Azure/azure-libraries-for-net/blob/7d85e294e4e7280c3f74b1c41438e2f20bce2052/Tests/Fluent.Tests/SessionRecords/Fluent.Tests.Compute.VirtualMachine.VirtualMachine/CanCreateUpdatePriorityAndPrice.json
    evidence: provider
    checked: 2027-01-02
    warn:
      - properties.proximityPlacementGroup.id
      - {path: properties.billingProfile.maxPrice, when: valueChanges}

  - resource: Microsoft.Compute/disks
    versions: ">=2018-06-01"
    reason: The type of a disk changes only while no running VM has it. Deallocate the VM or detach the disk first.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7193
    evidence: error
    checked: 2027-01-02
    refuse:
      - {path: sku.name, when: valueChanges, if: {properties.diskState: Attached}}

  - resource: Microsoft.Compute/disks
    versions: ">=2018-06-01"
    reason: An OS disk grows only while its VM is deallocated. Deallocate the VM first.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/disk.json#L659
    evidence: statement
    checked: 2027-01-02
    refuse:
      - {path: properties.diskSizeGB, when: increases, if: {properties.diskState: Attached, properties.osType: {not: null}}}

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: Name servers are asked in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachineScaleSet.json#L4861
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: "properties.virtualMachineProfile.networkProfile.networkInterfaceConfigurations[].properties.dnsSettings.dnsServers", as: ordered}

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: The machines go back to licenses that are paid with their price.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vmss_update.yaml
    evidence: recording
    checked: 2027-01-02
    onRemove:
      properties.virtualMachineProfile.licenseType: None

  - resource: Microsoft.Compute/virtualMachineScaleSets
    reason: The machines need a network interface, so an empty list would fail.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vmss_linux_patch_mode.yaml
    evidence: inference
    checked: 2027-01-02
    onRemove:
      properties.virtualMachineProfile.networkProfile.networkInterfaceConfigurations: null

  - resource:
      - Microsoft.Compute/virtualMachines/runCommands
      - Microsoft.Compute/virtualMachineScaleSets/virtualMachines/runCommands
    reason: A script can take its parameters by position.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/runCommand.json#L958
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.parameters, as: ordered}

  - resource: Microsoft.Compute/galleries/images/versions
    versions: ">=2019-07-01"
    reason: The service works out a version's disks from its source, and rejects a request that gives both.
    links:
      - https://github.com/MicrosoftDocs/azure-compute-docs/blob/01e1fb7d0835e0ffcfa3b75dbd23d5c0110b84bc/articles/virtual-machines/troubleshooting-shared-images.md
    evidence: statement
    checked: 2027-01-02
    derived:
      - {path: properties.storageProfile.osDiskImage, if: {properties.storageProfile.source: {not: null}}}
      - {path: properties.storageProfile.dataDiskImages, if: {properties.storageProfile.source: {not: null}}}

  - resource: Microsoft.Compute/disks
    reason: >-
      The service works out these limits from the disk's size and type, and takes them only for Ultra and Premium v2
      disks.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/disk.json#L684
    evidence: statement
    checked: 2027-01-02
    derived:
      - {path: properties.diskIOPSReadWrite, if: {sku.name: [Standard_LRS, StandardSSD_LRS, Premium_LRS]}}
      - {path: properties.diskMBpsReadWrite, if: {sku.name: [Standard_LRS, StandardSSD_LRS, Premium_LRS]}}

  - resource: Microsoft.Compute/virtualMachines
    reason: Data disks are also attached from elsewhere, and a PUT detaches those that it leaves out.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/ComputeRP/stable/2024-11-01/virtualMachine.json#L481
    evidence: inference
    checked: 2027-01-02
    preserve:
      - {path: properties.storageProfile.dataDisks, key: [lun]}

  - resource:
      - Microsoft.Compute/virtualMachines
      - Microsoft.Compute/virtualMachineScaleSets
    reason: The service keeps what a PUT leaves out.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_boot_diagnostics.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vmss_linux_patch_mode.yaml
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vmss_scheduled_events_policy.yaml
    evidence: recording
    checked: 2027-01-02
    merges: true

  - resource: Microsoft.Compute/virtualMachines
    reason: The machine goes back to a license that is paid with its price.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_windows_license_type.yaml
    evidence: recording
    checked: 2027-01-02
    onRemove:
      properties.licenseType: None

  - resource: Microsoft.Compute/virtualMachines
    reason: A machine needs a network interface and keeps the keys that it was made with, so an empty list would fail.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_vm_boot_diagnostics.yaml
    evidence: inference
    checked: 2027-01-02
    onRemove:
      properties.networkProfile.networkInterfaces: null
      properties.networkProfile.networkInterfaceConfigurations: null
      properties.osProfile.linuxConfiguration.ssh.publicKeys: null

  - resource: Microsoft.Compute/snapshots
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/compute/resource-manager/Microsoft.Compute/DiskRP/stable/2024-03-02/snapshot.json#L516
    evidence: inference
    checked: 2027-01-02
    warn:
      - {path: properties.hyperVGeneration, when: valueChanges}
      - {path: properties.securityProfile.securityType, when: valueChanges}
