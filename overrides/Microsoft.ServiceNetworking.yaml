# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.ServiceNetworking/trafficControllers/frontends
    reason: A frontend holds a host name that the service made, to which DNS records point.
    evidence: inference
    holdsData: true

  - resource:
      - Microsoft.ServiceNetworking/trafficControllers
      - Microsoft.ServiceNetworking/trafficControllers/associations
      - Microsoft.ServiceNetworking/trafficControllers/securityPolicies
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.ServiceNetworking/trafficControllers/securityPolicies
    reason: >-
      The service may reject or ignore a change to another firewall policy. If it does, the change takes a new resource.
    links:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/03f44b4e3131bef82376a77dc17e8dbe7499796c/website/docs/r/application_load_balancer_security_policy.html.markdown
    evidence: provider
    checked: 2027-01-02
    warn:
      - {path: properties.wafPolicy.id, when: valueChanges}
