overrides:
  - resource: Contoso.Shop/widgets
    reason: A widget has a case and a count.
    ignoreCase: [label]
    forceNew: [count]
  - resource: Contoso.Shop/widgets
    name: default
    reason: The default widget stays.
    delete: {reset: {body: {label: "1"}, fromLive: {count: count, rate: rate}}}
