# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.DomainRegistration/domains
    reason: A domain is a paid registration, and somebody else may take a name that is given up.
    evidence: inference
    holdsData: true

  - resource: Microsoft.DomainRegistration/domains/domainOwnershipIdentifiers
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false
