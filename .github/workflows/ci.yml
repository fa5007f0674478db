name: ci

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0 # make compat builds the last release.
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache-dependency-path: "**/go.sum"
      - name: Install OpenTofu, Node and the linters
        run: |
          "$CONDA/bin/conda" create --quiet --yes --prefix "$RUNNER_TEMP/tools" --override-channels --channel conda-forge \
            opentofu=1.11.5 actionlint golangci-lint nodejs=22
          mkdir "$RUNNER_TEMP/bin"
          ln -s "$RUNNER_TEMP"/tools/bin/{tofu,actionlint,golangci-lint,node,npm} "$RUNNER_TEMP/bin"
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - run: go mod download
      - run: make build
      # Any command fetches the commit of its lock into the cache.
      - name: Fetch the specs that the catalog is checked against
        run: |
          AZMEND_CACHE="$RUNNER_TEMP/corpus" bin/azmend list --config specs/catalog/azmend.yaml > /dev/null
          specs=$(echo "$RUNNER_TEMP"/corpus/specs-*/"$(sed -n 's/^commit: //p' specs/catalog/azmend.lock)")
          test -d "$specs/specification"
          echo "AZMEND_SPECS=$specs" >> "$GITHUB_ENV"
      - run: make test
      - run: make long
      - run: make lint lint-page
      - run: make e2e
      - run: make compat
      - run: make typespec
