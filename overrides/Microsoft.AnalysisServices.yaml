# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AnalysisServices/servers
    reason: A server holds the models that were deployed to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AnalysisServices/servers
    reason: A server can change plans within its tier or move to a higher tier, but not to a lower one.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/0348a2dcf9581d7c4036e96cdc4fdcf8a1bff088/articles/analysis-services/analysis-services-overview.md
      - https://github.com/microsoft/Analysis-Services/issues/143
    evidence: statement
    refuse:
      - {path: sku.name, from: [S0, S1, S2, S4, S8, S9, S8v2, S9v2], to: [B1, B2, D1]}
      - {path: sku.name, from: [B1, B2], to: D1}

  - resource: Microsoft.AnalysisServices/servers
    reason: The address of the backup container holds a SAS token.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/analysisservices/resource-manager/Microsoft.AnalysisServices/stable/2017-08-01/analysisservices.json#L1201
    evidence: statement
    checked: 2026-12-26
    secret:
      - properties.backupBlobContainerUri
