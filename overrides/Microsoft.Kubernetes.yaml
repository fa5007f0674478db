# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Kubernetes/connectedClusters
    reason: >-
      A cluster has the identity that its agents sign in with, and one that Azure provisioned goes with all its
      workloads.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Kubernetes/connectedClusters
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/arc_kubernetes_cluster.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - identity.type

  - resource: Microsoft.Kubernetes/connectedClusters
    reason: >-
      The service may not change this value after creation. If it rejects or ignores the update, replace the resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/hybridkubernetes/resource-manager/Microsoft.Kubernetes/stable/2024-01-01/connectedClusters.json#L101
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/arc_kubernetes_cluster.html.markdown
    evidence: spec
    checked: 2026-12-26
    warn:
      - properties.agentPublicKeyCertificate
