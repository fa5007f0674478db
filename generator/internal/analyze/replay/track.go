package replay

import (
	"iter"
	"net/http"
	"path"
	"strings"
)

// A track is what a recording has said of one resource so far.
type track struct {
	// live is the last state seen, or nil once anything may have changed it.
	live *state
	// last is the last write that Azure took. While open is set, a GET shows what that write made.
	last *write
	open bool
	// failures are the failed writes since last.
	failures     []*write
	childWritten bool
	// deleted is set from a DELETE to the next write, since a GET may go on showing what is being deleted.
	deleted bool

	// These are the times at which the track was last brought up to date, written or acted on, and deleted.
	seenAt, changedAt, deletedAt int
}

// tracks holds the tracks by id, in lower case.
type tracks map[string]*track

func (all tracks) of(id string) *track {
	id = strings.ToLower(id)
	if all[id] == nil {
		all[id] = &track{}
	}
	return all[id]
}

// at returns a resource's track, with what has since happened to the resources above it.
func (all tracks) at(id string, now int) *track {
	t := all.of(id)
	for above, isParent := range all.above(id) {
		if above.deletedAt > t.seenAt && (t.seenAt > 0 || above.deleted) {
			*t = track{deleted: true, seenAt: t.seenAt}
		} else if isParent && above.changedAt > t.seenAt {
			t.disturb()
		}
	}
	t.seenAt = now
	return t
}

// above yields the tracks of the ids that an id starts with, and whether each is a parent and not only a scope.
func (all tracks) above(id string) iter.Seq2[*track, bool] {
	return func(yield func(*track, bool) bool) {
		id = strings.ToLower(id)
		for outer := path.Dir(id); len(outer) > 1; outer = path.Dir(outer) {
			if t := all[outer]; t != nil && !yield(t, !strings.Contains(id[len(outer):], "/providers/")) {
				return
			}
		}
	}
}

func (t *track) disturb() { t.live, t.open = nil, false }

// write notes a write that Azure took.
func (all tracks) write(w *write) {
	t := all.of(w.id)
	*t = track{last: w, open: true, seenAt: w.time, changedAt: w.time, deletedAt: t.deletedAt}
	if w.method == http.MethodDelete {
		t.last, t.open, t.deleted, t.deletedAt = nil, false, true, w.time
	}
	all.disturbParents(w.id)
}

// act notes a POST to the URL of an action.
func (all tracks) act(action string, now int) {
	all.of(path.Dir(action)).changedAt = now
	all.disturbParents(action)
}

func (all tracks) disturbParents(id string) {
	for above, isParent := range all.above(id) {
		if isParent {
			above.disturb()
			above.childWritten = true
		}
	}
}
