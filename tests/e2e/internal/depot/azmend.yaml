# An invented service, for the scenarios that the sample lacks. `make -C tests/e2e depot` generates its packages.
specs: .
versions: all
no-catalog: true
overrides:
  - overrides.yaml
out: out
provider: terraform
