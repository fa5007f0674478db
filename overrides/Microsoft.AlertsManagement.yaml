# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AlertsManagement/issues
    reason: An issue holds its investigations and their results.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AlertsManagement/actionRules
      - Microsoft.AlertsManagement/prometheusRuleGroups
      - Microsoft.AlertsManagement/smartDetectorAlertRules
      - Microsoft.AlertsManagement/tenantActivityLogAlerts
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
