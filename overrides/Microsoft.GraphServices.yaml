# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.GraphServices/accounts
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.GraphServices/accounts
    reason: >-
      The service may not change an account's application after creation. If it rejects or ignores the update, replace
      the account.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/graph_services_account.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - properties.appId
