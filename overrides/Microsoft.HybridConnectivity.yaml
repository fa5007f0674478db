# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.HybridConnectivity/endpoints
      - Microsoft.HybridConnectivity/endpoints/serviceConfigurations
      - Microsoft.HybridConnectivity/publicCloudConnectors
      - Microsoft.HybridConnectivity/solutionConfigurations
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.HybridConnectivity/solutionConfigurations
    reason: The service adds the settings that say whether all of AWS is scanned.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/multicloud-connector/azext_multicloud_connector/tests/latest/recordings/test_public_cloud_connector.yaml
    evidence: recording
    checked: 2026-12-26
    adds:
      - {path: properties.solutionSettings, item: [scanAllAWSRegions, scanAllAWSServices]}

  - resource: Microsoft.HybridConnectivity/solutionConfigurations
    reason: The service describes its PUT as the way to create it, and makes changes by PATCH.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/multicloud-connector/azext_multicloud_connector/tests/latest/recordings/test_solution_configuration.yaml
    evidence: recording
    checked: 2027-01-02
    update: PATCH
    unpatchable: PUT
