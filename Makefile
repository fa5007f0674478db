# Tests that read the real specs skip unless AZMEND_SPECS names a checkout; see docs/development.md.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
# A -race build is slow enough for the corpus tests to pass Go's own limit of ten minutes.
TESTFLAGS ?= -timeout 45m
REPLAYFLAGS ?= --baseline tests/testdata/replay.baseline.json --fail-on recorded

.PHONY: sample build test long race lint lint-page bench e2e compat typespec replay dist coverage schema observed weights

# The main job, on the sample in specs/, which the program embeds.
sample: build
	bin/azmend generate --versions all
	bin/azmend generate --config tests/e2e/internal/depot/azmend.yaml

build:
	go build -o bin/ ./cmd/azmend

test:
	go test $(TESTFLAGS) -skip '^TestLong' ./...

long:
	go test $(TESTFLAGS) -run '^TestLong' ./...

race:
	go test -race -short $(TESTFLAGS) ./...

lint:
	go vet -tags e2e ./...
	golangci-lint run --build-tags e2e
	for module in providers/* tests/e2e tests/compat; do (cd $$module && go vet ./... && golangci-lint run) || exit; done

lint-page:
	cd tests/page && npm ci --ignore-scripts --no-audit --no-fund && npm run lint

# Each gets a process of its own, because a command's peak memory is reported as at least that of its parent.
bench:
	go test -run '^$$' -bench . -benchmem ./lifecycle
	for name in Corpus Change Scaling Replay 'Report$$' ReportPatch; do go test -run '^$$' -bench "$$name" -benchtime 1x -timeout 30m ./tests || exit; done
	$(MAKE) -C tests/e2e bench

e2e:
	$(MAKE) -C tests/e2e

compat:
	$(MAKE) -C tests/compat

typespec:
	npm ci --prefix tests/typespec --ignore-scripts --no-audit --no-fund
	AZMEND_TYPESPEC='$(CURDIR)/tests/typespec' go test -run TestPatchedTypeSpec ./tests

# Fails on what the recordings show against the catalog, and the baseline does not list.
replay: build
	bin/azmend replay "$$AZMEND_RECORDINGS/har" "$$AZMEND_RECORDINGS/more" --specs "$$AZMEND_SPECS" $(REPLAYFLAGS)

dist:
	go run ./tests/tools/dist -version '$(VERSION)'

# The table of what the catalog covers, in overrides/README.md.
coverage:
	UPDATE=1 go test -count 1 -run TestCoverageTable ./generator

schema:
	UPDATE=1 go test -count 1 -run TestSchemaIsFresh ./generator/internal/read/override

observed:
	UPDATE=1 AZMEND_NO_SKIP=1 go test -count 1 -run TestFileIsFresh ./generator/internal/read/observed

weights:
	UPDATE=1 AZMEND_NO_SKIP=1 go test -count 1 -v -run TestLongFloorOnUnseenNamespaces ./generator/internal/analyze/infer/fit
