package lifecycle

import (
	"maps"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// An overlay lays the live state over the inputs. In its slots, Old and New are both the cleaned inputs.
type overlay struct {
	*model
	mode overlayMode
	// since is set when there is an applied state, and only what differs from that is drift.
	since bool

	// taken counts the inputs that have given way to the live state.
	taken    int
	warnings []driftWarning
}

type driftWarning struct{ path, text string }

// An overlayMode says what becomes of drift that no update can undo.
type overlayMode int

const (
	// holdHarmful leaves it out, and holdGuarded all drift where a change may be more than an update.
	holdHarmful overlayMode = iota
	holdGuarded
	// warning looks for it alone, and words it.
	warning
	// adopting takes it in: the inputs have never been applied, so only the live state vouches for them.
	adopting
)

// value returns an input as the live state has it. Nil means that it is gone. Applied is cleaned.
func (o *overlay) value(s *body.Slot, input, applied any) any {
	live, fixed := s.Live, s.DecidedBy((*metadata.Fact).Immutable)
	descends := func(is func(any) bool) bool { return is(input) && (live == nil || is(live)) }
	switch {
	case input == jsonvalue.Unknown && o.mode == adopting:
		return o.take(s.Writable(live, false))
	case s.New == nil || input == jsonvalue.Unknown || s.ReadOnly || s.Bookkeeping() || o.mode == warning && !o.guarded(s.Node) || s.Owned():
		return input
	case o.mode == warning && jsonvalue.Identical(s.New, live):
		return input
	case o.unseen(s, fixed):
		// After an import the value has yet to be sent, unless it cannot be: then the resource is taken to have it.
		if o.mode == adopting && !s.Equal(s.New, live, body.Alike) && !s.Guarded() && o.whole.Obstacle == nil {
			return o.take(nil)
		}
		return input
	case live == nil && (o.since && applied == nil || !o.since && (s.Implied(s.New) || input == "")):
		return input
	case live == nil && fixed && o.mode != adopting:
		return input // A value that cannot change has not gone: the GET is merely imprecise.
	case isReference(s) && !o.since:
		return input
	case s.Respelled() && s.Equal(s.New, live, body.Alike):
		return input
	case descends(jsonvalue.Is[object]):
		return o.object(s, jsonvalue.AsObject(input), jsonvalue.AsObject(applied))
	case descends(jsonvalue.Is[[]any]):
		return o.array(s, jsonvalue.AsArray(input), jsonvalue.AsArray(applied))
	case o.since && s.Equal(applied, live, body.Alike), s.Equal(s.New, live, body.Alike), fixed && s.Equal(s.New, live, body.Similar):
		return input
	}
	return o.drift(s, input, s.Writable(live, false))
}

func (o *overlay) take(value any) any {
	o.taken++
	return value
}

// isReference reports whether the live value is a bare id, for which the inputs have the same id with more beside it.
// The specs often give a reference the whole schema of its target, of which the service reads only the id.
func isReference(s *body.Slot) bool {
	id, _ := jsonvalue.Get(s.Live, "id").(string)
	return s.Up != nil && len(jsonvalue.AsObject(s.Live)) == 1 && body.IsResourceID(id) && s.Member("properties").Listed() &&
		s.Member("id").Equal(jsonvalue.Get(s.New, "id"), id, body.Alike)
}

// unseen reports whether the live state says nothing of the value at a slot.
func (o *overlay) unseen(s *body.Slot, fixed bool) bool {
	switch {
	case s.Up == nil:
		return false
	case isMask(s.Live) || fixed && s.Live == "":
		return true
	case s.Live == nil:
		return s.Unreadable() || s.Undescribed() && !o.since
	case o.since:
		return s.Under(metadata.FactMasked, body.New, body.Live)
	}
	return s.Masked()
}

// drift returns the drifted value, or the input if undoing the drift would take more than an update.
func (o *overlay) drift(s *body.Slot, input, drifted any) any {
	if o.mode == adopting || !o.guarded(s.Node) {
		return o.take(drifted)
	}
	probe := *s
	if probe.Old = nil; drifted != nil {
		probe.Old = s.Clean(drifted)
	}
	harm := o.harm(&probe)
	if harm == nil && o.mode != holdGuarded {
		return o.take(drifted)
	}
	if o.mode == warning {
		has := "lacks this value"
		if s.Live != nil {
			has = "has " + o.show(s, s.Writable(s.Live, false))
		}
		path, where := o.screen.Locate(s)
		o.warnings = append(o.warnings, driftWarning{path, where + ": the resource " + has + ", unlike the inputs. That drift is left alone, since no update can undo it: " + harm.Reason})
	}
	return input
}

func (o *overlay) object(s *body.Slot, input, applied object) any {
	members, out := s.Members(), input
	applied = body.Respell(applied, false, members.New)
	var missing, extra []string
	m, atStart := new(body.Slot), o.taken
	for _, name := range members.Names {
		if *m = members.Slot(name); m.Role == body.Entry && m.Live == nil && o.gone(m, applied[name]) {
			missing = append(missing, name)
			continue
		}
		before := o.taken
		if value := o.value(m, input[name], applied[name]); o.taken > before {
			if before == atStart {
				out = maps.Clone(input)
			}
			if out[name] = value; value == nil {
				delete(out, name)
			}
		}
	}
	for name, live := range members.Live {
		if members.New[name] == nil && applied[name] == nil && members.Slot(name).Role == body.Entry && s.Fact(metadata.FactKeep) == nil && !s.AddedEntry(name, live) {
			extra = append(extra, name)
		}
	}
	// A map gains and loses its keys by the facts about the map.
	if missing != nil {
		fewer := maps.Clone(out)
		for _, name := range missing {
			delete(fewer, name)
		}
		out = jsonvalue.AsObject(o.drift(s, out, fewer))
	}
	if extra != nil {
		more := object{}
		maps.Copy(more, out)
		for _, name := range extra {
			more[name] = members.Slot(name).Writable(members.Live[name], false)
		}
		out = jsonvalue.AsObject(o.drift(s, out, more))
	}
	if s.Live == nil && len(out) == 0 && len(input) > 0 {
		return o.drift(s, input, nil)
	}
	return out
}

// gone reports whether a declared item or map value, which the live state lacks, is known to be missing.
func (o *overlay) gone(s *body.Slot, applied any) bool {
	if o.since && applied == nil || s.New == jsonvalue.Null || s.New == "" && s.Role == body.Entry {
		return false
	}
	return !s.Unreadable() && !s.Owned() && !jsonvalue.HoldsUnknown(s.New)
}

func (o *overlay) array(s *body.Slot, input, applied []any) any {
	declared, live := jsonvalue.AsArray(s.New), jsonvalue.AsArray(s.Live)
	inApplied, inLive, known := s.PairSince(declared, applied, live)
	var all, found []any
	i := 0
	for _, item := range input {
		if s.Item().MeansAbsent(item) {
			all, found = append(all, item), append(found, item)
			continue
		}
		m, before := s.ItemSlot(i, declared[i], declared[i], inLive.Partner(i, live)), inApplied.Partner(i, applied)
		if i++; m.Live == nil && o.gone(m, before) {
			all = append(all, item)
		} else if value := o.value(m, item, before); value != nil || item == nil {
			all, found = append(all, value), append(found, value)
		}
	}
	out := append([]any{}, all...)
	if len(found) < len(all) {
		out = jsonvalue.AsArray(o.drift(s, out, append([]any{}, found...)))
	}
	var extra []any
	for j, item := range live {
		if !known[j] && s.Fact(metadata.FactPreserve) == nil && !s.AddedByService(item) {
			extra = append(extra, s.Item().Writable(item, false))
		}
	}
	if extra != nil {
		out = jsonvalue.AsArray(o.drift(s, out, append(out[:len(out):len(out)], extra...)))
	}
	if s.Live == nil && len(out) == 0 && len(input) > 0 {
		return o.drift(s, input, nil)
	}
	return out
}
