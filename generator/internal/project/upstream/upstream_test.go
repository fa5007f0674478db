package upstream

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/azmend/azmend/tests/needs"
)

func run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	out, err := exec.Command(needs.Program(t, "git"), append([]string{"-C", dir, "-c",
		"user.name=test", "-c", "user.email=test@example.com"}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("git %q: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777),
		os.WriteFile(name, []byte(content), 0o666)); err != nil {
		t.Fatal(err)
	}
}

var taken = map[string]string{
	"specification/a/resource-manager/a.json": `{"x": {"$ref": "#/definitions/X"}, "y": {"$ref" :` + "\r\n" + `"..\/data-plane/first%20one.json#/definitions/Y"},
		"x-ms-examples": {"e": {"$ref": "./examples/e.json"}}, "gone": {"$ref": "../../../../out.json#/a"}, "h": {"$ref": "../.git/c.json#/a"}, "cut": {"$ref": "`,
	"specification/a/data-plane/first one.json": `{"$ref": "../../../shared/second.json#/definitions/Z"}`,
	"shared/second.json":                        `{"$ref": "../specification/a/resource-manager/a.json#/definitions/X"}`,
	"specification/common-types/empty.JSON":     "",
}

// repository returns a repository with two commits, and the first.
func repository(t *testing.T) (dir, first string) {
	t.Helper()
	t.Setenv("GIT_ALLOW_PROTOCOL", "file")
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	dir = t.TempDir()
	for name, content := range taken {
		write(t, filepath.Join(dir, name), content)
	}
	for _, name := range []string{"package.json", "specification/a/main.tsp",
		"specification/a/data-plane/other.json", "specification/a/resource-manager/examples/e.json"} {
		write(t, filepath.Join(dir, name), name)
	}
	run(t, dir, "init", "--quiet", "--initial-branch", "trunk")
	run(t, dir, "config", "uploadpack.allowFilter", "true")
	run(t, dir, "add", "--all")
	run(t, dir, "commit", "--quiet", "--message", "First")
	first = run(t, dir, "rev-parse", "HEAD")
	run(t, dir, "commit", "--quiet", "--allow-empty", "--message", "Second")
	return dir, first
}

func newCache(t *testing.T) Cache {
	return Cache{Dir: t.TempDir(), Progress: func(string, int, int) {}, Say: func(string, ...any) {}}
}

func requireTaken(t *testing.T, dir string) {
	t.Helper()
	found := 0
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && name != manifestFile {
			content, _ := os.ReadFile(filepath.Join(dir, name))
			if want, ok := taken[name]; !ok || string(content) != want {
				t.Errorf("%s has %q", name, content)
			}
			found++
		}
		return err
	})
	if err != nil || found != len(taken) {
		t.Errorf("%d files of %d: %v", found, len(taken), err)
	}
}

func TestCheckoutTakesWhatIsReadAndThenNeedsNoGit(t *testing.T) {
	for _, filter := range []string{"true", "false"} {
		t.Run("allowFilter "+filter, func(t *testing.T) {
			repo, commit := repository(t)
			run(t, repo, "config", "uploadpack.allowFilter", filter)
			// These are as in a hook of another repository, on a machine that converts line endings.
			for name, value := range map[string]string{"GIT_DIR": t.TempDir(), "GIT_OBJECT_DIRECTORY": "missing",
				"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "core.autocrlf", "GIT_CONFIG_VALUE_0": "true"} {
				t.Setenv(name, value)
			}
			cache := newCache(t)
			var stages []string
			cache.Progress = func(stage string, _, _ int) { stages = append(stages, stage) }
			dir, err := cache.Checkout(repo, commit)
			if err != nil {
				t.Fatal(err)
			}
			requireTaken(t, dir)
			if !slices.Contains(stages, "writing specs") || stages[0] == "writing specs" {
				t.Errorf("the stages were %q", stages)
			}
			t.Setenv("PATH", "")
			if again, err := cache.Checkout(repo, commit); again != dir || err != nil {
				t.Errorf("got %s, %v", again, err)
			}
			if _, err := cache.Checkout(repo, strings.Repeat("1", 40)); err == nil ||
				!strings.Contains(err.Error(), "git program is not on PATH") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestUnreadFilesAreNotDownloadedOverHTTP(t *testing.T) {
	repo, commit := repository(t)
	program, _ := exec.LookPath("git")
	server := httptest.NewServer(&cgi.Handler{
		Path: program, Args: []string{"http-backend"}, Env: []string{
			"GIT_PROJECT_ROOT=" + repo, "GIT_HTTP_EXPORT_ALL=1",
		},
	})
	defer server.Close()
	t.Setenv("GIT_ALLOW_PROTOCOL", "http")
	t.Setenv("no_proxy", "*")
	g := git{filepath.Join(t.TempDir(), "git"), func(string, int, int) {}}
	if err := fetch(g, server.URL+"/.git", commit, t.TempDir(), t.TempDir()); err != nil {
		t.Fatal(err)
	}
	kinds := run(t, g.dir, "cat-file", "--batch-all-objects", "--batch-check=%(objecttype)")
	if strings.Count(kinds, "blob") != len(taken) || strings.Count(kinds, "commit") != 1 {
		t.Errorf("git fetched:\n%s", kinds)
	}
}

func TestAFetchDownloadsOnlyWhatAnEarlierOneLacks(t *testing.T) {
	repo, first := repository(t)
	earlier, err := newCache(t).Checkout(repo, first)
	if err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(earlier, "shared/second.json"), "damaged")
	const changed = "specification/common-types/empty.JSON"
	write(t, filepath.Join(repo, changed), "{}")
	run(t, repo, "commit", "--quiet", "--all", "--message", "Third")
	g, dir := git{filepath.Join(t.TempDir(), "git"), func(string, int, int) {}}, t.TempDir()
	if err := fetch(g, repo, run(t, repo, "rev-parse", "HEAD"), dir, earlier); err != nil {
		t.Fatal(err)
	}
	kinds := run(t, g.dir, "cat-file", "--batch-all-objects", "--batch-check=%(objecttype)")
	if content, _ := os.ReadFile(filepath.Join(dir, changed)); string(content) != "{}" ||
		strings.Count(kinds, "blob") != 2 {
		t.Errorf("the changed file has %q, and git fetched:\n%s", content, kinds)
	}
	write(t, filepath.Join(dir, changed), "")
	requireTaken(t, dir)
}

func TestConcurrentCheckoutsFetchOnce(t *testing.T) {
	repo, commit := repository(t)
	cache := newCache(t)
	write(t, filepath.Join(cache.Dir, folder, scratchPrefix+"killed", "tree", "half.json"), "{")
	var fetches atomic.Int32
	cache.Say = func(format string, _ ...any) {
		if strings.HasPrefix(format, "Fetching") {
			fetches.Add(1)
		}
	}
	var group sync.WaitGroup
	for range 6 {
		group.Go(func() {
			if dir, err := cache.Checkout(repo, commit); err != nil {
				t.Error(err)
			} else {
				requireTaken(t, dir)
			}
		})
	}
	group.Wait()
	if left, _ := filepath.Glob(filepath.Join(cache.Dir, folder, scratchPrefix+"*")); fetches.Load() != 1 ||
		left != nil {
		t.Errorf("%d fetches left %q", fetches.Load(), left)
	}
}

func TestFailedFetchLeavesNothing(t *testing.T) {
	repo, commit := repository(t)
	lost := run(t, repo, "rev-parse", "HEAD:shared/second.json")
	if err := os.Remove(filepath.Join(repo, ".git", "objects", lost[:2], lost[2:])); err != nil {
		t.Fatal(err)
	}
	cache := newCache(t)
	_, err := cache.Checkout(repo, commit)
	if left, _ := os.ReadDir(filepath.Join(cache.Dir, folder)); err == nil || len(left) != 1 ||
		left[0].Name() != "lock" {
		t.Errorf("got %v, and the cache has %v", err, left)
	}
}

func TestResolve(t *testing.T) {
	repo, first := repository(t)
	second := run(t, repo, "rev-parse", "HEAD")
	run(t, repo, "tag", "--annotate", "--message", "One", "v1", first)
	run(t, repo, "branch", "v1", second)
	run(t, repo, "branch", "old/trunk", first)
	for ref, want := range map[string]string{
		"HEAD": second, "trunk": second, "v1": first, "refs/heads/v1": second, "refs/tags/v1": first,
		strings.ToUpper(first): first,
		"trnk":                 `no branch or tag "trnk"`, first[:12]: "needs all its 40 digits",
		"--upload-pack=x": "is not a branch", "a:b": "is not a branch", "v*": "is not a branch",
	} {
		if got, err := Resolve(repo, ref); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %s, %v; want %s", ref, got, err, want)
		}
	}
	if _, err := Resolve(filepath.Join(repo, "missing"), "HEAD"); !errors.Is(err, ErrUnreachable) {
		t.Errorf("got %v", err)
	}
}

func TestCheckRepository(t *testing.T) {
	for repository, ok := range map[string]bool{
		"https://example.com/a.git": true, "git@example.com:a/b": true, "ssh://[::1]/a": true,
		"../a": true, `C:\a`: true, "./-a": true,
		"": false, "--upload-pack=x": false, "ext::x": false, "fd::3": false, "a\nb": false,
	} {
		if err := CheckRepository(repository); (err == nil) != ok {
			t.Errorf("%q: %v", repository, err)
		}
	}
	if got := Redact("https://me:token@example.com/a"); got != "https://example.com/a" {
		t.Error(got)
	}
}

func TestPruneSparesWhatIsInUse(t *testing.T) {
	for step, want := range map[time.Duration]int{time.Hour: 8, 10 * time.Hour: keptCommits} {
		home, now := t.TempDir(), time.Now()
		for i := range 8 {
			dir := filepath.Join(home, fmt.Sprintf("%040d", i))
			write(t, filepath.Join(dir, "a.json"), "")
			if err := os.Chtimes(dir, now, now.Add(-time.Duration(i)*step)); err != nil {
				t.Fatal(err)
			}
		}
		prune(home, now)
		if left, _ := os.ReadDir(home); len(left) != want || left[want-1].Name() != fmt.Sprintf("%040d", want-1) {
			t.Errorf("one use every %v leaves %v", step, left)
		}
	}
}

func TestDamagedCheckoutIsFetchedAgain(t *testing.T) {
	const name = "specification/a/resource-manager/a.json"
	repo, commit := repository(t)
	cache := newCache(t)
	dir, err := cache.Checkout(repo, commit)
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(dir, name)
	for want, damage := range map[string]func() error{
		name + " is missing":            func() error { return os.Remove(file) },
		"shared/second.json is missing": func() error { return os.RemoveAll(filepath.Join(dir, "shared")) },
		name + " has changed": func() error {
			return os.WriteFile(file, []byte(strings.ToUpper(taken[name])), 0o666)
		},
		"a.json has changed": func() error {
			return errors.Join(os.Truncate(file, 0), os.Chtimes(file, time.Time{}, time.Unix(1, 0)))
		},
		"copy.json is not from the commit": func() error { return os.WriteFile(file+" copy.json", nil, 0o666) },
		"list of files cannot be read":     func() error { return os.Truncate(filepath.Join(dir, manifestFile), 10) },
	} {
		if err := damage(); err != nil {
			t.Fatal(err)
		}
		var said string
		cache.Say = func(format string, args ...any) { said += fmt.Sprintf(format, args...) }
		if _, err := cache.Checkout(filepath.Join(repo, "missing"), commit); err == nil {
			t.Errorf("%s: the checkout was used though it could not be mended", want)
		}
		if again, err := cache.Checkout(repo, commit); again != dir || err != nil || !strings.Contains(said, want) {
			t.Errorf("%s: got %s, %v after %q", want, again, err, said)
		}
		requireTaken(t, dir)
	}

	// Neither new times nor a file browser's own files are damage.
	write(t, filepath.Join(dir, "specification", "._a.json"), "")
	write(t, file, taken[name])
	if _, err := cache.Checkout(filepath.Join(repo, "missing"), commit); err != nil {
		t.Error(err)
	}
}

func TestCheckoutWhateverTheObjectFormat(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for git is a shell script")
	}
	for upstream, preferred := range map[string]string{"sha1": "sha256", "sha256": "sha1"} {
		t.Run(upstream, func(t *testing.T) {
			t.Setenv("GIT_DEFAULT_HASH", upstream)
			repo, _ := repository(t)
			// Only git 2.47 and later know init.defaultObjectFormat, so a script gives any git that default.
			program, _ := exec.LookPath("git")
			tools := t.TempDir()
			if err := os.WriteFile(filepath.Join(tools, "git"), fmt.Appendf(nil,
				"#!/bin/sh\nGIT_DEFAULT_HASH=%s exec '%s' \"$@\"\n", preferred, program), 0o777); err != nil {
				t.Fatal(err)
			}
			t.Setenv("PATH", tools+string(os.PathListSeparator)+os.Getenv("PATH"))
			t.Chdir(t.TempDir())
			run(t, ".", "init", "--quiet")
			commit, err := Resolve(repo, "trunk")
			if err != nil {
				t.Fatal(err)
			}
			dir, err := newCache(t).Checkout(repo, commit)
			if err != nil {
				t.Fatal(err)
			}
			requireTaken(t, dir)
		})
	}
}
