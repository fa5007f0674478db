package specs

import (
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/azmend/azmend/generator/internal/read/cache"
)

// list returns the JSON files that can be resource-manager specs, sorted by name.
func (t *Tree) list() ([]file, error) {
	entries, err := fs.ReadDir(t.confined, t.start)
	if err != nil {
		return nil, fmt.Errorf("cannot open the specs: %w", err)
	}
	found := make([][]file, len(entries))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, entry := range entries {
		visit := func(name string, d fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case d.IsDir() && ignoredFolder(d.Name()):
				return fs.SkipDir
			case d.IsDir() || !strings.EqualFold(path.Ext(name), ".json"):
				return nil
			}
			info, err := d.Info()
			if err == nil {
				found[i] = append(found[i], file{Name: name, Stamp: cache.StampOf(info), link: !d.Type().IsRegular()})
			}
			return err
		}
		group.Go(func() error {
			name := path.Join(t.start, entry.Name())
			if entry.IsDir() {
				return fs.WalkDir(t.plain, name, visit)
			}
			return visit(name, entry, nil)
		})
	}
	err = group.Wait()
	files := slices.Concat(found...)
	slices.SortFunc(files, func(a, b file) int { return strings.Compare(a.Name, b.Name) })
	return files, err
}

func ignoredFolder(name string) bool {
	return name[0] == '.' || name == "node_modules" || strings.EqualFold(name, "examples") || name == "data-plane"
}
