package replay

import (
	"net/http"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
)

var wipedChildren = &check{
	rule: findings.WipedChildren, against: "the items outlived such a PUT", winsTies: true,
	run: func(t *trial) {
		if t.method != http.MethodPut || !t.took() || !t.childWritten || t.before == nil || t.settled == nil || t.previous == nil {
			return
		}
		visit(t.root, t.before.body, func(at *specs.Place, value any) bool {
			items, _ := value.([]any)
			for _, item := range items {
				switch {
				case itemsOf(at) == nil, !t.isForeign(at.Path, item):
				case lists(t.settled.body, at.Path, item):
					t.object(t.running.against, at.Path, "")
				case t.wouldWipe(at.Path, item):
					t.vote(vote{at: at})
				}
			}
			return at.Object != nil
		})
	},
	conclude: func(t *tally, _ *subject) (string, string, any) {
		return "A PUT that left out items which were written on their own deleted them.", "preserve", []string{t.path}
	},
}

// isForeign reports whether a live item came by a write under the resource, and neither of its own writes has it.
func (t *trial) isForeign(path string, item any) bool {
	if lists(t.sent, path, item) || lists(t.previous.sent, path, item) {
		return false
	}
	if t.previous.settled != nil {
		return !lists(t.previous.settled.body, path, item)
	}
	o, _ := item.(object)
	return strings.HasPrefix(strings.ToLower(text(o, "id")), strings.ToLower(t.id)+"/")
}

// lists reports whether a body's array has an item, though perhaps with fewer members or more.
func lists(body object, path string, item any) bool {
	id := identity(item)
	return slices.ContainsFunc(valuesAt(body, wirepath.Append(path, wirepath.Items)), func(other any) bool {
		return id != "" && identity(other) == id || holds(item, other) || holds(other, item)
	})
}

// wouldWipe reports whether a provider's update to the same body sends a PUT without the item.
// It adds a value to the old body, so that there is an update to plan even if the two writes sent the same.
func (t *trial) wouldWipe(path string, item any) bool {
	old := overlay(t.sent, object{"tags": object{"replayed": "before"}})
	p, err := t.meta.Plan(lifecycle.Inputs{ID: t.id, Old: old, New: t.sent, Live: t.before.body})
	if err != nil {
		t.skip(skipUnplanned)
		return false
	}
	requests, _ := p.Requests(t.before.body) // A refusal sends nothing.
	return slices.ContainsFunc(requests, func(r lifecycle.Request) bool { return r.Method == http.MethodPut && !lists(r.Body, path, item) })
}
