package lifecycle_test

import (
	"os"
	"strings"
	"testing"
)

// The package's example compiles and runs the function that the manual shows first.
func TestTheManualsFirstExampleIsThePackages(t *testing.T) {
	_, rest, _ := strings.Cut(string(must(os.ReadFile("../docs/providers.md"))), "```go\n")
	shown, _, _ := strings.Cut(rest, "```")
	if !strings.Contains(shown, "func apply") || !strings.Contains(string(must(os.ReadFile("example_test.go"))), shown) {
		t.Errorf("example_test.go lacks this:\n%s", shown)
	}
}
