# yaml-language-server: $schema=overrides.schema.json
#
# What the specs leave out or have wrong. These entries win over the built-in catalog.
# `azmend explain TYPE` shows what holds now, and `azmend suggest` drafts entries.
format: 1
overrides:
#  - resource: Microsoft.Network/virtualNetworks/subnets
#    reason: The addresses of a subnet that is in use cannot change.
#    refuse:
#      - properties.addressPrefix
