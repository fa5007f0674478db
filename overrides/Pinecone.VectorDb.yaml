# yaml-language-server: $schema=schema.json
overrides:
  - resource: Pinecone.VectorDb/organizations
    reason: An organization gives access to its indexes.
    evidence: inference
    holdsData: true
