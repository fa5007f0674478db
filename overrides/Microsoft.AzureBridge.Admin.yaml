# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AzureBridge.Admin/activations
    reason: An activation holds the stamp's registration and the products that were downloaded with it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AzureBridge.Admin/activations/downloadedProducts
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
