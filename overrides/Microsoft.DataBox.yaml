# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DataBox/jobs
    reason: A job holds an order for a device, its unlock keys and its copy logs.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DataBox/jobs
    reason: A PUT cannot update an existing job.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databox/resource-manager/Microsoft.DataBox/stable/2025-02-01/databox.json#L567
    evidence: statement
    update: PATCH

  - resource: Microsoft.DataBox/jobs
    reason: The passkey unlocks the disks.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/databox/resource-manager/Microsoft.DataBox/stable/2025-02-01/databox.json#L3020
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.details.passkey
