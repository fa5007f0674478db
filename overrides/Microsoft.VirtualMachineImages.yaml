# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.VirtualMachineImages/imageTemplates
      - Microsoft.VirtualMachineImages/imageTemplates/triggers
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.VirtualMachineImages/imageTemplates
    reason: The service rejects a PUT over an existing template. What the PATCH body cannot carry needs a new template.
    links:
      - https://github.com/Azure/terraform-provider-azapi/issues/173
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/imagebuilder/resource-manager/Microsoft.VirtualMachineImages/stable/2024-02-01/imagebuilder.json#L181
    evidence: error
    update: PATCH
    unpatchable: replace

  - resource: Microsoft.VirtualMachineImages/imageTemplates
    reason: The service computes a customizer's checksum when it is left empty.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_image_build_identity.yaml
    evidence: recording
    checked: 2026-12-26
    owned:
      - path: properties.customize[].sha256Checksum
        if: {"properties.customize[].sha256Checksum": ""}

  - resource: Microsoft.VirtualMachineImages/imageTemplates
    reason: A GET may leave out how the versions of an image are numbered.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/vm/tests/latest/recordings/test_image_build_output_versioning.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.distribute[].versioning
