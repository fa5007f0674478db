# Runs the scenarios on OpenTofu and Pulumi. ARGS go to `go test`, as in ARGS='-v -run Import'.
TOFU_VERSION := 1.11.5
TOFU_PREFIX := $(abspath ../../bin/opentofu-$(TOFU_VERSION))
TOFU ?= $(or $(shell command -v tofu),$(TOFU_PREFIX)/bin/tofu)

export PATH := $(dir $(abspath $(TOFU))):$(PATH)

.PHONY: test bench modules depot
# The tests with the tag e2e build providers as the manual says.
test: $(TOFU) modules
	GOPROXY=off go test -count=1 -timeout 45m $(ARGS) ./...
	go -C ../.. test -count=1 -timeout 45m -tags e2e -run '^TestTyped' $(ARGS) ./tests

bench: $(TOFU) modules
	go -C ../.. test -tags e2e -run '^$$' -bench Provider -benchtime 1x -timeout 30m ./tests

# The tests reach no network, so what they build must be in the module cache.
modules:
	for module in . ../.. ../../providers/*; do go -C $$module mod download || exit; done

# Generates the packages of the invented service.
depot:
	cd ../.. && go run ./cmd/azmend generate --config tests/e2e/internal/depot/azmend.yaml

$(TOFU_PREFIX)/bin/tofu:
	@command -v micromamba >/dev/null || { \
		echo "The scenarios need OpenTofu. Put tofu on PATH (https://opentofu.org/docs/intro/install/),"; \
		echo "or micromamba, with which this target installs opentofu $(TOFU_VERSION) from conda-forge."; exit 1; } >&2
	micromamba create --yes --quiet --prefix '$(TOFU_PREFIX)' --channel conda-forge opentofu=$(TOFU_VERSION)
