// Package outdir brings a folder in line with generated files, and touches nothing else in it.
package outdir

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/project/filelock"
)

// tempSuffix marks a file that is still being written. Go's tools ignore it.
const tempSuffix = ".azmend-tmp"

// lockFile is in the folder only while a run writes there, or after one was killed.
const lockFile = "lock" + tempSuffix

// An Owner tells generated files from other people's. Both the name and the first line must be azmend's.
type Owner struct {
	// Root lists the names of generated files in the folder itself, and Sub those in its subfolders.
	// They are patterns, as path.Match takes them.
	Root, Sub []string
	// Header returns the text that the generated file at a path opens with.
	Header func(name string) string
}

// A Change lists what it takes to bring a folder up to date. Paths have forward slashes and are sorted.
type Change struct {
	Write, Remove []string

	dir   string
	files map[string][]byte
	owner Owner
	// leftovers are the temporary files of another run. Once the folder is locked, that run is known to be dead.
	leftovers []string
}

// Compare reads a folder, which need not exist. It is an error when a file that azmend
// did not write stands in the way. Line endings that a checkout converted are no difference.
func Compare(dir string, files map[string][]byte, owner Owner) (*Change, error) {
	c := &Change{dir: dir, files: files, owner: owner}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(files)) {
		have, err := os.ReadFile(c.path(name))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			c.Write = append(c.Write, name)
		case err != nil:
			errs = append(errs, err)
		case bytes.Equal(have, files[name]) || bytes.Equal(bytes.ReplaceAll(have, []byte("\r\n"), []byte("\n")), files[name]):
		case len(have) > 0 && !owner.wrote(name, have):
			errs = append(errs, fmt.Errorf("%s was not written by azmend, so it is not overwritten; move it, or pick another output folder", c.path(name)))
		default:
			c.Write = append(c.Write, name)
		}
	}
	errs = append(errs, c.findStale(".", owner.Root, owner))
	slices.Sort(c.Remove)
	return c, errors.Join(errs...)
}

func (c *Change) path(name string) string {
	return filepath.Join(c.dir, filepath.FromSlash(name))
}

func (o Owner) wrote(name string, content []byte) bool {
	return bytes.HasPrefix(bytes.TrimPrefix(content, []byte("\uFEFF")), []byte(o.Header(name)))
}

func matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		ok, _ := path.Match(pattern, name)
		return ok
	})
}

func (c *Change) findStale(folder string, names []string, owner Owner) error {
	entries, err := os.ReadDir(c.path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		switch {
		case entry.IsDir() && folder == ".":
			err = errors.Join(err, c.findStale(name, owner.Sub, owner))
		case !entry.Type().IsRegular():
		case strings.HasSuffix(name, tempSuffix):
			// A subfolder may be another output, whose run is alive.
			if name == lockFile || matches(names, strings.TrimSuffix(entry.Name(), tempSuffix)) {
				c.leftovers = append(c.leftovers, name)
			}
		case c.files[name] == nil && matches(names, entry.Name()):
			content, readErr := os.ReadFile(c.path(name))
			if owner.wrote(name, content) {
				c.Remove = append(c.Remove, name)
			} else if !errors.Is(readErr, fs.ErrNotExist) {
				err = errors.Join(err, readErr)
			}
		}
	}
	return err
}

// Apply brings the folder up to date. Runs on one folder take turns, so it ends as the output of one of them.
func (c *Change) Apply() error {
	if len(c.Write)+len(c.Remove)+len(c.leftovers) == 0 {
		return nil
	}
	if err := os.MkdirAll(c.dir, 0o777); err != nil {
		return fmt.Errorf("nothing was changed: %w", err)
	}
	unlock, err := filelock.Lock(c.path(lockFile))
	if err != nil {
		return fmt.Errorf("nothing was changed: %w", err)
	}
	defer unlock()
	// Another run may have had its turn since the folder was compared.
	now, err := Compare(c.dir, c.files, c.owner)
	if err != nil {
		return err
	}
	return now.write()
}

// write puts every file beside its place before it renames any, so a full disk changes nothing,
// and a kill leaves each file either old or new. The caller holds the lock.
func (c *Change) write() error {
	c.discard(slices.DeleteFunc(c.leftovers, func(name string) bool { return name == lockFile }))
	staged := make([]string, 0, len(c.Write))
	for _, name := range c.Write {
		temp := name + tempSuffix
		staged = append(staged, temp)
		err := os.MkdirAll(filepath.Dir(c.path(temp)), 0o777)
		if err == nil {
			err = os.WriteFile(c.path(temp), c.files[name], 0o666)
		}
		if err != nil {
			c.discard(staged)
			return fmt.Errorf("nothing was changed: %w", err)
		}
	}
	for i, name := range c.Write {
		if err := os.Rename(c.path(staged[i]), c.path(name)); err != nil {
			c.discard(staged[i:])
			return err
		}
	}
	for _, name := range c.Remove {
		if err := c.remove(name); err != nil {
			return err
		}
	}
	return nil
}

// discard removes temporary files. Any that remain are found again by the next run.
func (c *Change) discard(names []string) {
	for _, name := range names {
		_ = c.remove(name)
	}
}

// remove also removes the file's subfolder if that leaves it empty.
func (c *Change) remove(name string) error {
	err := os.Remove(c.path(name))
	if folder := path.Dir(name); folder != "." {
		if info, statErr := os.Lstat(c.path(folder)); statErr == nil && info.IsDir() {
			_ = os.Remove(c.path(folder))
		}
	}
	return err
}
