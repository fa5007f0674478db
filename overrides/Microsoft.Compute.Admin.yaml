# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Compute.Admin/locations/artifactTypes/publishers/offers/skus/versions
      - Microsoft.Compute.Admin/locations/artifactTypes/publishers/types/versions
    reason: It holds an image or a package, whose source may be gone.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Compute.Admin/locations/quotas
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
