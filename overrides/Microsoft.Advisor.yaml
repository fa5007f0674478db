# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Advisor/assessments
    reason: An assessment holds the answers that were given in it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Advisor/recommendations/suppressions
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Advisor/configurations
    versions: ">=2020-01-01"
    scope: resourceGroup
    reason: >-
      Advisor's configuration cannot be removed. A reset includes the resource group again and removes all its digests.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/advisor/resource-manager/Microsoft.Advisor/stable/2025-01-01/advisor.json#L1055
    evidence: inference
    delete:
      reset:
        optIn: reset
        body: {properties: {exclude: false, digests: []}}

  - resource: Microsoft.Advisor/configurations
    versions: ">=2020-01-01"
    scope: subscription
    reason: >-
      Advisor's configuration cannot be removed. A reset includes the subscription again, counts 5% of CPU as low and
      removes all its digests.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/advisor/resource-manager/Microsoft.Advisor/stable/2025-01-01/advisor.json#L1059
    evidence: inference
    delete:
      reset:
        optIn: reset
        body: {properties: {exclude: false, lowCpuThreshold: "5", digests: []}}

  - resource: Microsoft.Advisor/configurations
    versions: "<2020-01-01"
    reason: Advisor's configuration has no DELETE. By default nothing is excluded from its evaluations.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/advisor/resource-manager/Microsoft.Advisor/stable/2017-04-19/advisor.json#L784
    evidence: inference
    delete:
      reset:
        body: {properties: {exclude: false}}

  - resource: Microsoft.Advisor/recommendations
    reason: >-
      Advisor makes and withdraws recommendations itself. Only their tracked state can be patched, and so put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/advisor/resource-manager/Microsoft.Advisor/preview/2024-11-18-preview/advisor.json#L553
    evidence: spec
    delete: restore

  - resource: Microsoft.Advisor/recommendations/suppressions
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/advisor_suppression.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.ttl
