# yaml-language-server: $schema=schema.json
overrides:
  - resource: Microsoft.SerialConsole/serialPorts
    reason: It holds no data of its own, and comes back as it was when it is created again.
    evidence: inference
    holdsData: false

  - resource: Microsoft.SerialConsole/serialPorts
    versions: ">2018-05-01"
    reason: The port belongs to its machine. Putting back the state found before can enable the console again.
    links:
      - https://github.com/Azure/azure-rest-api-specs/blob/67aef4a58261c9485a320c0d5abb52c377aee72d/specification/serialconsole/resource-manager/Microsoft.SerialConsole/stable/2024-07-01/serialport.json#L139
    evidence: spec
    delete:
      restore: {optIn: reset}
