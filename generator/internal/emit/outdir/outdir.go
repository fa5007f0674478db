// Package outdir writes files, none of them by halves. It brings a folder in line with generated files,
// and touches nothing else in it.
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
)

// lockFile is in a folder only while a run writes there, or after one was killed.
const lockFile = "lock" + tempSuffix

// An Owner tells generated files from other people's. Both the name and the first line must be azmend's.
type Owner struct {
	// Root lists the names of generated files in the folder itself, and Sub those in its subfolders.
	// They are patterns, as path.Match takes them.
	Root, Sub []string
	// Header returns the text that the generated file at a path opens with. If it is nil, any text will do.
	Header func(name string) string
}

func (o Owner) wrote(name string, content []byte) bool {
	return o.Header == nil || bytes.HasPrefix(bytes.TrimPrefix(content, []byte("\uFEFF")), []byte(o.Header(name)))
}

// A Folder is a folder, which need not exist, with the files that it should have. Their paths have forward slashes.
type Folder struct {
	Dir   string
	Files map[string][]byte
	Owner Owner
	// Changed lists the files to write, and then those to remove. Compare and Write set it.
	Changed []string

	// leftovers are the temporary files of another run. Once the folder is locked, that run is known to be dead.
	leftovers []string
}

func (f *Folder) path(name string) string { return filepath.Join(f.Dir, filepath.FromSlash(name)) }

// Compare finds what it takes to bring some folders up to date. It is an error when a file that azmend
// did not write stands in the way. Line endings that a checkout converted are no difference.
func Compare(folders ...*Folder) error {
	var errs []error
	for _, f := range folders {
		f.Changed, f.leftovers = []string{}, nil
		for _, name := range slices.Sorted(maps.Keys(f.Files)) {
			errs = append(errs, f.compare(name))
		}
		errs = append(errs, f.findStale(".", f.Owner.Root))
	}
	return errors.Join(errs...)
}

func (f *Folder) compare(name string) error {
	have, err := os.ReadFile(f.path(name))
	switch want := f.Files[name]; {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case bytes.Equal(have, want) || bytes.Equal(bytes.ReplaceAll(have, []byte("\r\n"), []byte("\n")), want):
		return nil
	case len(have) > 0 && !f.Owner.wrote(name, have):
		return fmt.Errorf(
			"%s was not written by azmend, so it is not overwritten; move it, or pick another output folder",
			f.path(name))
	}
	f.Changed = append(f.Changed, name)
	return nil
}

func (f *Folder) findStale(folder string, patterns []string) error {
	entries, err := os.ReadDir(f.path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		base, temporary := strings.CutSuffix(entry.Name(), tempSuffix)
		ours := slices.ContainsFunc(patterns, func(pattern string) bool {
			ok, _ := path.Match(pattern, base)
			return ok
		})
		switch {
		case entry.IsDir() && folder == "." && f.Owner.Sub != nil:
			err = errors.Join(err, f.findStale(name, f.Owner.Sub))
		case !entry.Type().IsRegular():
		case temporary && (ours || name == lockFile || f.Files[path.Join(folder, base)] != nil):
			f.leftovers = append(f.leftovers, name)
		case ours && f.Files[name] == nil:
			content, readErr := os.ReadFile(f.path(name))
			if f.Owner.wrote(name, content) {
				f.Changed = append(f.Changed, name)
			} else if !errors.Is(readErr, fs.ErrNotExist) {
				err = errors.Join(err, readErr)
			}
		}
	}
	return err
}

// Write brings some folders up to date, in their order, with the guarantees of Replace.
// Runs take turns, so the folders end as the output of one of them.
func Write(folders ...*Folder) error {
	hasWork := func(f *Folder) bool { return len(f.Changed)+len(f.leftovers) > 0 }
	if err := Compare(folders...); err != nil || !slices.ContainsFunc(folders, hasWork) {
		return err
	}
	var locked []fs.FileInfo
	for _, f := range folders {
		_ = os.MkdirAll(f.Dir, 0o777) // If it fails, so does the lock.
		dir, _ := os.Stat(f.Dir)
		if slices.ContainsFunc(locked, func(other fs.FileInfo) bool { return os.SameFile(dir, other) }) {
			continue
		}
		unlock, err := lock(f.path(lockFile))
		if err != nil {
			return fmt.Errorf("nothing was changed: %w", err)
		}
		defer unlock()
		locked = append(locked, dir)
	}
	// Another run may have had its turn in the meantime.
	if err := Compare(folders...); err != nil {
		return err
	}
	var files []File
	for _, f := range folders {
		for _, name := range f.leftovers {
			if name != lockFile {
				_ = remove(f.path(name)) // The next run finds it again.
			}
		}
		for _, name := range f.Changed {
			content, wanted := f.Files[name]
			files = append(files, File{f.path(name), content, !wanted})
		}
	}
	return Replace(files...)
}
