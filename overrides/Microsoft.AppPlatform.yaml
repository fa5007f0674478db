# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.AppPlatform/Spring
      - Microsoft.AppPlatform/Spring/apps
    reason: It holds the builds that were uploaded to it, and what was written to persistent disks.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.AppPlatform/Spring/apiPortals
      - Microsoft.AppPlatform/Spring/apiPortals/domains
      - Microsoft.AppPlatform/Spring/apms
      - Microsoft.AppPlatform/Spring/applicationAccelerators
      - Microsoft.AppPlatform/Spring/applicationAccelerators/customizedAccelerators
      - Microsoft.AppPlatform/Spring/applicationLiveViews
      - Microsoft.AppPlatform/Spring/apps/bindings
      - Microsoft.AppPlatform/Spring/apps/deployments
      - Microsoft.AppPlatform/Spring/apps/domains
      - Microsoft.AppPlatform/Spring/buildServices/builders
      - Microsoft.AppPlatform/Spring/buildServices/builders/buildpackBindings
      - Microsoft.AppPlatform/Spring/buildServices/builds
      - Microsoft.AppPlatform/Spring/certificates
      - Microsoft.AppPlatform/Spring/configServers
      - Microsoft.AppPlatform/Spring/configurationServices
      - Microsoft.AppPlatform/Spring/containerRegistries
      - Microsoft.AppPlatform/Spring/DevToolPortals
      - Microsoft.AppPlatform/Spring/gateways
      - Microsoft.AppPlatform/Spring/gateways/domains
      - Microsoft.AppPlatform/Spring/gateways/routeConfigs
      - Microsoft.AppPlatform/Spring/jobs
      - Microsoft.AppPlatform/Spring/serviceRegistries
      - Microsoft.AppPlatform/Spring/storages
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.AppPlatform/Spring
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/spring_cloud_service.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: sku.name, when: valueChanges}
      - {path: sku.tier, when: valueChanges}

  - resource: Microsoft.AppPlatform/Spring
    reason: The service can take this long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/spring_cloud_service.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 1h}

  - resource: Microsoft.AppPlatform/Spring/apps/bindings
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/spring_cloud_app_cosmosdb_association.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/spring_cloud_app_redis_association.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.resourceId

  - resource: Microsoft.AppPlatform/Spring/apps/bindings
    reason: The key is that of the bound resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/appplatform/resource-manager/Microsoft.AppPlatform/stable/2023-12-01/appplatform.json#L11070
    evidence: statement
    checked: 2026-12-26
    secret:
      - properties.key

  - resource: Microsoft.AppPlatform/Spring/apps/deployments
    reason: A GET can leave out the scale settings that a deployment was written with.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/spring/azext_spring/tests/latest/recordings/test_app_crud.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.deploymentSettings.scale

  - resource: Microsoft.AppPlatform/Spring/apps/domains
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/spring_cloud_custom_domain.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.thumbprint

  - resource: Microsoft.AppPlatform/Spring/buildServices
    reason: The build service lasts as long as the Spring Apps instance, and a GET returns the registry that it uses.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/appplatform/resource-manager/Microsoft.AppPlatform/stable/2023-12-01/appplatform.json#L2483
    evidence: spec
    delete: restore

  - resource: Microsoft.AppPlatform/Spring/buildServices/agentPools
    reason: The agent pool comes with the build service and cannot be deleted. It starts at size S1.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        body: {properties: {poolSize: {name: S1}}}

  - resource: Microsoft.AppPlatform/Spring/buildServices/builders/buildpackBindings
    reason: A GET shows an asterisk in place of each secret.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/spring/azext_spring/tests/latest/recordings/test_buildpack_binding.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.launchProperties.secrets{}

  - resource: Microsoft.AppPlatform/Spring/certificates
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/spring_cloud_certificate.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.content
      - properties.excludePrivateKey
      - properties.keyVaultCertName
      - properties.vaultUri

  - resource: Microsoft.AppPlatform/Spring/configServers
    versions: "<2024-05-01-preview"
    reason: >-
      The config server has no DELETE, so it is written without a Git repository. Apps then no longer get their settings
      from it.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        body: {properties: {}}

  - resource: Microsoft.AppPlatform/Spring/eurekaServers
    reason: The Eureka server comes with the instance, and its one setting is whether it is enabled.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/appplatform/resource-manager/Microsoft.AppPlatform/preview/2024-05-01-preview/appplatform.json#L1089
    evidence: spec
    delete: restore

  - resource: Microsoft.AppPlatform/Spring/gateways
    reason: The service changes the kind of response cache in place.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/spring/azext_spring/tests/latest/recordings/test_response_cache.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.responseCacheProperties.responseCacheType

  - resource: Microsoft.AppPlatform/Spring/monitoringSettings
    versions: ">=2020-11-01-preview"
    reason: The monitoring settings cannot be removed. A reset turns tracing off and sets the sampling rate to 10.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        body: {properties: {traceEnabled: false, appInsightsSamplingRate: 10}}

  - resource: Microsoft.AppPlatform/Spring/monitoringSettings
    versions: "<2020-11-01-preview"
    reason: The monitoring settings cannot be removed. A reset turns tracing off.
    links:
      - https://github.com/pulumi/pulumi-azure-native/blob/10998e72a1e80fb8e710873ed1369772102c7d5e/provider/pkg/openapi/defaults/defaultResourcesState.go
    evidence: provider
    delete:
      reset:
        optIn: reset
        body: {properties: {traceEnabled: false}}

  - resource: Microsoft.AppPlatform/Spring/apps/bindings
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/spring_cloud_app_cosmosdb_association.html.markdown
    evidence: provider
    warn:
      - properties.bindingParameters

  - resource: Microsoft.AppPlatform/Spring/applicationAccelerators/customizedAccelerators
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/spring_cloud_customized_accelerator.html.markdown
    evidence: provider
    warn:
      - {path: properties.gitRepository.authSetting.authType, when: valueChanges}

  - resource: Microsoft.AppPlatform/Spring/gateways
    versions: ">=2022-11-01-preview"
    reason: A GET leaves out the secret environment variables, which the action listEnvSecrets returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/appplatform/resource-manager/Microsoft.AppPlatform/stable/2023-12-01/appplatform.json#L6708
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listEnvSecrets, into: properties.environmentVariables.secrets}
