package upstream

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// folder has a number that must change whenever a fetch takes other files than before.
const folder = "specs-1"

// scratchPrefix opens the name of a folder that is being filled or removed.
const scratchPrefix = "scratch-"

// A Cache keeps fetched commits.
type Cache struct {
	// Dir is azmend's cache folder.
	Dir string
	// Progress is told how far each stage of a fetch is, and Say what is about to take time.
	Progress func(stage string, done, total int)
	Say      func(format string, args ...any)
}

// Checkout returns the folder that holds the specs of a commit. It runs git only if the cache lacks them,
// or if they are no longer as they were fetched.
// Any number of processes may call it at once, and one that is killed spoils nothing.
func (c Cache) Checkout(repository, commit string) (string, error) {
	if c.Dir == "" {
		return "", errors.New("there is no cache folder to fetch the specs into; set AZMEND_CACHE")
	}
	if !IsCommit(commit) {
		return "", fmt.Errorf("%q is not a full commit id", commit)
	}
	home := filepath.Join(c.Dir, folder)
	dir := filepath.Join(home, commit)
	if use(dir) == nil {
		return dir, nil
	}
	if err := errors.Join(CheckRepository(repository), os.MkdirAll(home, 0o777)); err != nil {
		return "", err
	}
	// The system releases this lock when its holder dies.
	lock := flock.New(filepath.Join(home, "lock"))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		c.Say("Waiting for another azmend to finish its fetch.")
		err = lock.Lock()
	}
	if err != nil {
		return "", err
	}
	defer lock.Close()
	damage := use(dir)
	if damage == nil {
		return dir, nil
	}
	if _, err := os.Lstat(dir); err == nil {
		c.Say("The cached copy of %.12s is damaged: %v.", commit, damage)
	}
	earlier := prune(home, time.Now())

	c.Say("Fetching %.12s from %s.", commit, Redact(repository))
	// The name is new each time, because the git of a killed run may still be writing.
	scratch, err := os.MkdirTemp(home, scratchPrefix)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	tree := filepath.Join(scratch, "tree")
	if err := fetch(git{filepath.Join(scratch, "git"), c.Progress}, repository, commit, tree, earlier); err != nil {
		return "", fmt.Errorf("cannot fetch %.12s from %s: %w", commit, Redact(repository), err)
	}
	if err := os.Rename(dir, filepath.Join(scratch, "damaged")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	return dir, os.Rename(tree, dir)
}

// use records that a commit is still wanted, and returns nil if the cache has it whole.
func use(dir string) error {
	_ = os.Chtimes(dir, time.Time{}, time.Now()) // A read-only cache is still usable.
	return verify(dir)
}

// The commits that pruning keeps: the last few that were used, and any that a run may still be reading.
const (
	keptCommits = 5
	keptFor     = 24 * time.Hour
)

// prune removes what killed runs left, and old commits. The caller holds the lock.
// It only saves space, so whatever it cannot remove is left for the next time.
// It returns the folder of the commit that was used last or, if there is none, home.
func prune(home string, now time.Time) string {
	entries, _ := os.ReadDir(home)
	var commits []fs.FileInfo
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), scratchPrefix) {
			_ = os.RemoveAll(filepath.Join(home, entry.Name()))
		} else if info, err := entry.Info(); err == nil && IsCommit(entry.Name()) {
			commits = append(commits, info)
		}
	}
	slices.SortFunc(commits, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range commits[min(len(commits), keptCommits):] {
		// A folder that is half removed must not pass for a whole one.
		trash := filepath.Join(home, scratchPrefix+info.Name())
		if now.Sub(info.ModTime()) > keptFor && os.Rename(filepath.Join(home, info.Name()), trash) == nil {
			_ = os.RemoveAll(trash)
		}
	}
	if len(commits) == 0 {
		return home
	}
	return filepath.Join(home, commits[0].Name())
}
