package compat

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

const userOverrides = `format: 1
overrides:
  - resource: Microsoft.ContainerInstance/containerGroups
    reason: The OS type is fixed.
    forceNew: [properties.osType]
`

// releasedProject has the release set up a provider on a local upstream, which then gains an API version that the
// lock keeps out. It returns the provider's folder.
func releasedProject(t *testing.T, release version) string {
	t.Helper()
	needs.Program(t, "git")
	for name, value := range map[string]string{"GIT_ALLOW_PROTOCOL": "file", "GIT_CONFIG_GLOBAL": os.DevNull,
		"GIT_CONFIG_NOSYSTEM": "1"} {
		t.Setenv(name, value)
	}
	upstream, dir := t.TempDir(), t.TempDir()
	commit := func(paths ...string) {
		run(t, upstream, "git", append([]string{"add", "--"}, paths...)...)
		run(t, upstream, "git", "-c", "user.name=test", "-c", "user.email=test@example.com",
			"commit", "--message", "Add specs")
	}
	check(t, os.CopyFS(filepath.Join(upstream, "specification"),
		os.DirFS(filepath.Join(release.root, "specs", "specification"))))
	run(t, upstream, "git", "init", "--initial-branch", "main")
	commit(".", ":!*/Microsoft.ContainerInstance/stable/2023-05-01/*")

	write(t, filepath.Join(dir, "go.mod"), "module example.com/provider\n\ngo 1.26.0\n")
	write(t, filepath.Join(dir, "mine.yaml"), userOverrides)
	run(t, dir, release.binary, "init", "--repository", upstream, "--select", "Microsoft.Container*",
		"--select", "Microsoft.DBfor*",
		"--out", "internal/azure", "--overrides", "mine.yaml", "--no-catalog")
	commit(".")
	run(t, dir, release.binary, "sync", "--ref", "main")
	run(t, dir, release.binary, "report", "--write-baseline", "baseline.json")
	return dir
}

func TestStoredFilesStillOpen(t *testing.T) { eachRelease(t, storedFilesStillOpen) }

func storedFilesStillOpen(t *testing.T, release, current version) {
	dir := releasedProject(t, release)

	t.Run("config and lock", func(t *testing.T) {
		want := run(t, dir, release.binary, "list")
		resources := regexp.MustCompile(`(?m)^\S+@\S+`)
		got := run(t, dir, current.binary, "list")
		if !slices.Equal(resources.FindAllString(got, -1), resources.FindAllString(want, -1)) ||
			!strings.Contains(got, "2021-03-01") {
			t.Errorf("the release lists\n%s\nand this checkout\n%s", want, got)
		}
	})
	t.Run("overrides", func(t *testing.T) {
		got := run(t, dir, current.binary, "explain", "Microsoft.ContainerInstance/containerGroups",
			"properties.osType")
		if !strings.Contains(got, "properties.osType: replace") || !strings.Contains(got, "mine.yaml:5") {
			t.Errorf("the override has no effect:\n%s", got)
		}
	})
	t.Run("baseline", func(t *testing.T) {
		fingerprints := func(v version, args ...string) (all []string) {
			var report struct {
				Findings []struct{ Fingerprint string }
			}
			check(t, json.Unmarshal([]byte(run(t, dir, v.binary,
				append([]string{"report", "--format", "json"}, args...)...)), &report))
			for _, f := range report.Findings {
				all = append(all, f.Fingerprint)
			}
			return all
		}
		listed := fingerprints(release)
		isListed := func(fingerprint string) bool { return slices.Contains(listed, fingerprint) }
		if !slices.ContainsFunc(fingerprints(current), isListed) {
			t.Error("no finding has the fingerprint that the release gave it")
		}
		if slices.ContainsFunc(fingerprints(current, "--baseline", "baseline.json"), isListed) {
			t.Error("the baseline does not hide a finding that it lists")
		}
	})
	if _, hasExport := try(dir, release.binary, "export", "--out", "before"); hasExport {
		t.Run("export", func(t *testing.T) {
			run(t, dir, current.binary, "export", "--out", "after")
			run(t, dir, current.binary, "diff", "--from", "before", "--to", "after", "--fail-on", "breaking")
			run(t, dir, current.binary, "export", "--out", "before")
			run(t, dir, current.binary, "export", "--out", "before", "--check")
		})
	}
	t.Run("sync", func(t *testing.T) {
		want := read(t, dir, "azmend.lock")
		said, ok := try(dir, current.binary, "sync", "--fail-on", "destructive")
		if !ok || !strings.Contains(said, "an older azmend generated this code") {
			t.Errorf("over the release's code, sync says:\n%s", said)
		}
		if got := read(t, dir, "azmend.lock"); got != want {
			t.Errorf("the lock was\n%s\nand is now\n%s", want, got)
		}
		run(t, dir, current.binary, "generate", "--check")
	})
}
