//go:build unix

package tests

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// requireWorks runs the main job with an installed program, far from this checkout.
func requireWorks(t *testing.T, program, version string) {
	t.Helper()
	dir := t.TempDir()
	if got := succeed(t, dir, program, "--version"); got != "azmend version "+version+"\n" {
		t.Errorf("--version says %q", got)
	}
	succeed(t, dir, program, "generate", "--package", "example.com/out")
	if facts := readFile(t, filepath.Join(dir, "out", "microsoftcontainerinstance", "facts.go")); !strings.Contains(facts, `"properties.osType", Kind: md.FactForceNew`) {
		t.Errorf("the catalog was not applied:\n%s", facts)
	}
}

func TestLongReleaseArchives(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles for two systems")
	}
	dist := t.TempDir()
	succeed(t, moduleRoot, "go", "run", "./tests/tools/dist", "-version", "v9.9.9", "-out", dist,
		"-targets", runtime.GOOS+"/"+runtime.GOARCH+" windows/amd64")
	const windows = "azmend_v9.9.9_windows_amd64.zip"
	content := readFile(t, filepath.Join(dist, windows))
	archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	if err == nil {
		_, err = fs.Stat(archive, "azmend.exe")
	}
	if sum := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(content)), windows); err != nil || !strings.Contains(readFile(t, filepath.Join(dist, "SHA256SUMS")), sum) {
		t.Errorf("%s is incomplete or has no checksum: %v", windows, err)
	}
	succeed(t, dist, "tar", "xzf", "azmend_v9.9.9_"+runtime.GOOS+"_"+runtime.GOARCH+".tar.gz")
	requireWorks(t, filepath.Join(dist, "azmend"), "v9.9.9")
}

// publish commits this checkout to a new repository, and returns its URL.
func publish(t *testing.T) string {
	t.Helper()
	repo := filepath.Join(t.TempDir(), "azmend.git")
	succeed(t, moduleRoot, "git", "init", "--quiet", "--bare", repo)
	for _, args := range [][]string{{"add", "--all"}, {"commit", "--quiet", "--message", "Publish"}} {
		succeed(t, moduleRoot, "git", append([]string{"--git-dir", repo, "--work-tree", "."}, args...)...)
	}
	return "file://" + repo
}

// releaseLocally publishes this checkout as v0.9.9 in a git repository in a folder. For the rest of the test,
// Go takes azmend from there and its dependencies from the module cache.
func releaseLocally(t *testing.T, work string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it compiles every dependency again")
	}
	// A build leaves out of the module cache what only other systems import, and go get wants that too.
	if t.Setenv("GOPROXY", "off"); execute(t, moduleRoot, "go", "mod", "download").status != 0 {
		needs.Lacking(t, "run go mod download")
	}
	setenv(t, gitEnv)
	url := publish(t)
	succeed(t, work, "git", "--git-dir", strings.TrimPrefix(url, "file://"), "tag", "v0.9.9")
	setenv(t, map[string]string{
		"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "url." + url + ".insteadOf", "GIT_CONFIG_VALUE_0": "https://github.com/azmend/azmend",
		"GOPROXY":   "file://" + filepath.Join(strings.TrimSpace(succeed(t, work, "go", "env", "GOMODCACHE")), "cache", "download"),
		"GONOPROXY": "github.com/azmend/azmend", "GOSUMDB": "off", "CGO_ENABLED": "0", "GOMODCACHE": filepath.Join(work, "modules"),
		"GOFLAGS": "-modcacherw -trimpath " + os.Getenv("GOFLAGS"),
	})
}

func TestLongGoInstallFromGit(t *testing.T) {
	work := t.TempDir()
	releaseLocally(t, work)
	t.Setenv("GOBIN", work)
	succeed(t, work, "go", "install", "github.com/azmend/azmend/cmd/azmend@v0.9.9")
	requireWorks(t, filepath.Join(work, "azmend"), "v0.9.9")
}
