package specs

import (
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/armid"
)

// A Purge is the operation that ends a soft-deleted resource for good.
type Purge struct {
	Method, Template string
	Pos              Pos
}

// Purge returns the operation that purges the resource after its delete, or nil. It looks
// in the resource's own file, and in those of its folder that are named for deleted resources.
func (r *Resource) Purge() *Purge {
	_, kind, _ := strings.Cut(strings.ToLower(r.Type), "/")
	if r.Delete == nil || strings.Contains(kind, "/") {
		return nil
	}
	names := slices.Concat(r.tree.purgeFilesIn(path.Dir(r.Pos.File)), []string{r.Pos.File})
	slices.Sort(names)
	for _, name := range names {
		doc, err := r.tree.document(name)
		if err != nil || doc.version != r.Version {
			continue
		}
		for _, item := range doc.paths {
			if method, deleted := item.purges(); strings.TrimSuffix(deleted, "s") == strings.TrimSuffix(kind, "s") {
				return &Purge{Method: method, Template: item.name, Pos: item.key}
			}
		}
	}
	return nil
}

// purgeFilesIn returns the files below a folder that are named for deleted resources. It lists each folder once.
func (t *Tree) purgeFilesIn(folder string) (names []string) {
	if known, ok := t.purgeFiles.Load(folder); ok {
		return known.([]string)
	}
	for _, f := range t.filesBelow(folder) {
		if strings.Contains(strings.ToLower(path.Base(f.Name)), "deleted") {
			names = append(names, f.Name)
		}
	}
	t.purgeFiles.Store(folder, names)
	return names
}

// purges reads DELETE .../deletedThings/{name} and POST .../deletedThings/{name}/purge.
// It returns the method and "things", or nothing for any other path item.
func (item *pathItem) purges() (method, kind string) {
	if !strings.Contains(item.outline, "/deleted") {
		return "", ""
	}
	outline, posted := strings.CutSuffix(item.outline, "/purge")
	segments := armid.Segments(outline)
	if len(segments) < 2 || !posted && !item.delete {
		return "", ""
	}
	if kind, ok := strings.CutPrefix(segments[len(segments)-2], "deleted"); ok {
		return map[bool]string{true: "POST", false: "DELETE"}[posted], kind
	}
	return "", ""
}
