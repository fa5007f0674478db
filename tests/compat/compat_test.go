// Package compat holds this checkout to a release: its API, the files that it wrote and the code that it generated.
// Run it with make, which unpacks the release from the history.
package compat

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// A version is the source of azmend at some commit, with its command.
type version struct{ root, binary string }

// versions builds the release that $AZMEND_RELEASE holds, and this checkout.
func versions(t *testing.T) (release, current version) {
	t.Helper()
	build := func(root string) version {
		v := version{root, filepath.Join(t.TempDir(), "azmend.exe")}
		run(t, root, "go", "build", "-buildvcs=false", "-o", v.binary, "./cmd/azmend")
		return v
	}
	t.Setenv("AZMEND_CACHE", t.TempDir())
	return build(needs.Env(t, "AZMEND_RELEASE")), build(checkout(t))
}

func checkout(t *testing.T) string {
	t.Helper()
	root, err := filepath.Abs(filepath.Join("..", ".."))
	check(t, err)
	return root
}

// run runs a program in a folder, and returns its standard output. The program must exit 0.
func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %.200q: %v\n%.3000s%s", program, args, err, stdout, &stderr)
	}
	return string(stdout)
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(content)
}

func write(t *testing.T, name, content string) {
	t.Helper()
	check(t, errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666)))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
