# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Media/mediaservices
      - Microsoft.Media/mediaServices/assets
      - Microsoft.Media/mediaServices/assets/tracks
      - Microsoft.Media/videoAnalyzers
      - Microsoft.Media/videoAnalyzers/videos
    reason: It holds media, or the keys to it.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Media/mediaServices/streamingLocators
    reason: A locator has the content keys and the streaming URLs that players use.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Media/mediaservices/liveEvents
      - Microsoft.Media/mediaservices/liveEvents/liveOutputs
    reason: It carries a live stream and its recording, under URLs that encoders and players use.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Media/mediaServices/transforms/jobs
      - Microsoft.Media/videoAnalyzers/pipelineJobs
    reason: A job holds its progress and the record of its results.
    evidence: inference
    holdsData: true

  - resource: Microsoft.Media/videoAnalyzers/edgeModules
    reason: An edge module has the identity that its device was provisioned with.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.Media/mediaServices/accountFilters
      - Microsoft.Media/mediaServices/assets/assetFilters
      - Microsoft.Media/mediaServices/contentKeyPolicies
      - Microsoft.Media/mediaServices/mediaGraphs
      - Microsoft.Media/mediaservices/privateEndpointConnections
      - Microsoft.Media/mediaservices/streamingEndpoints
      - Microsoft.Media/mediaServices/streamingPolicies
      - Microsoft.Media/mediaServices/transforms
      - Microsoft.Media/videoAnalyzers/accessPolicies
      - Microsoft.Media/videoAnalyzers/livePipelines
      - Microsoft.Media/videoAnalyzers/pipelineTopologies
      - Microsoft.Media/videoAnalyzers/privateEndpointConnections
    reason: It holds no data of its own, and comes back as it was from the same inputs.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Media/mediaservices/liveEvents
    reason: These are given when the live event is created, and cannot be changed.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mediaservices/resource-manager/Microsoft.Media/Streaming/stable/2022-11-01/streamingservice.json#L1849
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mediaservices/resource-manager/Microsoft.Media/Streaming/stable/2022-11-01/streamingservice.json#L1965
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mediaservices/resource-manager/Microsoft.Media/Streaming/stable/2022-11-01/streamingservice.json#L1983
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mediaservices/resource-manager/Microsoft.Media/Streaming/stable/2022-11-01/streamingservice.json#L2238
    evidence: statement
    checked: 2027-01-02
    forceNew:
      - {path: properties.input.streamingProtocol, when: valueChanges}
      - {path: properties.input.accessToken, when: valueChanges}
      - {path: properties.preview.previewLocator, when: valueChanges}
      - {path: properties.preview.streamingPolicyName, when: valueChanges}
      - {path: properties.preview.alternativeMediaId, when: valueChanges}
      - {path: properties.encoding.encodingType, when: valueChanges}
      - {path: properties.encoding.presetName, when: valueChanges}
      - properties.streamOptions

  - resource: Microsoft.Media/mediaServices/contentKeyPolicies
    reason: This is FairPlay's application secret key.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mediaservices/resource-manager/Microsoft.Media/Metadata/stable/2023-01-01/ContentKeyPolicies.json#L656
    evidence: inference
    checked: 2026-12-26
    secret:
      - properties.options[].configuration.ask

  - resource: Microsoft.Media/mediaServices/contentKeyPolicies
    reason: >-
      A GET leaves out a policy's keys and certificates. The alternate keys are taken to behave as the primary one
      does.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/ams/tests/latest/recordings/test_content_key_policy_create_with_fairplay.yaml
    evidence: recording
    checked: 2026-12-26
    notReturned:
      - properties.options[].configuration.ask
      - properties.options[].configuration.fairPlayPfx
      - properties.options[].configuration.fairPlayPfxPassword

  - resource: Microsoft.Media/mediaServices/contentKeyPolicies
    reason: A GET is expected to leave out the keys that verify tokens, as it does a policy's other keys.
    links:
      - https://github.com/Azure/azure-cli/blob/b3199bd5af097c4fc32f7edbaca9a51c5ebf94c8/src/azure-cli/azure/cli/command_modules/ams/tests/latest/recordings/test_content_key_policy_create_with_fairplay.yaml
    evidence: inference
    checked: 2026-12-26
    notReturned:
      - properties.options[].restriction.primaryVerificationKey.keyValue
      - properties.options[].restriction.primaryVerificationKey.exponent
      - properties.options[].restriction.primaryVerificationKey.modulus
      - properties.options[].restriction.primaryVerificationKey.rawBody
      - properties.options[].restriction.alternateVerificationKeys[].keyValue
      - properties.options[].restriction.alternateVerificationKeys[].exponent
      - properties.options[].restriction.alternateVerificationKeys[].modulus
      - properties.options[].restriction.alternateVerificationKeys[].rawBody

  - resource: Microsoft.Media/mediaServices/contentKeyPolicies
    reason: A policy's keys and certificates are read by a request of their own.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/mediaservices/resource-manager/Microsoft.Media/Metadata/stable/2023-01-01/ContentKeyPolicies.json#L1128
    evidence: statement
    checked: 2027-01-02
    reads:
      - {request: POST getPolicyPropertiesWithSecrets, from: options, into: properties.options}

  - resource: Microsoft.Media/mediaservices/streamingEndpoints
    reason: A running endpoint cannot be deleted, so it is stopped first.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/10156
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/10216
    evidence: error
    checked: 2026-12-26
    steps:
      - {before: delete, request: POST stop, if: {properties.resourceState: Running}}
