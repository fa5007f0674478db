module github.com/azmend/azmend/tests/compat

go 1.26.0

replace github.com/azmend/azmend => ../..

require (
	github.com/azmend/azmend v0.0.0-00010101000000-000000000000
	github.com/google/go-cmp v0.7.0
)
