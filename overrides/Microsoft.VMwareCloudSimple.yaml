# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.VMwareCloudSimple/virtualMachines
      - Microsoft.VMwareCloudSimple/dedicatedCloudNodes
      - Microsoft.VMwareCloudSimple/dedicatedCloudServices
    reason: It holds the disks of virtual machines, or the private cloud that has them.
    evidence: inference
    holdsData: true
