# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AppComplianceAutomation/reports
      - Microsoft.AppComplianceAutomation/reports/evidences
    reason: It holds the compliance evidence that was collected or uploaded.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AppComplianceAutomation/reports/scopingConfigurations
      - Microsoft.AppComplianceAutomation/reports/webhooks
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.AppComplianceAutomation/reports/webhooks
    reason: The key signs the calls of the webhook.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/appcomplianceautomation/resource-manager/Microsoft.AppComplianceAutomation/stable/2024-06-27/appcomplianceautomation.json#L4350
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.webhookKey
