# yaml-language-server: $schema=schema.json
overrides:
  - resource: Nginx.NginxPlus/nginxDeployments
    reason: A deployment holds the configuration and certificates that were uploaded to it.
    evidence: inference
    holdsData: true

  - resource:
      - Nginx.NginxPlus/nginxDeployments/apiKeys
      - Nginx.NginxPlus/nginxDeployments/certificates
      - Nginx.NginxPlus/nginxDeployments/configurations
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Nginx.NginxPlus/nginxDeployments/configurations
    reason: Protected files and the package can hold keys, and a GET leaves their contents out.
    links:
      - https://github.com/Azure/azure-cli-extensions/blob/2a0caa4512f59b425b161509bde7a16ee0627521/src/nginx/azext_nginx/tests/latest/recordings/test_nginx.yaml
    evidence: recording
    checked: 2026-12-26
    secret:
      - properties.protectedFiles[].content
      - properties.package.data
    notReturned:
      - properties.protectedFiles[].content
      - properties.package.data
