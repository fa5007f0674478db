# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Easm/workspaces
    reason: A workspace holds the inventory of assets that it has discovered.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Easm/workspaces/labels
    reason: A label's assignments to assets go with it.
    evidence: inference
    holdsData: true
