package lifecycle

import (
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// Refresh returns the inputs as the live state has them now, so that a plan from the result to the
// inputs shows real drift and nothing else. Where the two agree, the inputs keep their spelling and order.
// Read-only values, undeclared ones and other people's children stay out, and what no GET shows stays in.
//
// That plan is never a replace or a refusal. Drift that no update can undo stays out of the result,
// and a plan that has the live state warns of it.
//
// With nil inputs it serves an import, and returns every writable value but those managed elsewhere.
// With a nil live state it returns nil. A live state of the wrong shape, which [Resource.Plan] rejects,
// leaves the inputs as they are. The id may be empty.
func (r *Resource) Refresh(id string, inputs, live map[string]any) map[string]any {
	return r.RefreshSince(id, inputs, nil, live)
}

// RefreshSince is [Resource.Refresh] for a provider that kept applied, the GET that followed its last write.
// It reports only what has changed in Azure since then, so whatever the service made of a value is no drift.
// The inputs must be those of that write, not the result of an earlier refresh, or drift that somebody has
// undone would go on showing. With a nil applied it is Refresh.
func (r *Resource) RefreshSince(id string, inputs, applied, live map[string]any) map[string]any {
	if live == nil {
		return nil
	}
	m := r.modelAt(id)
	switch {
	case m.checkAnswer("", live) != nil || tooDeep(inputs) != "":
		return exportBody(inputs)
	case inputs == nil:
		return exportBody(jsonvalue.AsObject(m.root.Writable(m.root.CleanBody(live), false)))
	case m.root.Kind == metadata.KindArray:
		return exportBody(inputs)
	case m.checkAnswer("", applied) != nil:
		applied = nil
	}
	written, cleaned := jsonvalue.Clone(inputs), m.root.CleanBody(inputs)
	// The overlay judges each drift on its own. The whole is judged again, since several may add up to more than an update.
	for _, mode := range []overlayMode{holdHarmful, holdGuarded} {
		o := overlay{model: m, mode: mode, since: applied != nil}
		refreshed := jsonvalue.AsObject(o.value(m.bodies(cleaned, cleaned, live), written, m.root.CleanBody(applied)))
		if o.taken == 0 || m.harmless(m.bodies(m.root.CleanBody(refreshed), cleaned, live)) {
			return exportBody(refreshed)
		}
	}
	return exportBody(inputs)
}

// harmless reports whether the edits at a slot are updates at most, to a plan with the live state and to one without.
func (m *model) harmless(s *body.Slot) bool { return m.harm(s) == nil }

// harm returns the first change at a slot that is no update, or nil.
func (m *model) harm(s *body.Slot) *Change {
	blind := *s
	blind.Live, blind.Answer = nil, nil
	for i, probe := range []body.Slot{*s, blind} {
		d := differ{model: m, hasLive: i == 0}
		d.walk(&probe)
		if i := slices.IndexFunc(d.changes, func(c Change) bool { return c.Effect != EffectUpdate }); i >= 0 {
			return &d.changes[i]
		} else if d.released {
			return &Change{Reason: "The value can be set only when the resource is created."}
		}
	}
	return nil
}

// adopt returns the old body of an imported resource: what it has of the wanted values, which are cleaned.
func (m *model) adopt(wanted, live object) object {
	o := overlay{model: m, mode: adopting}
	return m.root.CleanBody(jsonvalue.AsObject(o.value(m.bodies(wanted, wanted, live), jsonvalue.Clone(wanted), nil)))
}

// heldDrift returns a warning for each drift that a refresh holds back, and that no change speaks of.
// The slot is that of the whole body.
func (m *model) heldDrift(s body.Slot, applied object, changes []Change) []string {
	s.Old = s.New
	o := overlay{model: m, mode: warning, since: applied != nil}
	o.value(&s, s.New, m.root.CleanBody(applied))
	if o.warnings == nil {
		return nil
	}
	changed := map[string]bool{}
	for _, c := range changes {
		changed[c.Path] = true
	}
	var warnings []string
	for _, w := range o.warnings {
		if !changed[w.path] {
			warnings = append(warnings, w.text)
		}
	}
	return warnings
}
