package replay

import (
	"slices"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// plan returns the changes of a plan. It has none for a body that fails the schema, which rejectedValue reports.
func (t *trial) plan(in lifecycle.Inputs) (changes []lifecycle.Change, ok bool) {
	in.ID = t.id
	p, err := t.meta.Plan(in)
	if err != nil {
		t.skip(skipUnplanned)
		return nil, false
	}
	return p.Changes, true
}

// inputs returns the inputs that an import of a state gives.
func (t *trial) inputs(live object) object {
	state, _ := t.meta.Imported(t.id, live) // An answer of the wrong shape gives none.
	return state.Body()
}

// refreshed returns the inputs of a create as a refresh has them, if the GET after the create was not kept.
func refreshed(r *lifecycle.Resource, id string, inputs, live object) object {
	state, err := r.Written(lifecycle.Inputs{ID: id, New: inputs}, nil)
	if err == nil {
		state, err = r.Refreshed(state, live)
	}
	if err != nil {
		return inputs
	}
	return state.Body()
}

// drift returns the changes that unchanged inputs plan after a refresh. A refresh holds back the drift that would
// replace or refuse, so that is taken from the first plan after an import.
func (t *trial) drift(live object) ([]lifecycle.Change, bool) {
	drift, ok := t.plan(lifecycle.Inputs{Old: refreshed(t.meta, t.id, t.sent, live), New: t.sent, Live: live})
	if !ok {
		return nil, false
	}
	state, _ := t.meta.Imported(t.id, live)
	imported, _ := t.plan(lifecycle.Inputs{State: state, New: t.sent})
	for _, c := range imported {
		if !isUpdate(c) && !changesAt(drift, c.Where) {
			drift = append(drift, c)
		}
	}
	return drift, true
}

// plansUpdate reports whether a provider would plan an edit as an update.
func (t *trial) plansUpdate(e edit) (updates bool) {
	old := t.inputs(t.before.body)
	changes, _ := t.plan(lifecycle.Inputs{Old: old, New: overlay(old, t.sent), Live: t.before.body})
	for _, c := range changes {
		if overlap(c.Path, e.at.Path) {
			if updates = isUpdate(c); !updates {
				break
			}
		}
	}
	return updates
}

// guarded reports whether a fact can keep a change at a path from being an update.
func (s *subject) guarded(path string) bool {
	deciding := metadata.Deciding(s.meta.Behavior.Facts, path)
	return slices.ContainsFunc(deciding, func(f metadata.Fact) bool { return f.Guards() })
}

func isUpdate(c lifecycle.Change) bool { return c.Effect == lifecycle.EffectUpdate }

func changesAt(changes []lifecycle.Change, where string) bool {
	return slices.ContainsFunc(changes, func(c lifecycle.Change) bool { return c.Where == where })
}
