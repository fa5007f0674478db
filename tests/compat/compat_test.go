// Package compat holds this checkout to the releases: to the programs, flags and JSON fields that their manuals show,
// and to the files that they wrote. Run it with make, which unpacks the releases from the history.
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

// eachRelease builds this checkout, and runs a test on each of the releases that $AZMEND_RELEASES holds.
func eachRelease(t *testing.T, test func(t *testing.T, release, current version)) {
	t.Helper()
	releases := needs.Env(t, "AZMEND_RELEASES")
	build := func(root, name string) version {
		v := version{root, filepath.Join(releases, name+".exe")}
		run(t, root, "go", "build", "-buildvcs=false", "-o", v.binary, "./cmd/azmend")
		return v
	}
	t.Setenv("AZMEND_CACHE", t.TempDir())
	current := build(checkout(t), "current")
	modules, _ := filepath.Glob(filepath.Join(releases, "*", "go.mod"))
	if modules == nil {
		t.Fatal(releases, "has no release")
	}
	for _, module := range modules {
		name := filepath.Base(filepath.Dir(module))
		t.Run(name, func(t *testing.T) { test(t, build(filepath.Dir(module), name), current) })
	}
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

// try is run for a program that may fail. It returns both of its outputs.
func try(dir, program string, args ...string) (output string, ok bool) {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	text, err := cmd.CombinedOutput()
	return string(text), err == nil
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
