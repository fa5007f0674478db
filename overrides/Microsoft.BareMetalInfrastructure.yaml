# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.BareMetalInfrastructure/bareMetalInstances
      - Microsoft.BareMetalInfrastructure/bareMetalStorageInstances
    reason: It stands for dedicated hardware and what is stored on it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.BareMetalInfrastructure/bareMetalInstances
    versions: ">2020-08-06-preview, <2024-08-01-preview"
    reason: These versions neither create nor delete the hardware. They patch its tags, which can be put back.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/baremetalinfrastructure/resource-manager/Microsoft.BareMetalInfrastructure/stable/2023-04-06/baremetalinfrastructure.json#L201
    evidence: spec
    delete: restore
