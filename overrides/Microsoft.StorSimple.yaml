# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.StorSimple/managers
      - Microsoft.StorSimple/managers/devices
      - Microsoft.StorSimple/managers/devices/fileservers
      - Microsoft.StorSimple/managers/devices/fileservers/shares
      - Microsoft.StorSimple/managers/devices/iscsiservers
      - Microsoft.StorSimple/managers/devices/iscsiservers/disks
      - Microsoft.StorSimple/managers/devices/volumeContainers
      - Microsoft.StorSimple/managers/devices/volumeContainers/volumes
      - Microsoft.StorSimple/managers/storageDomains
    reason: It holds stored data, or the means to read it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.StorSimple/managers/devices/backupPolicies
    reason: A policy holds the backups that were made under it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.StorSimple/managers/extendedInformation
    reason: It holds the keys with which the manager protects its secrets.
    evidence: inference
    holdsData: true

  - resource: Microsoft.StorSimple/managers/extendedInformation
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-sdk-for-net/blob/f362ed2fc3c06cf85065101bc4862eedea950421/sdk/storsimple8000series/Microsoft.Azure.Management.StorSimple8000Series/tests/SessionRecords/ManagerOperationsTests/TestStorSimpleManagerOperations.json
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT

  - resource:
      - Microsoft.StorSimple/managers/accessControlRecords
      - Microsoft.StorSimple/managers/bandwidthSettings
      - Microsoft.StorSimple/managers/devices/backupPolicies/schedules
      - Microsoft.StorSimple/managers/devices/backupScheduleGroups
      - Microsoft.StorSimple/managers/devices/chapSettings
      - Microsoft.StorSimple/managers/storageAccountCredentials
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.StorSimple/managers/certificates
    reason: An uploaded certificate can be neither read nor withdrawn. It lapses when it expires.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storSimple1200Series/resource-manager/Microsoft.StorSimple/stable/2016-10-01/StorSimple.json#L721
    evidence: spec
    delete: skip

  - resource: Microsoft.StorSimple/managers/devices/alertSettings
    reason: A device always has alert settings. Putting back those found before can stop its alerts.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storsimple8000series/resource-manager/Microsoft.StorSimple/stable/2017-06-01/storsimple.json#L1197
    evidence: spec
    delete:
      restore: {optIn: reset}

  - resource: Microsoft.StorSimple/managers/devices/networkSettings
    reason: A device always has network settings, and a GET returns them whole.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storsimple8000series/resource-manager/Microsoft.StorSimple/stable/2017-06-01/storsimple.json#L2647
    evidence: spec
    delete: restore

  - resource: Microsoft.StorSimple/managers/devices/securitySettings
    reason: >-
      The settings go with the device. They hold passwords that no GET returns, so the earlier state cannot be put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storsimple8000series/resource-manager/Microsoft.StorSimple/stable/2017-06-01/storsimple.json#L2843
    evidence: spec
    delete: skip

  - resource: Microsoft.StorSimple/managers/devices/timeSettings
    reason: A device always has time settings, and a GET returns them whole.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storsimple8000series/resource-manager/Microsoft.StorSimple/stable/2017-06-01/storsimple.json#L3045
    evidence: spec
    delete: restore

  - resource: Microsoft.StorSimple/managers/storageAccountCredentials
    reason: The value is the encrypted key of the storage account.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/storsimple8000series/resource-manager/Microsoft.StorSimple/stable/2017-06-01/storsimple.json#L5276
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.accessKey.value
