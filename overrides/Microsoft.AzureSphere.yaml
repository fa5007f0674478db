# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AzureSphere/catalogs
      - Microsoft.AzureSphere/catalogs/products
      - Microsoft.AzureSphere/catalogs/products/deviceGroups
      - Microsoft.AzureSphere/catalogs/products/deviceGroups/devices
    reason: It holds claims on devices, and which software they get.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AzureSphere/catalogs/images
      - Microsoft.AzureSphere/catalogs/products/deviceGroups/deployments
    reason: It is a part of the catalog's history of what devices were given.
    evidence: inference
    holdsData: true
