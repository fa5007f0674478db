# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.LabServices/labs
      - Microsoft.LabServices/labs/users
      - Microsoft.LabServices/labaccounts
      - Microsoft.LabServices/labaccounts/labs
      - Microsoft.LabServices/labaccounts/labs/environmentsettings
      - Microsoft.LabServices/labaccounts/labs/environmentsettings/environments
      - Microsoft.LabServices/labaccounts/labs/users
    reason: It takes lab machines with it, and the work on their disks.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.LabServices/labaccounts/galleryimages
      - Microsoft.LabServices/labPlans
      - Microsoft.LabServices/labs/schedules
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.LabServices/labPlans/images
    reason: Images come from the marketplace or a gallery, and a write only enables one. Disabled is the default.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/labservices/resource-manager/Microsoft.LabServices/stable/2023-06-07/Images.json#L127
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/labservices/resource-manager/Microsoft.LabServices/stable/2023-06-07/Images.json#L267
    evidence: inference
    delete:
      reset:
        verb: PATCH
        body: {properties: {enabledState: Disabled}}
