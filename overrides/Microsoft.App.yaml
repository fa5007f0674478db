# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.App/managedEnvironments
      - Microsoft.App/connectedEnvironments
    reason: An environment has a default domain that the service made, and the apps of a new one get other addresses.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.App/builders
      - Microsoft.App/builders/builds
      - Microsoft.App/connectedEnvironments/certificates
      - Microsoft.App/connectedEnvironments/daprComponents
      - Microsoft.App/connectedEnvironments/storages
      - Microsoft.App/containerApps
      - Microsoft.App/containerApps/authConfigs
      - Microsoft.App/containerApps/resiliencyPolicies
      - Microsoft.App/containerApps/sourcecontrols
      - Microsoft.App/jobs
      - Microsoft.App/logicApps
      - Microsoft.App/managedEnvironments/certificates
      - Microsoft.App/managedEnvironments/daprComponents
      - Microsoft.App/managedEnvironments/daprComponents/resiliencyPolicies
      - Microsoft.App/managedEnvironments/daprSubscriptions
      - Microsoft.App/managedEnvironments/dotNetComponents
      - Microsoft.App/managedEnvironments/httpRouteConfigs
      - Microsoft.App/managedEnvironments/javaComponents
      - Microsoft.App/managedEnvironments/maintenanceConfigurations
      - Microsoft.App/managedEnvironments/managedCertificates
      - Microsoft.App/managedEnvironments/privateEndpointConnections
      - Microsoft.App/managedEnvironments/storages
      - Microsoft.App/sessionPools
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.App/containerApps
    reason: >-
      A PUT without the custom domains unbinds them, and they are often bound in a later step, once their certificate
      exists.
    links:
      - https://github.com/microsoft/azure-container-apps/issues/957
      - https://github.com/microsoft/azure-container-apps/issues/1429
    evidence: provider
    preserve:
      - properties.configuration.ingress.customDomains

  - resource: [Microsoft.App/containerApps, Microsoft.App/jobs]
    reason: The service turns a write away until the environment is provisioned, and takes the same request later.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/Test_App_v1api20250101_CreationAndDeletion.yaml
    evidence: recording
    checked: 2026-12-26
    retry: [ManagedEnvironmentNotProvisioned]

  - resource: Microsoft.App/jobs
    reason: >-
      A job cannot move between environments. The service answers ContainerAppsJobEnvironmentMismatch and asks for a
      delete first.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/490
    evidence: error
    forceNew:
      - properties.environmentId

  - resource: Microsoft.App/jobs
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/container_app_job.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - {path: properties.configuration.triggerType, when: valueChanges}

  - resource: Microsoft.App/managedEnvironments
    reason: The custom DNS suffix can be added to and changed on an existing environment.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/1453496586148beffb928c5d93288d5c315bb8dc/articles/container-apps/environment-custom-dns-suffix.md
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/container_app_environment_custom_domain.html.markdown
    evidence: statement
    updatable:
      - properties.customDomainConfiguration.dnsSuffix

  - resource: Microsoft.App/managedEnvironments
    reason: >-
      An environment created without workload profiles cannot gain any, and it cannot be deleted while it holds apps.
      Create another environment and move them.
    links:
      - https://github.com/Azure/azure-cli/issues/28998
      - https://github.com/Azure/bicep/issues/15772
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0476e76305fd63dc4716dd7d957b4e8959d4f5ea/website/docs/r/container_app_environment.html.markdown
    evidence: error
    refuse:
      - {path: properties.workloadProfiles, from: []}

  - resource: Microsoft.App/managedEnvironments
    reason: The service turns a write away while another operation on the environment is under way.
    links:
      - https://github.com/microsoft/azure-container-apps/issues/701
    evidence: error
    checked: 2026-12-26
    retry: [ManagedEnvironmentOperationInProgress]

  - resource: Microsoft.App/managedEnvironments
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/container_app_environment.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.daprAIConnectionString

  - resource: Microsoft.App/managedEnvironments
    reason: An environment with workload profiles always has the Consumption profile too.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_App_ContainerApps_20250101_CRUD.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.workloadProfiles, item: {workloadProfileType: Consumption}}

  - resource: Microsoft.App/managedEnvironments/certificates
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/container_app_environment_certificate.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.certificateKeyVaultProperties.identity
      - properties.certificateKeyVaultProperties.keyVaultUrl

  - resource: Microsoft.App/managedEnvironments/daprComponents
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/container_app_environment_dapr_component.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.componentType

  - resource: Microsoft.App/managedEnvironments/maintenanceConfigurations
    reason: The service asks for a retry while another operation on the configuration is under way.
    links:
      - https://github.com/microsoft/azure-container-apps/issues/1657
    evidence: error
    checked: 2026-12-26
    retry: [MaintenanceConfigurationLockConflict]

  - resource: Microsoft.App/managedEnvironments/managedCertificates
    reason: A certificate is issued for one name by one kind of validation, and only its tags can be updated.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/app/resource-manager/Microsoft.App/stable/2025-01-01/CommonDefinitions.json#L1173
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/fe3269d09c9e88133b9532e7c61c26a408ddc581/internal/services/containerapps/container_app_environment_managed_certificate_resource.go
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.subjectName
      - {path: properties.domainControlValidation, when: valueChanges}
    ignoreCase:
      - properties.subjectName

  - resource: Microsoft.App/managedEnvironments/privateEndpointConnections
    reason: A GET leaves out the description that came with an approval or a rejection.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/network/tests/latest/recordings/test_private_link_managed_environment.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.privateLinkServiceConnectionState.description

  - resource: Microsoft.App/managedEnvironments/storages
    reason: >-
      The service updates only the account key of a storage mount, and answers other changes with
      ManagedEnvironmentStorageUpdateBadRequest.
    links:
      - https://github.com/microsoft/azure-container-apps/issues/1255
    evidence: error
    checked: 2027-01-02
    forceNew:
      - properties.azureFile.accountName
      - properties.azureFile.shareName
      - properties.azureFile.accessMode

  - resource: Microsoft.App/managedEnvironments/storages
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/container_app_environment_storage.html.markdown
    evidence: provider
    checked: 2026-12-26
    warn:
      - properties.nfsAzureFile.accessMode
      - properties.nfsAzureFile.server
      - properties.nfsAzureFile.shareName

  - resource: Microsoft.App/sessionPools
    reason: Only a pool of custom containers reports its ready sessions. A GET of another leaves the number out.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/containerapp/azext_containerapp/tests/latest/recordings/test_containerapp_session_code_interpreter_e2e.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - path: properties.scaleConfiguration.readySessionInstances
        if: {properties.containerType: {not: [CustomContainer]}}

  - resource: Microsoft.App/containerApps
    reason: >-
      A revision's suffix can be used only once, so an update that repeats it fails. Without one, the service makes its
      own.
    links:
      - https://github.com/Azure/terraform-azurerm-avm-res-app-containerapp/issues/115
    evidence: error
    checked: 2027-01-02
    derived:
      - properties.template.revisionSuffix

  - resource:
      - Microsoft.App/containerApps
      - Microsoft.App/jobs
    reason: A GET leaves out the values of secrets, which the action listSecrets returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/app/resource-manager/Microsoft.App/stable/2025-01-01/ContainerApps.json#L391
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listSecrets, from: value, into: properties.configuration.secrets}

  - resource:
      - Microsoft.App/containerApps
      - Microsoft.App/jobs
    versions: ">=2022-11-01-preview"
    reason: The service fetches the value from the key vault.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/app/resource-manager/Microsoft.App/stable/2025-01-01/ContainerApps.json#L99
    evidence: inference
    checked: 2027-01-02
    derived:
      - {path: "properties.configuration.secrets[].value", if: {"properties.configuration.secrets[].keyVaultUrl": {not: null}}}

  - resource:
      - Microsoft.App/managedEnvironments/daprComponents
      - Microsoft.App/connectedEnvironments/daprComponents
    versions: ">=2022-03-01"
    reason: A GET leaves out the values of secrets, which the action listSecrets returns.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/app/resource-manager/Microsoft.App/stable/2025-01-01/ManagedEnvironmentsDaprComponents.json#L241
    evidence: spec
    checked: 2027-01-02
    reads:
      - {request: POST listSecrets, from: value, into: properties.secrets}
