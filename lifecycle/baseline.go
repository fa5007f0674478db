package lifecycle

import (
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A baseline works out the applied state that follows a write.
type baseline struct {
	// wrote is set when the plan had changes, and accepted once a value of others has been taken in.
	wrote, accepted bool
}

// accepts reports whether an item or a key that others have added to a declared array or map is no drift from now on.
// That is so once a write has kept it: each plan then names it, and leaves it alone.
func (b *baseline) accepts(s *body.Slot) bool {
	ok := b.wrote && s.New == nil && s.Live != nil && s.Up.New != nil && !s.IsChild()
	b.accepted = b.accepted || ok
	return ok
}

// value returns the applied value after a write: the live one, but as it was applied before wherever others
// have changed it and the write has left it so. That keeps their values known as theirs, and their drift visible.
// The slot has the inputs of the last write and of this one, and the GET after it. Before is the GET before it.
func (b *baseline) value(s *body.Slot, applied, before any) any {
	all := func(is func(any) bool) bool {
		return (applied == nil || is(applied)) && (before == nil || is(before)) && is(s.Live)
	}
	switch {
	case jsonvalue.Identical(applied, before):
		return s.Live
	case all(jsonvalue.Is[object]):
		return b.object(s, jsonvalue.AsObject(applied), jsonvalue.AsObject(before))
	case all(jsonvalue.Is[[]any]) && !s.Ordered() &&
		(s.Old != nil || s.New != nil || s.Fact(metadata.FactPreserve) != nil):
		return b.array(s, jsonvalue.AsArray(applied), jsonvalue.AsArray(before))
	case s.Old == nil && s.New == nil && s.Live != nil && !s.Derived():
		return applied // It is still theirs if the service has made something else of it when it was sent back.
	case s.Equal(s.Old, s.New, body.Same) && s.Equal(before, s.Live, body.Alike):
		return applied
	}
	return s.Live
}

func (b *baseline) object(s *body.Slot, applied, before object) any {
	members, out := s.Members(), object{}
	applied, before = body.Respell(applied, false, members.Live), body.Respell(before, false, members.Live)
	for _, name := range jsonvalue.Names(applied, members.Live) {
		m := new(members.Slot(name))
		if m.Role == body.Entry && applied[name] == nil && before[name] != nil && b.accepts(m) {
			out[name] = m.Live
		} else if value := b.value(m, applied[name], before[name]); value != nil {
			out[name] = value
		}
	}
	if len(out) == 0 && applied == nil && s.Up != nil {
		return nil
	}
	return out
}

func (b *baseline) array(s *body.Slot, applied, before []any) any {
	old, next, after := jsonvalue.AsArray(s.Old), jsonvalue.AsArray(s.New), jsonvalue.AsArray(s.Live)
	declared := s.PairLive(next, after).Inverse(len(after))
	wasDeclared, _ := s.Pair(next, old)
	inBefore, inApplied := s.PairAnswers(before, after).Inverse(len(after)), s.PairAnswers(applied, before)
	beforeInApplied := inApplied.Inverse(len(before))
	out := []any{}
	for j, item := range after {
		slot := s.ItemSlot(j, wasDeclared.Partner(declared[j], old), declared.Partner(j, next), item)
		was := beforeInApplied.Partner(inBefore[j], applied)
		if addedByOthers := slot.New == nil && inBefore[j] >= 0 && was == nil; addedByOthers && !b.accepts(slot) {
			continue
		}
		if was != nil {
			item = b.value(slot, was, inBefore.Partner(j, before))
		}
		out = append(out, item)
	}
	// A declared item that others have removed, and that the write has not put back, is still missing.
	stillWanted, isBack := s.PairLiveExactly(next, applied).Taken(len(applied)), s.PairAnswers(applied, after)
	for i, item := range applied {
		if inApplied[i] < 0 && isBack[i] < 0 && stillWanted[i] {
			out = append(out, item)
		}
	}
	if len(out) == 0 && applied == nil {
		return nil
	}
	return out
}
