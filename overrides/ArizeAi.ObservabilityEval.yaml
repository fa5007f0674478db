# yaml-language-server: $schema=schema.json
overrides:
  - resource: ArizeAi.ObservabilityEval/organizations
    reason: An organization is your account with the partner, and may take what you keep there with it.
    evidence: inference
    holdsData: true

  - resource: ArizeAi.ObservabilityEval/organizations
    reason: The service puts the id of a marketplace subscription of its own in place of the one that was sent.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/arize-ai/azext_arize_ai/tests/latest/recordings/test_arize_ai.yaml
    evidence: recording
    checked: 2026-12-26
    masked:
      - properties.marketplace.subscriptionId
