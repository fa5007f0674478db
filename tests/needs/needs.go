// Package needs skips the tests that lack outside data or a program. With $AZMEND_NO_SKIP set, it fails them.
package needs

import (
	"os"
	"os/exec"
	"testing"
)

// Corpus returns the checkout of azure-rest-api-specs that $AZMEND_SPECS names.
func Corpus(t testing.TB) string {
	t.Helper()
	return Env(t, "AZMEND_SPECS")
}

// NewerSpecs returns the folder that $AZMEND_NEWER_SPECS names, which holds specs that are newer than the corpus.
func NewerSpecs(t testing.TB) string {
	t.Helper()
	return Env(t, "AZMEND_NEWER_SPECS")
}

// Recordings returns the folder that $AZMEND_RECORDINGS names, which holds har/ and native/.
func Recordings(t testing.TB) string {
	t.Helper()
	return Env(t, "AZMEND_RECORDINGS")
}

// Env returns the value of an environment variable.
func Env(t testing.TB, name string) string {
	t.Helper()
	value := os.Getenv(name)
	if value == "" {
		Lacking(t, "set "+name)
	}
	return value
}

// Program returns the first of some programs that is on PATH.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			return name
		}
	}
	Lacking(t, "install "+names[0])
	return ""
}

// Lacking ends a test, and says what to do so that it runs.
func Lacking(t testing.TB, remedy string) {
	t.Helper()
	if os.Getenv("AZMEND_NO_SKIP") != "" {
		t.Fatal(remedy, "to run this test")
	}
	t.Skip(remedy, "to run this test")
}
