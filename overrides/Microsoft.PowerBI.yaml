# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.PowerBI/workspaceCollections
    reason: A collection holds its workspaces, their reports and its access keys.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.PowerBI/privateLinkServicesForPowerBI
      - Microsoft.PowerBI/privateLinkServicesForPowerBI/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
