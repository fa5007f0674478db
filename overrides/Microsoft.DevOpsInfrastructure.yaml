# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DevOpsInfrastructure/pools
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.DevOpsInfrastructure/pools
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/managed_devops_pool.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.organizationProfile.permissionProfile.kind
      - properties.organizationProfile.permissionProfile.users
      - properties.organizationProfile.permissionProfile.groups
