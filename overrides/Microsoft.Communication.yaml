# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.Communication/communicationServices
    reason: A service holds its users' identities, chat threads and phone numbers.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Communication/emailServices/domains
    reason: A domain holds its verification and signing keys, and a managed one a name that the service made.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Communication/emailServices/domains/suppressionLists
    reason: A list holds the addresses that opted out.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Communication/communicationServices/smtpUsernames
      - Microsoft.Communication/emailServices
      - Microsoft.Communication/emailServices/domains/senderUsernames
      - Microsoft.Communication/emailServices/domains/suppressionLists/suppressionListAddresses
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Communication/emailServices/domains
    reason: Who manages a domain is settled when it is created.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/communication/resource-manager/Microsoft.Communication/stable/2023-04-01/Domains.json#L210
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/13fda1e9f2f94f7caaa0d45c029b0868dd522e9e/website/docs/r/email_communication_service_domain.html.markdown
    evidence: spec
    checked: 2027-01-02
    forceNew:
      - properties.domainManagement
