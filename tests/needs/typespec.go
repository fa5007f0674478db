package needs

import (
	"os"
	"path/filepath"
	"testing"
)

// TypeSpec returns the node_modules in the folder that $AZMEND_TYPESPEC names, where npm has installed
// the packages of tests/typespec. It also needs node on PATH.
func TypeSpec(t testing.TB) string {
	t.Helper()
	Program(t, "node")
	modules, err := filepath.Abs(filepath.Join(Env(t, "AZMEND_TYPESPEC"), "node_modules"))
	if err == nil {
		_, err = os.Stat(filepath.Join(modules, "@typespec", "compiler"))
	}
	if err != nil {
		Lacking(t, "run npm ci in $AZMEND_TYPESPEC")
	}
	return modules
}
