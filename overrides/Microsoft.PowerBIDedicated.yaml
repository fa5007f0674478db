# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.PowerBIDedicated/autoScaleVCores
      - Microsoft.PowerBIDedicated/capacities
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.PowerBIDedicated/capacities
    reason: The service may reject or ignore a change of this value. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/powerbi_embedded.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.mode
