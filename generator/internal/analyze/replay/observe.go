package replay

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/recording"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/apiversion"
)

// Observe returns the paths that were seen to change in place as asked, sorted by type and path.
// It reads nothing of the subjects but their specs.
func (f *Files) Observe(subjects *Subjects) ([]observed.Change, error) {
	type key struct{ typ, path string }
	all := map[key]observed.Change{}
	errs := f.each("replaying recordings", func(_ string, r *recording.Recording) func() {
		seen := map[key]observed.Change{}
		for _, w := range follow(r.Exchanges) {
			s := subjects.find(w)
			if s == nil {
				continue
			}
			for _, e := range edits(specs.Root(s.Body()), w) {
				if k := (key{s.Type, e.at.Path}); e.made {
					seen[k] = join(seen[k], observed.Change{Type: s.Type, Path: k.path, Kind: e.kind, Oldest: s.Version, Newest: s.Version, Link: r.Link})
				}
			}
		}
		return func() {
			for k, c := range seen {
				c.Recordings = 1
				all[k] = join(all[k], c)
			}
		}
	})
	var changes []observed.Change
	for _, c := range all {
		if c.Recordings > 1 || !isEdited(c.Path) {
			changes = append(changes, c)
		}
	}
	slices.SortFunc(changes, func(a, b observed.Change) int {
		return cmp.Or(strings.Compare(a.Type, b.Type), strings.Compare(a.Path, b.Path))
	})
	return changes, errors.Join(f.ctx.Err(), f.Broken, errors.Join(errs...))
}

// isEdited reports whether tests change a path in their recordings by hand, so that one recording proves nothing.
func isEdited(path string) bool { return path == "location" }

// join adds up two sightings of a path, in whichever order they come. It keeps those of the strongest kind alone,
// so that every column of a row speaks of that kind.
func join(a, b observed.Change) observed.Change {
	switch order := slices.Index(observed.Kinds, a.Kind) - slices.Index(observed.Kinds, b.Kind); {
	case a.Kind == "" || order > 0:
		return b
	case order < 0:
		return a
	}
	if cmp.Or(apiversion.Compare(a.Newest, b.Newest), strings.Compare(a.Link, b.Link)) < 0 {
		a.Newest, a.Link = b.Newest, b.Link
	}
	a.Oldest = slices.MinFunc([]string{a.Oldest, b.Oldest}, apiversion.Compare)
	a.Recordings += b.Recordings
	return a
}
