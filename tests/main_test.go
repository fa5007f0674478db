// Package tests runs the azmend command as users do: on scripts, on the sample, and on a real checkout.
package tests

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// binary is the command under test, and moduleRoot the root of this repository.
var binary, moduleRoot string

func TestMain(m *testing.M) {
	status, err := buildAndRun(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

func buildAndRun(m *testing.M) (int, error) {
	dir, err := os.MkdirTemp("", "azmend-tests")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	if moduleRoot, err = filepath.Abs(".."); err != nil {
		return 0, err
	}
	if binary = filepath.Join(dir, "bin", "azmend"); runtime.GOOS == "windows" {
		binary += ".exe"
	}
	// Under the race detector the command is built with it too, or it would see little.
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	if out, err := exec.Command("go", "build", fmt.Sprint("-race=", race), "-o", binary, "../cmd/azmend").CombinedOutput(); err != nil {
		return 0, fmt.Errorf("building azmend: %w\n%s", err, out)
	}
	// The tests share a cache of their own, so they neither read nor fill the user's.
	if err := errors.Join(os.Setenv("AZMEND_CACHE", filepath.Join(dir, "cache")), os.Setenv("GORACE", "atexit_sleep_ms=0")); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

// specFiles returns the JSON files of a checkout that are not examples.
func specFiles(t testing.TB, root string) (files []string) {
	t.Helper()
	err := filepath.WalkDir(filepath.Join(root, "specification"), func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() && (d.Name() == "examples" || d.Name() == "data-plane") {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, ".json") {
			files = append(files, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

type result struct {
	stdout, stderr string
	status         int
}

// execute runs a program in a folder. Only a failure to start it fails the test.
func execute(t testing.TB, dir, program string, args ...string) result {
	t.Helper()
	if program == "git" {
		needs.Program(t, program)
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// succeed is execute for a program that must exit 0. It returns the standard output.
func succeed(t testing.TB, dir, program string, args ...string) string {
	t.Helper()
	r := execute(t, dir, program, args...)
	if r.status != 0 {
		t.Fatalf("%s %q: exit %d\n%s%s", filepath.Base(program), args, r.status, r.stdout, r.stderr)
	}
	return r.stdout
}

// ask runs azmend with --format json in an empty folder, and decodes its answer.
func ask[T any](t testing.TB, args ...string) T {
	t.Helper()
	return decode[T](t, succeed(t, t.TempDir(), binary, append(args, "--format", "json")...))
}

func decode[T any](t testing.TB, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%.2000s", err, text)
	}
	return value
}

func writeFile(t testing.TB, name, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
