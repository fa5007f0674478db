# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.IoTFirmwareDefense/workspaces
      - Microsoft.IoTFirmwareDefense/workspaces/firmwares
    reason: It holds uploaded firmware images and the results of their analysis.
    evidence: inference
    holdsData: true
