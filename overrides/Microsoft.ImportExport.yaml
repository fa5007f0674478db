# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ImportExport/jobs
    reason: A job is the record of shipped drives, with the keys that unlock them.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ImportExport/jobs
    reason: A GET leaves out the drives' BitLocker keys.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/import-export/azext_import_export/tests/latest/recordings/test_import_export.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.driveList[].bitLockerKey
