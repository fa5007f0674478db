package replay

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/recording"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/apiversion"
)

// Observe returns the paths that were seen to change in place as asked, sorted by type and path.
// It reads nothing of the subjects but their specs.
func (f *Files) Observe(subjects *Subjects) (changes []observed.Change, err error) {
	all, mu := map[topic]observed.Change{}, sync.Mutex{}
	f.each("replaying recordings", func(_ string, r *recording.Recording) {
		seen := map[topic]observed.Change{}
		for _, w := range follow(r.Exchanges) {
			if s := subjects.find(w); s != nil {
				for _, e := range edits(specs.Root(s.Body()), w) {
					if k := (topic{typ: s.Type, path: e.at.Path}); e.made {
						seen[k] = join(seen[k], observed.Change{Kind: e.kind, Oldest: s.Version, Newest: s.Version})
					}
				}
			}
		}
		mu.Lock()
		defer mu.Unlock()
		for k, c := range seen {
			c.Type, c.Path, c.Link, c.Recordings = k.typ, k.path, r.Link, 1
			all[k] = join(all[k], c)
		}
	})
	for _, k := range slices.SortedFunc(maps.Keys(all), topic.compare) {
		if all[k].Recordings > 1 || k.path != editedByHand {
			changes = append(changes, all[k])
		}
	}
	return changes, errors.Join(append(f.broken, f.ctx.Err())...)
}

// editedByHand is the path that tests change in their recordings, so that one recording proves nothing of it.
const editedByHand = "location"

// join adds up two sightings of a path, in whichever order they come. It keeps those of the strongest kind alone,
// so that every column of a row speaks of that kind.
func join(a, b observed.Change) observed.Change {
	switch order := slices.Index(observed.Kinds, a.Kind) - slices.Index(observed.Kinds, b.Kind); {
	case a.Kind == "" || order > 0:
		return b
	case order < 0:
		return a
	case cmp.Or(apiversion.Compare(a.Newest, b.Newest), strings.Compare(a.Link, b.Link)) < 0:
		a.Newest, a.Link = b.Newest, b.Link
	}
	a.Oldest, a.Recordings = slices.MinFunc([]string{a.Oldest, b.Oldest}, apiversion.Compare), a.Recordings+b.Recordings
	return a
}
