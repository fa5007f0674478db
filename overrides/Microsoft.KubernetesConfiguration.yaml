# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.KubernetesConfiguration/extensions
    reason: >-
      An extension takes what it installed in the cluster with it, which may include volumes, and has an identity that
      the service made.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.KubernetesConfiguration/fluxConfigurations
      - Microsoft.KubernetesConfiguration/sourceControlConfigurations
    reason: >-
      A configuration may hold a deploy key that the service made, and may take the objects that it deployed with it.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.KubernetesConfiguration/privateLinkScopes
      - Microsoft.KubernetesConfiguration/privateLinkScopes/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.KubernetesConfiguration/extensions
    reason: >-
      An extension's type, namespace and marketplace plan are fixed at installation. To change them it must be installed
      anew.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/kubernetesconfiguration/resource-manager/Microsoft.KubernetesConfiguration/extensions/stable/2024-11-01/extensions.json#L226
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kubernetes_cluster_extension.html.markdown
    evidence: spec
    checked: 2027-01-02
    refuse:
      - properties.extensionType
      - path: properties.scope.cluster.releaseNamespace
        when: valueChanges
      - path: properties.scope.namespace.targetNamespace
        when: valueChanges
      - plan.name
      - plan.product
      - plan.publisher

  - resource: Microsoft.KubernetesConfiguration/extensions
    reason: >-
      Once an extension exists, the service may not change its plan's version or promotion code, or its identity. If it
      rejects or ignores the update, replace the extension.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/kubernetes_cluster_extension.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/arc_kubernetes_cluster_extension.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - plan.version
      - plan.promotionCode
      - identity.type

  - resource: Microsoft.KubernetesConfiguration/extensions
    reason: Protected settings are secrets, and a GET shows their keys with empty values.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_KubernetesConfiguration_Extension_ProtectedSettings_20230501.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.configurationProtectedSettings{}
    masked:
      - properties.configurationProtectedSettings{}

  - resource: Microsoft.KubernetesConfiguration/extensions
    reason: A GET of an extension on an AKS cluster leaves out the identity that was sent.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_KubernetesConfiguration_Extension_ProtectedSettings_20241101.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - identity

  - resource: Microsoft.KubernetesConfiguration/extensions
    reason: An extension moves to another version or release train in place.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/kubernetesconfiguration/resource-manager/Microsoft.KubernetesConfiguration/extensions/stable/2024-11-01/extensions.json#L226
    evidence: spec
    checked: 2027-01-02
    updatable:
      - properties.version
      - properties.releaseTrain

  - resource: Microsoft.KubernetesConfiguration/fluxConfigurations
    versions: "<2022-03-01"
    reason: A configuration's scope and namespace are fixed at creation. To change them it must be created anew.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/kubernetesconfiguration/resource-manager/Microsoft.KubernetesConfiguration/preview/2022-01-01-preview/fluxconfiguration.json#L160
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/kubernetesconfiguration/resource-manager/Microsoft.KubernetesConfiguration/fluxConfigurations/stable/2025-04-01/fluxconfiguration.json#L1674
    evidence: spec
    checked: 2027-01-02
    refuse:
      - properties.scope
      - properties.namespace

  - resource: Microsoft.KubernetesConfiguration/fluxConfigurations
    reason: Protected settings are secrets, and a GET is not expected to show them, as it does not for an extension.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/kubernetesconfiguration/resource-manager/Microsoft.KubernetesConfiguration/fluxConfigurations/stable/2025-04-01/fluxconfiguration.json#L1722
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.configurationProtectedSettings{}
    masked:
      - properties.configurationProtectedSettings{}

  - resource: Microsoft.KubernetesConfiguration/sourceControlConfigurations
    reason: Protected settings are secrets, and a GET is not expected to show them, as it does not for an extension.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/kubernetesconfiguration/resource-manager/Microsoft.KubernetesConfiguration/fluxConfigurations/stable/2025-04-01/fluxconfiguration.json#L1722
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.configurationProtectedSettings{}
    masked:
      - properties.configurationProtectedSettings{}
    notReturned:
      - properties.configurationProtectedSettings
