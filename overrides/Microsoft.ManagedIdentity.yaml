# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ManagedIdentity/userAssignedIdentities
    reason: >-
      An identity has a principal and a client id that the service made, and every role and access that was granted to
      them.
    evidence: inference
    holdsData: true

  - resource: Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials
    reason: A credential's issuer changes in place, so workloads need not lose their trust in between.
    links:
      - https://github.com/stolostron/azure-service-operator/blob/e974699261929345d2144ddae71ce3ab7e7a6dd6/v2/internal/controllers/recordings/Test_ManagedIdentity_UserAssignedIdentity_CRUD.yaml
      - https://github.com/crossplane-contrib/provider-upjet-azure/issues/622
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.issuer

  - resource: Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials
    reason: The service rejects concurrent writes to the credentials of one identity.
    links:
      - https://github.com/pulumi/pulumi-azure-native/issues/4343
    evidence: error
    lock: parent
