package lifecycle

import (
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// overwritten returns a warning for each value that somebody else has set since the last write, and that a PUT
// would drop. In the slot, Old is the applied state, and New the body of the PUT.
func (m *model) overwritten(s *body.Slot) (warnings []string) {
	switch composite := jsonvalue.IsComposite(s.Live); {
	case s.Live == nil || s.Up != nil && (s.Unlisted() || s.InEnvelope()) || s.Owned():
	case s.New == nil && (s.Old == nil || !composite), !composite && s.Role == body.Item && !s.Equal(s.New, s.Live, body.Alike):
		if value := s.Writable(s.Live, true); !s.Equal(s.Old, s.Live, body.Alike) && !s.Implied(value) && (s.Role == body.Entry || !jsonvalue.Vacant(value)) {
			return []string{m.screen.Where(s) + ": somebody else has set this to " + m.show(s, value) + " since the last write, and the PUT would drop it"}
		}
	case jsonvalue.Is[object](s.Live):
		members := s.Members()
		for _, name := range jsonvalue.Names(members.Live) {
			if member := members.Slot(name); member.Role != body.Entry || !s.AddedEntry(name, member.Live) {
				warnings = append(warnings, m.overwritten(&member)...)
			}
		}
	default:
		applied, sent, live := jsonvalue.AsArray(s.Old), jsonvalue.AsArray(s.New), jsonvalue.AsArray(s.Live)
		wasApplied, isSent := s.PairLive(applied, live).Inverse(len(live)), s.PairLive(sent, live).Inverse(len(live))
		for j, item := range live {
			if !s.AddedByService(item) {
				warnings = append(warnings, m.overwritten(s.ItemSlot(j, wasApplied.Partner(j, applied), isSent.Partner(j, sent), item))...)
			}
		}
	}
	return warnings
}

// ignored returns a warning for each edit from old to next of which the state after the write shows nothing.
// For a create, old is nil, and each declared value counts that the state has otherwise.
func (m *model) ignored(old, next, before, after object) (warnings []string) {
	created := old == nil
	if created {
		old = m.adopt(next, after)
	}
	was := map[string]any{}
	d := differ{model: m, hasLive: true, onEdit: func(e edit) { was[m.screen.Where(e.subject())] = e.subject().Live }}
	d.walk(m.bodies(old, next, before))
	d.onEdit = func(e edit) {
		s := e.subject()
		where := m.screen.Where(s)
		switch {
		case e.cosmetic || e.settled || s.Masked() || isMask(s.Live) || s.Live == nil && (s.Unreadable() || s.Implied(s.New)):
		case s.New == nil && (created || s.Live == nil || s.Implied(s.Live) || e.slot.DecidedBy(keptIfDropped) || !s.Covers(s.Live, s.Old)):
		case s.Live == nil:
			warnings = append(warnings, where+": the service accepted this value, but does not show it, and may have ignored it")
		case created || s.Equal(was[where], s.Live, body.Alike):
			warnings = append(warnings, where+": the service accepted the request, but shows "+m.show(s, s.Live)+", and may have ignored this value")
		}
	}
	d.walk(m.bodies(old, next, after))
	return warnings
}

// absorbed returns a warning for each value that somebody else has changed since the applied state, and that
// an update has left so. The state after the update is the next applied state, so no refresh will show it.
func (m *model) absorbed(next, applied, before, after object) (warnings []string) {
	drifts := func(live object, each func(where string, s *body.Slot)) {
		o := overlay{model: m, mode: adopting, since: true}
		drifted := o.value(m.bodies(next, next, live), jsonvalue.Clone(next), m.root.CleanBody(applied))
		d := differ{model: m, hasLive: true, onEdit: func(e edit) {
			if s := e.subject(); s.Live != nil && !s.Masked() && !isMask(s.Live) && !e.cosmetic && !e.settled {
				each(m.screen.Where(s), s)
			}
		}}
		d.walk(m.bodies(m.root.CleanBody(jsonvalue.AsObject(drifted)), next, live))
	}
	was := map[string]any{}
	drifts(before, func(where string, s *body.Slot) { was[where] = s.Live })
	drifts(after, func(where string, s *body.Slot) {
		if s.Equal(was[where], s.Live, body.Alike) {
			warnings = append(warnings, where+": somebody else has set this to "+m.show(s, s.Live)+", the update has left it so, and no later refresh will show it")
		}
	})
	return warnings
}
