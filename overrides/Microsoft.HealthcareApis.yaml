# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.HealthcareApis/services
      - Microsoft.HealthcareApis/workspaces
      - Microsoft.HealthcareApis/workspaces/fhirservices
      - Microsoft.HealthcareApis/workspaces/dicomservices
    reason: It holds clinical records or images.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.HealthcareApis/services/privateEndpointConnections
      - Microsoft.HealthcareApis/workspaces/analyticsconnectors
      - Microsoft.HealthcareApis/workspaces/iotconnectors
      - Microsoft.HealthcareApis/workspaces/iotconnectors/fhirdestinations
      - Microsoft.HealthcareApis/workspaces/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.HealthcareApis/workspaces/dicomservices
    reason: A service keeps its storage and its partitioning. Create another service and move the images.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/healthcareapis/resource-manager/Microsoft.HealthcareApis/stable/2024-03-31/healthcare-apis.json#L1081
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/081874f218058feb8553cd60aa0c4a21b326eff3/website/docs/r/healthcare_dicom_service.html.markdown
    evidence: spec
    refuse:
      - properties.enableDataPartitions
      - properties.storageConfiguration.storageResourceId
      - properties.storageConfiguration.fileSystemName

  - resource:
      - Microsoft.HealthcareApis/workspaces/dicomservices
      - Microsoft.HealthcareApis/workspaces/fhirservices
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/healthcare_dicom_service.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/healthcare_fhir_service.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 90m}

  - resource: Microsoft.HealthcareApis/workspaces/fhirservices
    reason: A service keeps its FHIR version. Create another service and move the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/healthcareapis/resource-manager/Microsoft.HealthcareApis/stable/2024-03-31/healthcare-apis.json#L1817
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/0a830d4090cbb35bfe22f18df94eae5e9897a4d4/website/docs/r/healthcare_fhir_service.html.markdown
    evidence: spec
    refuse:
      - {path: kind, when: valueChanges}

  - resource:
      - Microsoft.HealthcareApis/workspaces/iotconnectors
      - Microsoft.HealthcareApis/workspaces/iotconnectors/fhirdestinations
    reason: These operations can take long.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/healthcare_medtech_service.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/healthcare_medtech_service_fhir_destination.html.markdown
    evidence: provider
    checked: 2026-12-26
    timeouts: {create: 90m, update: 90m, delete: 90m}

  - resource: Microsoft.HealthcareApis/services
    reason: The customer's key is chosen when the service is created. Create another service and move the data.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/healthcareapis/resource-manager/Microsoft.HealthcareApis/stable/2024-03-31/healthcare-apis.json#L143
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/healthcare_service.html.markdown
    evidence: spec
    checked: 2026-12-26
    refuse:
      - properties.cosmosDbConfiguration.keyVaultKeyUri

  - resource: Microsoft.HealthcareApis/services
    reason: An identity stays when it is left out.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/healthcareapis/azext_healthcareapis/tests/latest/recordings/test_healthcare_parameter.yaml
    evidence: recording
    checked: 2027-01-02
    onRemove:
      identity: {type: None}
