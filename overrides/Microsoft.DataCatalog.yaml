# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DataCatalog/catalogs
    reason: A catalog holds what was registered in it.
    evidence: inference
    holdsData: true
