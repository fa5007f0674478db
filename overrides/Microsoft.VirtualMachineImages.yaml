# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.VirtualMachineImages/imageTemplates
      - Microsoft.VirtualMachineImages/imageTemplates/triggers
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.VirtualMachineImages/imageTemplates
    reason: >-
      The service cannot rewrite an existing template. A few values, such as the tags, change in place, and the others
      take a new template.
    links:
      - https://github.com/MicrosoftDocs/azure-docs/blob/43070a9f0ba09a350f26d5e0a7fc2c59caa37b58/articles/virtual-machines/linux/image-builder-troubleshoot.md
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/imagebuilder/resource-manager/Microsoft.VirtualMachineImages/stable/2024-02-01/imagebuilder.json#L181
    evidence: error
    checked: 2027-01-02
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

  - resource: Microsoft.VirtualMachineImages/imageTemplates
    reason: The steps of a build, and the lines of each script, run in their order.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/imagebuilder/resource-manager/Microsoft.VirtualMachineImages/stable/2024-02-01/imagebuilder.json#L1538
    evidence: inference
    checked: 2027-01-02
    compare:
      - {path: properties.customize, as: ordered}
      - {path: "properties.customize[].inline", as: ordered}
      - {path: properties.validate.inVMValidations, as: ordered}
      - {path: "properties.validate.inVMValidations[].inline", as: ordered}
