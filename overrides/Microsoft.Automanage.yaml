# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.Automanage/accounts
      - Microsoft.Automanage/configurationProfileAssignments
      - Microsoft.Automanage/configurationProfilePreferences
      - Microsoft.Automanage/configurationProfiles
      - Microsoft.Automanage/configurationProfiles/versions
    reason: It holds nothing that the same inputs do not bring back.
    evidence: inference
    holdsData: false

  - resource: Microsoft.Automanage/configurationProfileAssignments
    reason: A PUT moves an existing assignment to another profile.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/automanage/azext_automanage/tests/latest/recordings/test_automanage_configuration_profile_assignment_arc_scenarios.yaml
    evidence: recording
    checked: 2026-12-26
    updatable:
      - properties.configurationProfile
