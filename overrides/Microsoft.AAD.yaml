# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.AAD/domainServices
    reason: A managed domain holds its own accounts, group policies and backups.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AAD/domainServices/ouContainer
    reason: An organizational unit holds the accounts that were put into it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.AAD/domainServices
    reason: A managed domain cannot be renamed.
    links:
      - https://github.com/MicrosoftDocs/entra-docs/blob/03376f160621e486a19e06ac25bec682ced4fd61/docs/identity/domain-services/faqs.yml
    evidence: statement
    checked: 2026-12-26
    forceNew:
      - properties.domainName

  - resource: Microsoft.AAD/domainServices
    reason: The certificate holds its private key, and a GET need not return it or its password.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/domainservices/resource-manager/Microsoft.AAD/stable/2022-12-01/domainservices.json#L627
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.ldapsSettings.pfxCertificate

  - resource: Microsoft.AAD/domainServices
    reason: >-
      The service may take this value only at creation, and reject or ignore a change. Another value then needs a new
      resource.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/domainservices/resource-manager/Microsoft.AAD/stable/2022-12-01/domainservices.json#L490
    evidence: inference
    checked: 2027-01-02
    warn:
      - {path: properties.domainConfigurationType, when: valueChanges}
      - {path: "properties.replicaSets[].subnetId", when: valueChanges}
      - {path: "properties.replicaSets[].location", when: valueChanges}
