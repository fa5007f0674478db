# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.EnterpriseKnowledgeGraph/services
    reason: A service holds its knowledge graph.
    evidence: inference
    holdsData: true
