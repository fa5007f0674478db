# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForEDMUpload
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForEDMUpload/privateEndpointConnections
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForM365ComplianceCenter
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForM365ComplianceCenter/privateEndpointConnections
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForM365SecurityCenter
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForM365SecurityCenter/privateEndpointConnections
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForMIPPolicySync
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForMIPPolicySync/privateEndpointConnections
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForO365ManagementActivityAPI
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForO365ManagementActivityAPI/privateEndpointConnections
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForSCCPowershell
      - Microsoft.M365SecurityAndCompliance/privateLinkServicesForSCCPowershell/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false
