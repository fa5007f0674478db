# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.DevTestLab/labs
      - Microsoft.DevTestLab/labs/users
      - Microsoft.DevTestLab/labs/users/environments
    reason: It holds the machines, disks and other resources that were made in it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DevTestLab/labs/customimages
      - Microsoft.DevTestLab/labs/users/disks
      - Microsoft.DevTestLab/labs/virtualmachines
    reason: It holds the contents of a disk.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DevTestLab/labs/users/secrets
    reason: It holds a secret that cannot be read back.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.DevTestLab/labs/artifactsources
      - Microsoft.DevTestLab/labs/formulas
      - Microsoft.DevTestLab/labs/notificationchannels
      - Microsoft.DevTestLab/labs/policysets/policies
      - Microsoft.DevTestLab/labs/schedules
      - Microsoft.DevTestLab/labs/servicerunners
      - Microsoft.DevTestLab/labs/users/servicefabrics
      - Microsoft.DevTestLab/labs/users/servicefabrics/schedules
      - Microsoft.DevTestLab/labs/virtualmachines/schedules
      - Microsoft.DevTestLab/labs/virtualnetworks
      - Microsoft.DevTestLab/schedules
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DevTestLab/labs/costs
    reason: A lab's cost target cannot be removed. A reset disables it, and its alerts on spending with it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L1039
    evidence: spec
    delete:
      reset:
        optIn: reset
        body:
          properties:
            targetCost:
              status: Disabled

  - resource: Microsoft.DevTestLab/labs/formulas
    versions: ">=2018-09-15"
    reason: These defaults are placeholders for values that the lab works out, and are not a storage type or an object id.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L10633
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L10551
    evidence: spec
    defaults:
      drop:
        - properties.formulaContent.properties.storageType
        - properties.formulaContent.properties.ownerObjectId

  - resource: Microsoft.DevTestLab/labs/notificationchannels
    reason: A webhook's address usually carries its token.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L11000
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.webHookUrl

  - resource: Microsoft.DevTestLab/labs/policysets/policies
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/dev_test_policy.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.evaluatorType

  - resource: Microsoft.DevTestLab/labs/users/secrets
    reason: The value is the secret itself, and a GET is not expected to return it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L11790
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.value
    notReturned:
      - properties.value

  - resource: Microsoft.DevTestLab/labs/virtualmachines
    reason: A lab machine's image, administrator and network are set only at creation.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L5920
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/1642a0b9c8447d48292a9acdcd4b6bdc60f0853f/website/docs/r/dev_test_linux_virtual_machine.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - path: properties.galleryImageReference.publisher
        when: valueChanges
      - path: properties.galleryImageReference.offer
        when: valueChanges
      - path: properties.galleryImageReference.sku
        when: valueChanges
      - path: properties.galleryImageReference.version
        when: valueChanges
      - path: properties.userName
        when: valueChanges
      - path: properties.labVirtualNetworkId
        when: valueChanges
      - path: properties.labSubnetName
        when: valueChanges

  - resource: Microsoft.DevTestLab/labs/virtualmachines
    versions: ">=2018-09-15"
    reason: These defaults are placeholders for values that the lab works out, and are not a storage type or an object id.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L10820
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L10698
    evidence: spec
    defaults:
      drop:
        - properties.storageType
        - properties.ownerObjectId

  - resource: Microsoft.DevTestLab/labs/virtualmachines
    reason: An update of a lab machine changes only its tags, so its size must be changed apart from it.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L5924
      - https://github.com/Azure/azure_preview_modules/pull/186
    evidence: statement
    refuse:
      - path: properties.size
        when: valueChanges

  - resource: Microsoft.DevTestLab/labs/virtualmachines
    reason: An update of a lab machine changes only its tags.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L5924
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/dev_test_linux_virtual_machine.html.markdown
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - path: properties.storageType
        when: valueChanges
      - path: properties.password
        when: valueChanges
      - path: properties.sshKey
        when: valueChanges
      - properties.disallowPublicIpAddress
      - path: properties.networkInterface.sharedPublicIpAddressConfiguration.inboundNatRules[].backendPort
        when: valueChanges

  - resource: Microsoft.DevTestLab/labs/virtualmachines
    reason: A GET is not expected to return the administrator's password and SSH key, which the service takes as secret.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L10744
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L10749
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.password
      - properties.sshKey

  - resource: Microsoft.DevTestLab/schedules
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/dev_test_global_vm_shutdown_schedule.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.targetResourceId

  - resource:
      - Microsoft.DevTestLab/schedules
      - Microsoft.DevTestLab/labs/schedules
      - Microsoft.DevTestLab/labs/virtualmachines/schedules
      - Microsoft.DevTestLab/labs/users/servicefabrics/schedules
    reason: A webhook's address usually carries its token.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L11068
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.notificationSettings.webhookUrl

  - resource: Microsoft.DevTestLab/labs/virtualmachines
    reason: Artifacts are installed in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/devtestlabs/resource-manager/Microsoft.DevTestLab/stable/2018-09-15/DTL.json#L8405
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.artifacts, as: ordered}
