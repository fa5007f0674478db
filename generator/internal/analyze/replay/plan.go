package replay

import (
	"slices"

	"github.com/azmend/azmend/lifecycle"
)

// plan plans a body against a state. There is no plan for a body that fails the schema, which rejectedValue reports.
func (t *trial) plan(state *lifecycle.State, body object) (p *lifecycle.Plan, ok bool) {
	p, err := t.meta.Plan(lifecycle.Inputs{ID: t.id, State: state, New: body})
	if err != nil || state == nil {
		t.skip(skipUnplanned)
		return &lifecycle.Plan{}, false
	}
	return p, true
}

// imported returns the state that an import gives, or nil for an answer of the wrong shape.
func (t *trial) imported(live object) *lifecycle.State {
	state, _ := t.meta.Imported(t.id, live)
	return state
}

// refreshed returns the state after a create of some inputs, its GET, which may be nil, and a refresh. It is nil for
// bodies of the wrong shape.
func (t *trial) refreshed(inputs, applied, live object) *lifecycle.State {
	state, err := t.meta.Written(lifecycle.Inputs{ID: t.id, New: inputs}, applied)
	if err == nil {
		state, _ = t.meta.Refreshed(state, live)
	}
	return state
}

// planEdit returns the changes for a user who has declared all of the state before the write, and edits that.
// A type that holds data refuses where another replaces, so the checks only ask whether a change is an update.
func (t *trial) planEdit(edit func(old object) object) []lifecycle.Change {
	old := t.imported(t.before.body).Body()
	p, _ := t.plan(t.refreshed(old, t.before.body, t.before.body), edit(old))
	return p.Changes
}

// plansUpdate reports whether a provider would plan an edit as an update.
func (t *trial) plansUpdate(e edit) bool {
	changes := t.planEdit(func(old object) object { return overlay(old, t.sent) })
	changes = slices.DeleteFunc(changes, func(c lifecycle.Change) bool { return !overlap(c.Path, e.at.Path) })
	return len(changes) > 0 && !slices.ContainsFunc(changes, isNoUpdate)
}

func isNoUpdate(c lifecycle.Change) bool { return c.Effect != lifecycle.EffectUpdate }
