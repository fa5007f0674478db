package lifecycle

import (
	"maps"
	"slices"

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

	// taken counts the inputs that have given way to the live state, and held has the drift that was left out.
	taken int
	held  []heldDrift
}

type heldDrift struct {
	path string
	Diagnostic
}

// An overlayMode says what becomes of drift that no update can undo.
type overlayMode int

const (
	// holdHarmful leaves it out, and holdGuarded all drift where a change may be more than an update.
	holdHarmful overlayMode = iota
	holdGuarded
	// findHeld looks for it alone.
	findHeld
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
	case s.New == nil || input == jsonvalue.Unknown || s.ReadOnly || s.Bookkeeping() ||
		o.mode == findHeld && !o.guarded(s.Node):
		return input
	case s.Owned() && (!o.since || !s.LeftToService()):
		return input
	case o.mode == findHeld && jsonvalue.Identical(s.New, live):
		return input
	case o.unseen(s, fixed):
		// After an import the value has yet to be sent, unless it cannot be: then the resource is taken to have it.
		if o.mode == adopting && !s.Equal(s.New, live, body.Alike) && !s.Guarded() && o.verbLimit == nil {
			return o.take(nil)
		}
		return input
	case live == nil && (o.since && applied == nil || !o.since && (s.Implied(s.New) || input == "")):
		return input
	case live == nil && fixed && o.mode != adopting:
		return input // A value that cannot change has not gone: the GET is merely imprecise.
	case !o.since && (o.mode != adopting || o.guarded(s.Node) || !isChosenByService(s)) && isUsualAnswer(s):
		return input
	case s.Respelled() && s.Equal(s.New, live, body.Alike):
		return input
	case descends(jsonvalue.Is[object]):
		return o.object(s, jsonvalue.AsObject(input), jsonvalue.AsObject(applied))
	case descends(jsonvalue.Is[[]any]) && !s.IsSequence():
		return o.array(s, jsonvalue.AsArray(input), jsonvalue.AsArray(applied))
	case o.since && s.Equal(applied, live, body.Alike), s.Equal(s.New, live, body.Alike), fixed &&
		s.Equal(s.New, live, body.Similar):
		return input
	}
	return o.drift(s, input, s.Writable(live, false))
}

func (o *overlay) take(value any) any {
	o.taken++
	return value
}

// unseen reports whether the live state says nothing of the value at a slot.
func (o *overlay) unseen(s *body.Slot, fixed bool) bool {
	switch {
	case s.Up == nil:
		return false
	case isMask(s.Live) || fixed && s.Live == "":
		return true
	case s.Live == nil:
		return s.Unreadable() || !o.since && (s.Undescribed() || isWithheld(s))
	case s.Live == "" && !o.since && isWithheld(s):
		return true
	}
	return !o.since && s.Masked()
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
	if harm == "" && o.mode != holdGuarded {
		return o.take(drifted)
	}
	has := "lacks this value"
	if s.Live != nil {
		has = "has " + o.show(s, s.Writable(s.Live, false))
	}
	path, _ := o.screen.Locate(s)
	const text = "the resource %s, unlike the inputs. That drift is left alone, since no update can undo it. %s"
	o.held = append(o.held, heldDrift{path, o.warningAt(s, text, has, harm)})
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
	for name := range members.Live {
		if members.New[name] == nil && o.isExtra(new(members.Slot(name)), applied[name]) {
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

// isExtra reports whether a live member that the inputs lack is drift: a key that somebody has added to a declared map,
// or a value that follows from the declared ones and has moved.
func (o *overlay) isExtra(s *body.Slot, applied any) bool {
	if s.Role == body.Entry && applied == nil {
		return o.claimsAll(s.Up) && s.Up.Fact(metadata.FactKeep) == nil && !s.Up.AddedEntry(s.Name, s.Live)
	}
	return o.since && applied != nil && s.Derived() && !s.Equal(applied, s.Live, body.Alike)
}

// claimsAll reports whether an item or a key that a declared array or map lacks is drift. After an import it is not,
// since it was there before the inputs were, unless an empty array says that there is none. An empty map does not
// say so: clients write one where they have no key of their own.
func (o *overlay) claimsAll(s *body.Slot) bool {
	return o.mode != adopting || jsonvalue.Is[[]any](s.New) && len(jsonvalue.AsArray(s.New)) == 0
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
	hasParts := func(item any) bool { return len(jsonvalue.AsObject(item)) > 1 }
	if o.mode == adopting && len(live) > len(declared) && !slices.ContainsFunc(declared, hasParts) {
		inLive = s.PairLiveExactly(declared, live) // Nothing says which of the live items a new one should displace.
	}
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
	if s.Ordered() && len(found) == len(declared) && len(all) == len(declared) {
		order := inLive.Order()
		if !slices.IsSorted(order) && (!o.since || !slices.Equal(order, inApplied.Order())) {
			reordered := make([]any, len(order))
			for at, i := range order {
				reordered[at] = out[i]
			}
			out = jsonvalue.AsArray(o.drift(s, out, reordered))
		}
	}
	var extra []any
	if s.Fact(metadata.FactPreserve) == nil && o.claimsAll(s) {
		// What the service adds is no drift, unless it has taken the place of what the service had added before.
		moved := o.since && s.AddedItemsChanged(inApplied, applied, live)
		declares := inLive.Taken(len(live))
		for j, item := range live {
			if added := s.AddedByService(item); added && moved && !declares[j] || !added && !known[j] {
				extra = append(extra, s.Item().Writable(item, false))
			}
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
