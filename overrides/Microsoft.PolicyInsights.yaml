# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.PolicyInsights/remediations
    reason: A remediation holds the history of the deployments that it ran.
    evidence: inference
    holdsData: true

  - resource: Microsoft.PolicyInsights/attestations
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.PolicyInsights/remediations
    reason: >-
      A remediation cannot be deleted while it is active. One that is still evaluating is cancelled first, and the
      delete waits for it to end.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/7914
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/16478
    evidence: error
    checked: 2026-12-26
    retry: [InvalidDeleteRemediationRequest]
    steps:
      - {before: delete, request: POST cancel, if: {properties.provisioningState: Evaluating}}
