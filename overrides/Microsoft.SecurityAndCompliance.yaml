# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.SecurityAndCompliance/privateLinkServicesForEDMUpload
      - Microsoft.SecurityAndCompliance/privateLinkServicesForEDMUpload/privateEndpointConnections
      - Microsoft.SecurityAndCompliance/privateLinkServicesForM365ComplianceCenter
      - Microsoft.SecurityAndCompliance/privateLinkServicesForM365ComplianceCenter/privateEndpointConnections
      - Microsoft.SecurityAndCompliance/privateLinkServicesForM365SecurityCenter
      - Microsoft.SecurityAndCompliance/privateLinkServicesForM365SecurityCenter/privateEndpointConnections
      - Microsoft.SecurityAndCompliance/privateLinkServicesForMIPPolicySync
      - Microsoft.SecurityAndCompliance/privateLinkServicesForMIPPolicySync/privateEndpointConnections
      - Microsoft.SecurityAndCompliance/privateLinkServicesForO365ManagementActivityAPI
      - Microsoft.SecurityAndCompliance/privateLinkServicesForO365ManagementActivityAPI/privateEndpointConnections
      - Microsoft.SecurityAndCompliance/privateLinkServicesForSCCPowershell
      - Microsoft.SecurityAndCompliance/privateLinkServicesForSCCPowershell/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false
