package lifecycle

import (
	"errors"
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// Refreshed returns the state after a GET has answered live. Its body holds the inputs of the last write as the
// resource has them now, so that the next plan shows real drift and nothing else. Drift is what has changed since
// that write: whatever the service made of a value then is none.
//
// With unchanged inputs that plan is never a replace or a refusal. Drift that no update can undo stays out of the
// body, and the plan warns of it.
func (r *Resource) Refreshed(s *State, live map[string]any) (*State, error) {
	next := *s.content()
	m := r.modelAt(next.ID)
	if next.Written == nil || live == nil {
		return nil, errors.New("a refresh needs a state and a live state")
	} else if err := m.checkAnswer("the live state", live); err != nil {
		return nil, err
	}
	next.Pending = slices.DeleteFunc(slices.Clone(next.Pending), func(owed step) bool {
		return owed.shownDone(m.bodies(nil, nil, live))
	})
	if next.Live = exportBody(live); next.Imported {
		m.takeOver(&next)
	} else {
		next.Body = m.withDrift(next.Written, next.Applied, live)
	}
	return next.state(), nil
}

// withDrift returns the inputs as the live state has them, or nil if that is as they are.
func (m *model) withDrift(inputs, applied, live object) object {
	cleaned := m.root.CleanBody(inputs)
	// The overlay judges each drift on its own. The whole is judged again, since several may add up to more than an
	// update.
	for _, mode := range []overlayMode{holdHarmful, holdGuarded} {
		o := overlay{model: m, mode: mode, since: applied != nil}
		refreshed := o.value(m.bodies(cleaned, cleaned, live), inputs, m.cleanLive(applied, cleaned))
		if o.taken == 0 {
			break
		}
		if drifted := jsonvalue.AsObject(refreshed); m.harm(m.bodies(m.root.CleanBody(drifted), cleaned, live)) == "" {
			return jsonvalue.AsObject(export(drifted))
		}
	}
	return nil
}

// harm returns the reason of the first edit at a slot that is more than an update, with the live state or without.
// It returns "" if there is none.
func (m *model) harm(s *body.Slot) string {
	blind := *s
	blind.Live, blind.Answer = nil, nil
	for i, probe := range []body.Slot{*s, blind} {
		d := differ{model: m, hasLive: i == 0}
		d.walk(&probe)
		if i := slices.IndexFunc(d.changes, func(c Change) bool { return c.Effect != EffectUpdate }); i >= 0 {
			return d.changes[i].Reason
		} else if d.unmanaged {
			return "The value can be set only when the resource is created."
		}
	}
	return ""
}

// adopt returns the old body of an imported resource: what it has of the wanted values, which are cleaned.
func (m *model) adopt(wanted, live object) object {
	o := overlay{model: m, mode: adopting}
	return m.root.CleanBody(jsonvalue.AsObject(o.value(m.bodies(wanted, wanted, live), jsonvalue.Clone(wanted), nil)))
}

// heldDrift returns a warning for each drift that a refresh holds back, and that no change speaks of.
// The slot is that of the whole body, and applied is cleaned.
func (m *model) heldDrift(s body.Slot, applied object, changes []Change) (all []Diagnostic) {
	s.Old = s.New
	o := overlay{model: m, mode: findHeld, since: applied != nil}
	if o.value(&s, s.New, applied); o.held == nil {
		return nil
	}
	changed := map[string]bool{}
	for _, c := range changes {
		changed[c.Path] = true
	}
	for _, held := range o.held {
		if !changed[held.path] {
			all = append(all, held.Diagnostic)
		}
	}
	return all
}
