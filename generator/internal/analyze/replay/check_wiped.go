package replay

import (
	"net/http"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/lifecycle"
)

var wipedChildren = &check{
	rule: findings.WipedChildren, against: "the items outlived such a PUT", winsTies: true,
	run: func(t *trial) {
		if t.method != http.MethodPut || !t.readable() || !t.childWritten || t.before == nil || t.previous == nil {
			return
		}
		visit(t.root, t.before.body, func(at *specs.Place, value any) bool {
			for _, item := range jsonvalue.AsArray(value) {
				switch {
				case itemsOf(at) == nil, !t.cameFromChild(at, item):
				case lists(t.settled.body, at, item):
					t.object(t.running.against, at.Path, "")
				case t.wouldWipe(at, item):
					t.vote(vote{at: at})
				}
			}
			return at.Object != nil
		})
	},
	conclude: plainDraft("A PUT that left out items which were written on their own deleted them.", "preserve"),
}

// cameFromChild reports whether a live item came by a write under the resource, and neither of its own writes has it.
func (t *trial) cameFromChild(at *specs.Place, item any) bool {
	if lists(t.sent, at, item) || lists(t.previous.sent, at, item) {
		return false
	} else if t.previous.settled != nil {
		return !lists(t.previous.settled.body, at, item)
	}
	return strings.HasPrefix(strings.ToLower(text(item, "id")), strings.ToLower(t.id)+"/")
}

// lists reports whether a body's array has an item, though perhaps with fewer members or more.
func lists(body object, at *specs.Place, item any) bool {
	items := jsonvalue.AsArray(valueAt(body, at))
	return partner(item, items, 0) != nil || slices.ContainsFunc(items, func(v any) bool { return holds(item, v) })
}

// wouldWipe reports whether a provider that has written the same body, and refreshed since the item came, sends a PUT
// without it. A tag is added, so that there is an update to plan.
func (t *trial) wouldWipe(at *specs.Place, item any) bool {
	p, ok := t.plan(t.refreshed(t.sent, nil, t.before.body), overlay(t.sent, object{"tags": object{"replayed": "yes"}}))
	if !ok {
		return false
	}
	requests, _ := p.Requests(t.before.body) // A refusal sends nothing.
	return slices.ContainsFunc(requests, func(r lifecycle.Request) bool {
		return r.Method == http.MethodPut && !lists(r.Body, at, item)
	})
}
