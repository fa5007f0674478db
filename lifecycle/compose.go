package lifecycle

import (
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

var (
	isPreserve = metadata.Is(metadata.FactPreserve)
	// isForeign tests for the facts about values that are managed elsewhere.
	isForeign = metadata.Is(metadata.FactPreserve, metadata.FactKeep)
	// takesLive tests for the facts by which a request has live values whatever the inputs say.
	takesLive = metadata.Is(metadata.FactPreserve, metadata.FactKeep, metadata.FactOwned)
)

// A composer makes the whole body that a resource should have after an update: the new inputs, with the values that are
// no longer managed, those that FactOnRemove gives, and those that others manage. Its result may share memory with its input.
type composer struct {
	*model
	// foreignOnly leaves the new body as it is but for what is managed elsewhere.
	foreignOnly bool
	// noForeign leaves out the children that the new body lacks.
	noForeign bool
	// onChild, if set, is told of each preserved child that the inputs never declared.
	onChild func(*body.Slot)
}

func (c composer) body(s *body.Slot) object { return jsonvalue.AsObject(jsonvalue.Clone(c.compose(s))) }

func (c composer) compose(s *body.Slot) any {
	releases := keptIfDropped
	mayKeep := s.Live != nil && (s.LeadsTo(releases) || s.DecidedBy(releases))
	switch {
	case !c.foreignOnly && s.Live != nil && s.Owned() && !s.Masked():
		return s.Writable(s.Live, true)
	case !s.LeadsTo(takesLive) && (c.foreignOnly || !mayKeep && s.Unchanged()):
		return s.New
	}
	if f := s.Fact(metadata.FactOnRemove); f != nil && !c.foreignOnly && s.New == nil && s.Old != nil && !s.DecidedBy(releases) {
		removed := *s
		removed.New = jsonvalue.Decode(f.Value)
		return composer{model: c.model, foreignOnly: true}.compose(&removed)
	}
	switch value := s.Value(); {
	case !c.foreignOnly && !c.noForeign && c.removesParent(s):
		return nil
	case s.Fact(metadata.FactKeep) != nil && s.Old == nil && s.New == nil && !c.noForeign:
		return s.Writable(s.Live, true)
	case jsonvalue.Is[object](value) && !s.IsMap():
		return c.object(s)
	case !c.foreignOnly && jsonvalue.Vacant(s.New) && !jsonvalue.Vacant(s.Old) && s.DecidedBy(releases):
		return released(s)
	case !c.foreignOnly && jsonvalue.Vacant(s.Old) != jsonvalue.Vacant(s.New) && s.DecidedBy(metadata.Is(metadata.FactInstruction)):
		// The resource was made without this instruction, or is past it. Only a PUT that would fail without it has it.
		if s.Required && !jsonvalue.Contains(value, jsonvalue.Unsendable) {
			return value
		}
		return nil
	case jsonvalue.Is[object](value):
		return c.object(s)
	case jsonvalue.Is[[]any](value):
		return c.array(s)
	}
	return s.New
}

// released returns the value to send for one that is no longer managed.
func released(s *body.Slot) any {
	if s.Live != nil && !s.Masked() && !isMask(s.Live) && !jsonvalue.Contains(s.Live, jsonvalue.Unsendable) {
		return s.Live
	}
	if jsonvalue.Contains(s.Old, jsonvalue.Unsendable) {
		return nil
	}
	return s.Old
}

// repeated reports whether the live value is a create-only one that a PUT must repeat, although no input
// has it: an engine forgets a dropped value at once, and a service may read its absence as the default.
// Items are left alone, since the live item that is paired with one may be another.
func repeated(s *body.Slot) bool {
	if !s.Certain || !s.DecidedBy(keptIfDropped) {
		return false
	}
	for at := s; at != nil; at = at.Up {
		if at.Role == body.Item || at.Mixed {
			return false
		}
	}
	return !s.Implied(s.Live) && !jsonvalue.Vacant(s.Writable(s.Live, false)) && faithful(s)
}

// faithful reports whether no part of a live value may be masked.
func faithful(s *body.Slot) bool {
	for name, member := range jsonvalue.AsObject(s.Live) {
		if !faithful(&body.Slot{Node: s.Variant(jsonvalue.AsObject(s.Live)).Member(name), Up: s, Live: member}) {
			return false
		}
	}
	return !s.Masked() && !isMask(s.Live) && !jsonvalue.Unsendable(s.Live) &&
		!slices.ContainsFunc(jsonvalue.AsArray(s.Live), func(item any) bool { return !faithful(s.ItemSlot(0, nil, nil, item)) })
}

func (c composer) object(s *body.Slot) any {
	members, out := s.Members(), object{}
	for _, name := range jsonvalue.Names(members.Old, members.New, members.Live) {
		m := new(members.Slot(name))
		undeclared := m.Old == nil && m.New == nil
		switch {
		case m.Role == body.Entry && undeclared && s.Fact(metadata.FactKeep) != nil && !c.noForeign:
			out[name] = m.Writable(m.Live, true)
			continue
		case m.Role == body.Entry && (m.Old == nil || m.New == nil):
			if m.Old = m.New; m.New == nil { // Only its children can differ from the new value.
				continue
			}
		case undeclared && !m.LeadsTo(isForeign):
			if !c.foreignOnly && s.New != nil && (repeated(m) || m.Owned() && faithful(m)) {
				out[name] = m.Writable(m.Live, false)
			}
			continue
		}
		if value := c.compose(m); value != nil {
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
	return out
}

func (c composer) array(s *body.Slot) any {
	old, next, live := jsonvalue.AsArray(s.Old), jsonvalue.AsArray(s.New), jsonvalue.AsArray(s.Live)
	pairs, _ := s.Pair(next, old)
	inLive := s.PairLive(next, live)
	out := make([]any, 0, len(next))
	for i, item := range next {
		before := pairs.Partner(i, old)
		if before == nil {
			before = item // A new item is sent as it is, with its instructions.
		}
		out = append(out, c.compose(s.ItemSlot(i, before, item, inLive.Partner(i, live))))
	}
	if s.Fact(metadata.FactPreserve) == nil || c.noForeign {
		if s.New == nil {
			return nil
		}
		return out
	}
	declared, wasDeclared := inLive.Taken(len(live)), s.PairLive(old, live).Taken(len(live))
	for j, item := range live {
		if !declared[j] && !wasDeclared[j] {
			if out = append(out, item); c.onChild != nil {
				c.onChild(s.ItemSlot(j, nil, nil, item))
			}
		}
	}
	if len(out) == 0 && s.New == nil && s.Old == nil {
		return nil
	}
	return out
}
