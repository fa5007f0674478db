package lifecycle

import (
	"cmp"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A differ walks the old and the new body, and has each edit judged.
type differ struct {
	*model
	hasLive, imported bool
	// oldVersion is the API version of the old body, if it is another.
	oldVersion string
	// onEdit, if set, is told of each edit in place of having it judged.
	onEdit func(edit)

	changes  []Change
	writes   []write
	warnings []Diagnostic
	summary
}

// An edit is one difference between the old and the new body.
type edit struct {
	// slot holds a value that has no parts to compare, or else the array or map that gains or loses item.
	slot, item *body.Slot
	// cosmetic is set for a difference in order or spelling, and for {} against no value.
	cosmetic, unknown bool
	// settled is set when the live state is already as the edit would leave it.
	settled bool
}

// subject returns the slot to show for the edit.
func (e edit) subject() *body.Slot { return cmp.Or(e.item, e.slot) }

func (d *differ) warn(s *body.Slot, format string, args ...any) {
	// Each item of an array may call for the same warning.
	next, n := d.warningAt(s, format, args...), len(d.warnings)
	if n == 0 || d.warnings[n-1].Where != next.Where || d.warnings[n-1].Message != next.Message {
		d.warnings = append(d.warnings, next)
	}
}

// show words a value for a warning, without its secrets.
func (m *model) show(s *body.Slot, value any) string {
	const most = 200
	text := []rune(jsonvalue.Encode(export(m.screen.Redact(s, value))))
	if len(text) > most {
		return string(text[:most]) + "…"
	}
	return string(text)
}

func (d *differ) walk(s *body.Slot) {
	if s.Unchanged() || s.Respelled() && s.Equal(s.Old, s.New, body.Same) {
		return
	}
	if sent := d.sentOnRemoval(s); sent != nil {
		if f := s.Fact(metadata.FactOnRemove); f != nil {
			d.warn(s, "it is no longer declared, so the update sends %s. %s", d.show(s, sent), f.Reason)
		}
		s.New, s.Removed = s.Clean(sent), true
	}
	switch {
	case s.Owned() && s.Under(metadata.FactOwned, body.New, body.Old, body.Live) && !choosesAgain(s):
		if s.New != nil && (s.Old != nil || !s.LeftToService()) && !s.Equal(s.New, s.Live, body.Alike) {
			d.warn(s, "the service sets this value itself, so the edit has no effect")
		}
	case s.New == jsonvalue.Unknown:
		d.record(edit{slot: s, unknown: true})
	case body.Both[object](s):
		d.object(s)
	case body.Both[[]any](s):
		d.array(s)
	case !s.Equal(s.Old, s.New, body.Same):
		d.leaf(s)
	}
}

// choosesAgain reports whether an edit hands a value that can change in place back to the service, as -1 may.
func choosesAgain(s *body.Slot) bool {
	return s.Old != nil && s.New != nil && s.LeftToService() && !s.Guarded() && !s.Equal(s.Old, s.New, body.Same)
}

func (d *differ) leaf(s *body.Slot) {
	null := cmp.Or(s.Old == jsonvalue.Null && s.New == nil, s.New == jsonvalue.Null && s.Old == nil)
	d.record(edit{
		slot:     s,
		cosmetic: null || s.Equal(s.Old, s.New, body.Similar),
		settled:  (s.Live != nil || d.hasLive && s.Respelled()) && s.Equal(s.Live, s.New, body.Similar),
	})
}

func (d *differ) object(s *body.Slot) {
	members := s.Members()
	if len(members.Old) == 0 && len(members.New) == 0 {
		// The body's own properties and tags mean nothing by being there. Another object may switch a feature on.
		if (members.Old == nil) != (members.New == nil) && (s.Old == nil || s.New == nil) && !s.IsTop("properties") &&
			!s.IsTop("tags") {
			d.record(edit{slot: s, cosmetic: true})
		}
		return
	}
	if s.New == nil && s.HasFactInside(isPreserve) && (composer{model: d.model}).removesWhole(s) {
		d.warnOfChildren(s)
	}
	var renamed object
	m := new(body.Slot)
	for _, name := range members.Names {
		if *m = members.Slot(name); m.Unlisted() && m.New == nil && d.oldVersion != "" {
			d.warn(m, "API version %s has no such property, so the value that it had in %s is no longer sent%s",
				d.APIVersion, d.oldVersion, hint(m))
		}
		if m.Role != body.Entry || m.Old != nil && m.New != nil {
			d.walk(m)
			continue
		}
		// A key in another letter case may be the same key.
		if renamed == nil {
			renamed = renamedKeys(members.Old, members.New)
		}
		switch {
		case renamed[name] != nil:
			d.record(edit{slot: s, item: m, cosmetic: true})
		case m.New != nil:
			d.gain(s, m)
		default:
			d.lose(s, m)
		}
	}
}

// renamedKeys returns the keys that one of two maps lacks, but has in another letter case.
func renamedKeys(a, b object) object {
	renamed := object{}
	for _, pair := range [][2]object{{a, b}, {b, a}} {
		for name := range body.Respell(pair[0], false, pair[1]) {
			if pair[0][name] == nil {
				renamed[name] = true
			}
		}
	}
	return renamed
}

// warnOfChildren says what may go with a removed object or item. With a live state, the plan names each child instead.
func (d *differ) warnOfChildren(s *body.Slot) {
	if !d.hasLive {
		d.warn(s, "removing it also deletes any children in it that are managed elsewhere")
	}
}
