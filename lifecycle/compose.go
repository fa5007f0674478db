package lifecycle

import (
	"slices"
	"sync"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A composer makes the whole body that a resource should have after a write. It starts from the live state, and
// changes what the inputs change: whatever they do not declare stays, unless the service has filled it in itself.
// Every PUT and PATCH takes its values from here. The result may share memory with the slots.
type composer struct {
	*model
	// hasApplied is set when the state knows what our own writes have made of the resource.
	hasApplied bool
	// hasSeen is set when the live state is fresher than the one that the plan showed.
	hasSeen bool
	// adopted is set when somebody else has created the resource, so that it may have secrets that we never knew.
	adopted bool
	// hasMasks is set when the new body has a row of asterisks somewhere.
	hasMasks bool
	// rewritten is set inside free-form JSON that the inputs edit, and that an override compares as exact.
	rewritten bool
	// asGiven is set for a create, a reset or a restore, whose new body is sent whatever its values are.
	asGiven bool
	// added is set inside an item or a map's value that the inputs add. Its slots have the new value as the old one
	// too, so that it is sent with its instructions.
	added bool
	// report, if set, is told what becomes of the live values that are not as the inputs say.
	report func(fate, *body.Slot)
}

// A past holds what earlier GETs had at a slot, cleaned. The fields are named as in a stored state and a decision.
type past struct{ applied, found, seen any }

// A fate is what a write does to a live value that the inputs do not declare, or declare otherwise.
type fate int

const (
	stays        fate = iota // somebody else has set it, and it is sent back
	staysUnnamed             // it is sent back because nobody can tell who has set it
	goes                     // it goes with an object or an item that the inputs remove
	displaced                // it stands where the inputs remove an item, and goes in its place
	recomputed               // it is left out, for the service to work out again
	overwritten              // it has drifted from the declared value, which is sent
	cannotBeSent             // it is a secret that no GET shows
)

func (c composer) tell(f fate, s *body.Slot) {
	if c.report != nil {
		c.report(f, s)
	}
}

func (c composer) body(s *body.Slot, p past) object {
	return jsonvalue.AsObject(jsonvalue.Clone(c.compose(s, p)))
}

func (c composer) compose(s *body.Slot, p past) any {
	switch {
	case s.Old == nil && s.New == nil:
		return c.undeclared(s, p)
	case !c.hasSeen && !c.adopted && s.Unchanged() && jsonvalue.Identical(s.New, s.Live) && !c.hasMasks:
		return s.New
	case c.asGiven:
	case s.Live != nil && s.Owned() && !s.Masked() && !choosesAgain(s):
		return s.Writable(s.Live, true)
	case c.sentOnRemoval(s) != nil:
		removed := *s
		removed.New, removed.Removed = c.sentOnRemoval(s), true
		s = &removed
	}
	if s.StartsFreeForm() && s.Exact() && s.New != nil {
		c.rewritten = !c.asGiven && !s.Equal(s.Old, s.New, body.Same)
	}
	switch value := s.Value(); {
	case c.removesWhole(s):
		c.reportLost(s, p)
		return nil
	case jsonvalue.Is[object](value) && !s.IsMap():
		return c.object(s, p)
	case !c.asGiven && jsonvalue.Vacant(s.New) && !jsonvalue.Vacant(s.Old) && s.DecidedBy(keptIfDropped):
		return unmanagedValue(s)
	case !c.asGiven && jsonvalue.Vacant(s.Old) != jsonvalue.Vacant(s.New) && s.DecidedBy(isInstruction):
		// The resource was made without this instruction, or is past it. Only a PUT that would fail without it has it.
		if s.Required && !jsonvalue.Contains(value, jsonvalue.Unsendable) {
			return value
		}
		return nil
	case jsonvalue.Is[object](value):
		return c.object(s, p)
	case jsonvalue.Is[[]any](value) && !s.IsSequence():
		return c.array(s, p)
	}
	return c.declared(s, p)
}

var isInstruction = metadata.Is(metadata.FactInstruction)

// unmanagedValue returns what to send for a create-only value that the inputs have dropped.
func unmanagedValue(s *body.Slot) any {
	if s.Live != nil && !s.Masked() && !isMask(s.Live) && !jsonvalue.Contains(s.Live, jsonvalue.Unsendable) {
		return s.Live
	}
	if jsonvalue.Contains(s.Old, jsonvalue.Unsendable) {
		return nil
	}
	return s.Old
}

// declared returns what to send for a declared value that has no parts to compose. That is the new value, unless the
// inputs do not edit it and it has drifted in a way that the plan has not shown, or that no update can undo.
func (c composer) declared(s *body.Slot, p past) any {
	if c.isMaskedSecret(s, s.New) {
		c.tell(cannotBeSent, s)
		return nil
	}
	if c.asGiven || c.added || s.New == nil || !s.HasLive() || !s.Equal(s.Old, s.New, body.Same) {
		return s.New
	}
	drifted := func(since bool, earlier any) overlay {
		o := overlay{model: c.model, mode: holdHarmful, since: since}
		o.value(s, s.New, earlier)
		return o
	}
	switch o := drifted(c.hasApplied, p.applied); {
	case s.Masked():
	case len(o.held) > 0 && s.Live != nil, c.hasSeen && drifted(true, p.seen).taken > 0:
		return c.sendable(s)
	case o.taken > 0:
		c.tell(overwritten, s)
	}
	return s.New
}

func (c composer) object(s *body.Slot, p past) any {
	members, out := s.Members(), object{}
	member := p.members(members)
	for _, name := range jsonvalue.Names(members.Old, members.New, members.Live) {
		m, c := new(members.Slot(name)), c
		if m.Role == body.Entry && m.Old == nil && m.New != nil {
			m.Old, c.added = m.New, true
		}
		if m.Role == body.Entry && m.Old != nil && m.New == nil {
			c.reportLost(m, member(name))
		} else if value := c.compose(m, member(name)); value != nil {
			out[name] = value
		}
	}
	if len(out) == 0 && s.Up != nil && (s.New == nil || len(members.New) > 0 && s.Old == nil && s.Role == body.Member) {
		return nil
	}
	// An object that is there only for what it keeps must still say what it is.
	if name := s.Discriminator(); name != "" && s.New == nil {
		if value := new(members.Slot(name)).Value(); value != nil {
			out[name] = value
		}
	}
	if s.New == nil && c.outlivesOmission(s) {
		keepRequired(members, out)
	}
	if c.adopted {
		c.reportSecrets(s, out)
	}
	return out
}

// members returns a function that gives the past of each member of an object.
func (p past) members(of body.Members) func(name string) past {
	spelled := func(value any) object { return body.Respell(jsonvalue.AsObject(value), false, of.Live, of.New) }
	applied, found, seen := spelled(p.applied), spelled(p.found), spelled(p.seen)
	return func(name string) past { return past{applied[name], found[name], seen[name]} }
}

// items returns a function that gives the past of each live item of an array.
func (p past) items(s *body.Slot) func(index int) past {
	live := jsonvalue.AsArray(s.Live)
	lookup := func(value any) func(int) any {
		earlier := jsonvalue.AsArray(value)
		if len(earlier) == 0 {
			return func(int) any { return nil }
		}
		pairs := s.PairAnswers(earlier, live).Inverse(len(live))
		return func(j int) any { return pairs.Partner(j, earlier) }
	}
	applied, found, seen := lookup(p.applied), lookup(p.found), lookup(p.seen)
	return func(j int) past { return past{applied(j), found(j), seen(j)} }
}

func (c composer) array(s *body.Slot, p past) any {
	old, next, live := jsonvalue.AsArray(s.Old), jsonvalue.AsArray(s.New), jsonvalue.AsArray(s.Live)
	item := p.items(s)
	wasDeclared, _ := s.Pair(next, old)
	oldInLive, inLive := c.pairWithLive(s, wasDeclared, item)
	seen, out := jsonvalue.AsArray(p.seen), make([]any, 0, len(next))
	applied := jsonvalue.AsArray(p.applied)
	inApplied := sync.OnceValue(func() body.Pairing { return s.PairLiveExactly(next, applied) })
	leftAlone := sync.OnceValue(func() bool { return c.holdsDriftOf(s, p) })
	inSeen, liveInOld := s.PairLive(next, seen), oldInLive.Inverse(len(live))
	for i, wanted := range next {
		slot := s.ItemSlot(i, wasDeclared.Partner(i, old), wanted, inLive.Partner(i, live))
		if was := liveInOld.Partner(inLive[i], old); was != nil {
			slot.Old = was // What was declared of the live item counts, however the inputs pair.
		}
		past, c := item(inLive[i]), c
		switch {
		case slot.Old == nil && slot.Live == nil:
			out = append(out, wanted)
			continue
		case slot.Old == nil:
			slot.Old, c.added = wanted, true
		case slot.Live != nil || !slot.Unchanged():
		case inSeen[i] >= 0 || leftAlone():
			continue // Somebody has removed it since the plan, or no update can put it back.
		default:
			past.applied = inApplied().Partner(i, applied)
		}
		if !jsonvalue.IsComposite(wanted) && slot.Live != nil {
			if out = append(out, wanted); c.isAnother(slot, past) {
				c.tell(overwritten, slot)
			}
		} else if value := c.compose(slot, past); value != nil {
			out = append(out, value)
		}
	}
	wanted := inLive.Taken(len(live))
	plainlyOurs := sync.OnceValue(func() []bool { return s.PairLiveExactly(old, live).Taken(len(live)) })
	for j := range live {
		switch slot := s.ItemSlot(j, liveInOld.Partner(j, old), nil, live[j]); {
		case wanted[j]:
		case slot.Old != nil && (plainlyOurs()[j] || !c.isAnother(slot, item(j))):
			c.reportLost(slot, item(j))
		case slot.Old != nil && (!c.hasSeen || c.sameSetting(slot, item(j).seen)):
			c.tell(displaced, slot)
		default:
			if value := c.undeclared(slot, item(j)); value != nil {
				out = append(out, value)
			}
		}
	}
	if len(out) == 0 && s.New == nil && (s.Old == nil || s.Fact(metadata.FactPreserve) == nil) {
		return nil
	}
	return out
}

// isAnother reports whether somebody may have put a live item in the place of the declared one that it is paired with.
func (c composer) isAnother(s *body.Slot, p past) bool {
	if c.hasApplied {
		return !s.Covers(s.Live, s.Old) && !c.sameSetting(s, p.applied)
	}
	return !s.Covers(s.Live, s.Old) && !s.Equal(s.Live, s.Old, body.Alike) && !s.Unreadable() && !isUsualAnswer(s)
}

// holdsDriftOf reports whether an array has lost or gained items in a way that no update can undo.
func (c composer) holdsDriftOf(s *body.Slot, p past) bool {
	if c.asGiven || s.Live == nil || !s.DecidedBy((*metadata.Fact).Guards) {
		return false
	}
	declared, o := *s, overlay{model: c.model, mode: holdHarmful, since: c.hasApplied}
	declared.Old = s.New
	o.value(&declared, s.New, p.applied)
	path, _ := c.screen.Locate(s)
	return slices.ContainsFunc(o.held, func(held heldDrift) bool { return held.path == path })
}

// pairWithLive finds the live item for each old and each new one. A live item that no old one has is somebody else's,
// so a new item takes it only if it is plainly the same.
func (c composer) pairWithLive(s *body.Slot, wasDeclared body.Pairing, item func(int) past) (old, next body.Pairing) {
	live := jsonvalue.AsArray(s.Live)
	old, next = s.PairLive(jsonvalue.AsArray(s.Old), live), s.PairLiveExactly(jsonvalue.AsArray(s.New), live)
	for i, j := range old {
		// A scalar that is not as declared, and was not there after the last write, is no respelling.
		if j >= 0 && c.hasApplied && !jsonvalue.IsComposite(live[j]) && item(j).applied == nil &&
			!s.Item().Equal(jsonvalue.AsArray(s.Old)[i], live[j], body.Similar) {
			old[i] = -1
		}
	}
	taken := next.Taken(len(live))
	for i, was := range wasDeclared {
		if next[i] < 0 && was >= 0 && old[was] >= 0 && !taken[old[was]] {
			next[i] = old[was]
		}
	}
	return old, next
}
