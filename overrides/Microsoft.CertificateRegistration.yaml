# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.CertificateRegistration/certificateOrders
    reason: An order stands for a certificate that was paid for, and a new one must be bought and validated again.
    evidence: inference
    holdsData: true

  - resource: Microsoft.CertificateRegistration/certificateOrders/certificates
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.CertificateRegistration/certificateOrders
    versions: ">=2016-08-01"
    reason: >-
      The change is sent to the existing order, since a new order would buy another certificate. The service may reject
      it.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/app_service_certificate_order.html.markdown
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/web/resource-manager/Microsoft.CertificateRegistration/stable/2024-04-01/AppServiceCertificateOrders.json#L1144
    evidence: provider
    checked: 2026-12-26
    updatable:
      - properties.csr
      - properties.distinguishedName
      - properties.keySize
      - properties.productType
      - properties.validityInYears
