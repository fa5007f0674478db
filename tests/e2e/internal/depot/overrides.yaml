overrides:
  - resource: Contoso.Depot/pumps
    reason: A PUT is only for a new pump.
    update: PATCH

  - resource: Contoso.Depot/pumps
    reason: A pump keeps the fluid that it was filled with.
    refuse:
      - properties.fluid

  - resource: Contoso.Depot/pumps
    reason: A new principal takes a while to become known.
    retry: [PrincipalNotFound]

  - resource: Contoso.Depot/pumps
    versions: ">=2024-01-01"
    reason: A pump is resized only while it stands still.
    steps:
      - before: [update]
        changes: [properties.size]
        if: {properties.state: Running}
        request: POST stop
        undo: POST start

  - resource: Contoso.Depot/pumps
    versions: ">=2024-01-01"
    reason: A deleted pump can be recovered until it is purged.
    steps:
      - {after: delete, request: POST purge, optIn: purge}

  - resource: Contoso.Depot/pumps/rules
    reason: Each pump comes with a rule.
    alwaysExists: true

  - resource: Contoso.Depot/pumps/dials
    reason: A dial's combination is secret, so it has no GET.
    reads:
      - {request: POST list}

  - resource: Contoso.Depot/pumps/valves
    reason: A valve cannot be taken out, so it is set back.
    delete: restore

  - resource: Contoso.Depot/tanks
    reason: What is in a tank goes with it.
    holdsData: true

  - resource: Contoso.Depot/timers
    reason: A timer that runs cannot be changed or deleted.
    steps:
      - before: [update, delete]
        if: {properties.state: Running}
        request: POST stop
        undo: POST start
