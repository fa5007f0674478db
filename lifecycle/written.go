package lifecycle

import (
	"cmp"
	"errors"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// Written returns the state after in was written and a GET answered live. Apply calls it; so does a provider with
// a loop of its own, with the GET from before the write in [Inputs.Live]. Call it after a noop too, so that the state
// follows the inputs. With a nil live, a refresh has no earlier GET to compare with.
func (r *Resource) Written(in Inputs, live map[string]any) (*State, error) {
	in, was := in.withState()
	id := normalID(cmp.Or(in.ID, in.OldID))
	m := r.modelAt(id)
	if err := errors.Join(malformed("the new body", tooDeep(in.New)), m.checkAnswer("the live state", live)); err != nil {
		return nil, err
	}
	written := jsonvalue.AsObject(jsonvalue.Clone(in.New))
	if in.New == nil || in.NewUnknown || len(in.Unknown) > 0 || jsonvalue.Contains(written, jsonvalue.Unsendable) {
		return nil, errors.New("only a body whose values are all known can have been written")
	}
	if in.OldID != "" && !strings.EqualFold(id, normalID(in.OldID)) {
		in.Old, in.Live, was = nil, nil, &stored{} // This is another resource.
	}
	s := stored{ID: id, APIVersion: r.APIVersion, Written: exportBody(written), Live: exportBody(live)}
	s.Original, s.Found = was.Original, was.Found
	next, old := m.root.CleanBody(written), m.root.CleanBody(was.Written)
	before, after := m.cleanLive(in.Live, old, next), m.cleanLive(live, next)
	switch replaced := in.Replaces.content(); {
	case in.Old == nil && strings.EqualFold(replaced.ID, id) && replaced.Original != nil:
		s.Original, s.Found = replaced.Original, exportBody(before)
	case in.Old == nil:
		s.Original, s.Found = exportBody(in.Live), exportBody(before)
	case was.Applied == nil && before == nil:
		s.Found = exportBody(after)
	case was.Applied == nil:
		s.Found = exportBody(before)
	case after != nil && before != nil:
		if was.Imported || was.Unfinished || !strings.EqualFold(cmp.Or(was.APIVersion, r.APIVersion), r.APIVersion) {
			old = nil // Each declared value is new to us.
		}
		all := &body.Slot{Node: m.root, Old: old, New: next, Live: after}
		after = jsonvalue.AsObject(withoutOthers(all, m.cleanLive(was.Applied, old, next), before))
	}
	if s.Applied = exportBody(after); m.behavior.Delete.Strategy != metadata.StrategyRestore {
		s.Original = nil
	}
	return s.state(), nil
}

// withoutOthers returns the applied value after a write: the live one, but as it was applied before wherever others
// have changed it and the write has left it so. That keeps their values known as theirs, and their drift visible.
// The slot has the inputs of the last write and of this one, and the GET after it. Before is the GET before it.
func withoutOthers(s *body.Slot, applied, before any) any {
	all := func(is func(any) bool) bool {
		return (applied == nil || is(applied)) && (before == nil || is(before)) && is(s.Live)
	}
	switch {
	case jsonvalue.Identical(applied, before):
		return s.Live
	case all(jsonvalue.Is[object]):
		return objectWithoutOthers(s, jsonvalue.AsObject(applied), jsonvalue.AsObject(before))
	case all(jsonvalue.Is[[]any]) && !s.Ordered():
		return arrayWithoutOthers(s, jsonvalue.AsArray(applied), jsonvalue.AsArray(before))
	case s.Equal(s.Old, s.New, body.Same) && s.Equal(before, s.Live, body.Alike):
		return applied
	}
	return s.Live
}

func objectWithoutOthers(s *body.Slot, applied, before object) any {
	members, out := s.Members(), object{}
	applied, before = body.Respell(applied, false, members.Live), body.Respell(before, false, members.Live)
	for _, name := range jsonvalue.Names(applied, members.Live) {
		if value := withoutOthers(new(members.Slot(name)), applied[name], before[name]); value != nil {
			out[name] = value
		}
	}
	if len(out) == 0 && applied == nil && s.Up != nil {
		return nil
	}
	return out
}

func arrayWithoutOthers(s *body.Slot, applied, before []any) any {
	old, next, after := jsonvalue.AsArray(s.Old), jsonvalue.AsArray(s.New), jsonvalue.AsArray(s.Live)
	declared := s.PairLive(next, after).Inverse(len(after))
	wasDeclared, _ := s.Pair(next, old)
	inBefore, inApplied := s.PairAnswers(before, after).Inverse(len(after)), s.PairAnswers(applied, before)
	beforeInApplied := inApplied.Inverse(len(before))
	out := []any{}
	for j, item := range after {
		slot := s.ItemSlot(j, wasDeclared.Partner(declared[j], old), declared.Partner(j, next), item)
		was := beforeInApplied.Partner(inBefore[j], applied)
		if addedByOthers := slot.New == nil && inBefore[j] >= 0 && was == nil; addedByOthers {
			continue
		}
		if was != nil {
			item = withoutOthers(slot, was, inBefore.Partner(j, before))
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
