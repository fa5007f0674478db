package lifecycle

import (
	"github.com/azmend/azmend/internal/body"
)

// ignored returns a warning for each edit from old to next of which the state after the write shows nothing.
// For a create, old is nil, and each declared value counts that the state has otherwise.
func (m *model) ignored(old, next, before, after object) (all []Diagnostic) {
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
		case e.cosmetic || e.settled || s.Masked() || isMask(s.Live) ||
			s.Live == nil && (s.Unreadable() || s.Implied(s.New)):
		case s.New != nil && (s.Live == nil || s.Live == "") && isWithheld(s):
		case s.New == nil && (created || s.Live == nil || s.Implied(s.Live) || e.slot.DecidedBy(keptIfDropped) ||
			!s.Covers(s.Live, s.Old)):
		case s.Live == nil:
			all = append(all, m.warningAt(s, "the service accepted this value, but does not show it, "+
				"and may have ignored it"))
		case created || s.Equal(was[where], s.Live, body.Alike):
			const text = "the service accepted the request, but shows %s, and may have ignored this value"
			all = append(all, m.warningAt(s, text, m.show(s, s.Live)))
		}
	}
	d.walk(m.bodies(old, next, after))
	return all
}
