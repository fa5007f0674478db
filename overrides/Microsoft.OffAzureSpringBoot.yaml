# yaml-language-server: $schema=schema.json
overrides:
  - resource:
      - Microsoft.OffAzureSpringBoot/springbootsites
      - Microsoft.OffAzureSpringBoot/springbootsites/springbootapps
      - Microsoft.OffAzureSpringBoot/springbootsites/springbootservers
    reason: It holds the inventory that discovery has collected.
    evidence: inference
    holdsData: true
