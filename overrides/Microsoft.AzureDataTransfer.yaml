# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AzureDataTransfer/connections
      - Microsoft.AzureDataTransfer/connections/flows
      - Microsoft.AzureDataTransfer/pipelines
    reason: It holds approvals and links that the other side gave, and the transfers that are under way.
    evidence: inference
    holdsData: true
