# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Deployment.Admin/locations/fileContainers
      - Microsoft.Deployment.Admin/locations/productPackages
    reason: It holds uploaded files, whose source may be gone.
    evidence: inference
    holdsData: true
