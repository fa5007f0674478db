package lifecycle

import (
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/metadata"
)

var (
	isPreserve = metadata.Is(metadata.FactPreserve)
	// isForeign tests for the facts about values that are managed elsewhere.
	isForeign = metadata.Is(metadata.FactPreserve, metadata.FactKeep)
)

// undeclared returns what to send for a live value that the inputs have never declared, or nil.
// What the service has filled in is left out, since some services refuse their own values. All else is sent back.
func (c composer) undeclared(s *body.Slot, p past) any {
	if s.Live == nil || s.Up != nil && (s.Unlisted() && s.Role == body.Member && !s.HasFactHereOrInside(isForeign) ||
		s.InEnvelope() || s.Bookkeeping()) {
		return nil
	}
	moved := !c.sameSetting(s, p.applied)
	filled := c.hasApplied && !moved && p.found == nil
	isObject, isArray := jsonvalue.Is[object](s.Live), jsonvalue.Is[[]any](s.Live)
	switch {
	case s.Up != nil && s.Derived():
		if !filled && !isEmpty(s.Live) {
			c.tell(recomputed, s)
		}
		return nil
	case c.rewritten && (!c.hasApplied || p.found != nil):
		// To merge the document that was found with the user's would give a third.
		c.tell(recomputed, s)
		return nil
	case s.Up == nil, isObject && (s.IsTop("properties") || s.IsMap()):
		return c.object(s, p)
	case isArray && s.Fact(metadata.FactPreserve) != nil:
		return c.array(s, p)
	case filled && !alwaysSent(s):
		if isObject && s.Role != body.Item && s.HasFactInside(isForeign) {
			return c.object(s, p)
		}
		return nil
	}
	sent, isPart := c.sendable(s), s.Role != body.Member
	switch {
	case filled || s.Owned() || sent == nil && !c.merges:
	case c.hasApplied && moved || isPart && !addedByService(s):
		c.tell(stays, s)
	case !isPart && !isEmpty(sent):
		c.tell(staysUnnamed, s)
	}
	return sent
}

// sameSetting reports whether the live value of a slot sets the same as one of an earlier GET.
func (c composer) sameSetting(s *body.Slot, earlier any) bool {
	if earlier == nil || jsonvalue.Identical(earlier, s.Live) {
		return earlier != nil
	}
	c.report = nil
	before := *s
	before.Live = earlier
	if !jsonvalue.IsComposite(s.Live) {
		return s.Equal(earlier, s.Live, body.Alike)
	}
	return s.Equal(c.sendable(&before), c.sendable(s), body.Alike)
}

func addedByService(s *body.Slot) bool {
	if s.Role == body.Item {
		return s.Up.AddedByService(s.Live)
	}
	return s.Up.AddedEntry(s.Name, s.Live)
}

// alwaysSent reports whether a live value is sent back even if the service has filled it in. Those are the values that
// are managed elsewhere or that the service moves, tags, and the create-only values of a declared object, whose absence
// a service may take for a change. Inside an item those are left alone, since the live item may be another.
func alwaysSent(s *body.Slot) bool {
	switch {
	case s.IsChild(), s.Fact(metadata.FactKeep) != nil, s.Role == body.Entry && s.Up.Fact(metadata.FactKeep) != nil:
		return true
	case s.Up.IsTop("tags"):
		return true
	case s.Up.New == nil:
		return false
	case s.Owned():
		return true
	}
	for at := s; at != nil; at = at.Up {
		if at.Role == body.Item || at.Mixed {
			return false
		}
	}
	return s.Certain && s.DecidedBy(keptIfDropped) && !s.Implied(s.Live)
}

// sendable returns the part of a live value that a request can carry back, or nil. Masks and what the service works
// out are no part of it. Nor is what the spec lacks, except in an item, which replaces the live one whole.
func (c composer) sendable(s *body.Slot) any {
	if s.Live == nil || s.Masked() || isMask(s.Live) || isPlaceholder(s.Live) {
		if s.Live != nil && !s.DecidedBy(isInstruction) && c.screen.Hides(s, s.Live) {
			c.tell(cannotBeSent, s)
		}
		return nil
	}
	switch live := s.Live.(type) {
	case object:
		at, out := s.Variant(live), object{}
		for name, value := range live {
			m := &body.Slot{Node: at.Member(name), Up: s, Live: value}
			if m.Unlisted() && !m.InItem() || m.Bookkeeping() || m.Derived() {
				continue
			}
			if value = c.sendable(m); value != nil {
				out[name] = value
			}
		}
		if len(out) == 0 && s.Role == body.Member && (live == nil || len(live) > 0) {
			return nil
		}
		c.reportSecrets(s, out)
		return out
	case []any:
		out := make([]any, 0, len(live))
		for i, item := range live {
			if item = c.sendable(s.ItemSlot(i, nil, nil, item)); item != nil {
				out = append(out, item)
			}
		}
		return out
	}
	// A GET may say "none" by an empty value that a request must not have.
	if v := (validator{model: c.model}); isEmpty(s.Live) && s.Role == body.Member {
		if v.checkValue(&body.Slot{Node: s.Node, Up: s.Up, New: s.Live}); v.faults != nil {
			return nil
		}
	}
	return s.Live
}

// reportSecrets tells of each secret that an object of somebody else's may have, and that neither a GET nor the inputs
// give.
func (c composer) reportSecrets(s *body.Slot, sent object) {
	if c.report == nil {
		return
	}
	at := s.Variant(sent)
	for prop := range at.Properties {
		name := prop.Name
		mayBeSecret := prop.Secret || prop.Kind == metadata.KindString && namerule.SoundsSecret(name)
		if !mayBeSecret || sent[name] != nil || jsonvalue.Get(s.Live, name) != nil ||
			jsonvalue.Get(s.Old, name) != nil {
			continue
		}
		m := &body.Slot{Node: at.Member(name), Up: s}
		if !m.ReadOnly && !m.DecidedBy((*metadata.Fact).Guards) && c.screen.Hides(m, "text") {
			c.tell(cannotBeSent, m)
		}
	}
}

// removesWhole reports whether the inputs remove a value with all that others have put into it. That is so when what
// is left could not stand alone, holds children, or does not go with the other inputs. Otherwise only what was declared
// goes.
func (c composer) removesWhole(s *body.Slot) bool {
	if s.New != nil || !jsonvalue.IsComposite(s.Old) || s.IsTop("properties") {
		return false
	}
	old := jsonvalue.AsObject(s.Old)
	if old == nil || s.IsMap() {
		return s.Derived() && !s.DecidedBy(keptIfDropped)
	}
	at := s.Variant(old)
	essential := slices.ContainsFunc(jsonvalue.Names(old), func(name string) bool {
		m := at.Member(name)
		return (m.Required || m.Identifies()) && !m.DecidedBy(isInstruction) && m.Fact(metadata.FactPreserve) == nil
	})
	return (essential || s.InFreeForm() || s.HasFactInside(isForeign) && hasSettings(s.Node, old)) && !c.stillSent(s)
}

// stillSent reports whether requests go on carrying a part of a dropped object.
func (c composer) stillSent(s *body.Slot) bool {
	members := s.Members()
	return slices.ContainsFunc(members.Names, func(name string) bool {
		m := new(members.Slot(name))
		if c.asGiven || jsonvalue.Is[object](m.Old) && !m.IsMap() && c.sentOnRemoval(m) == nil {
			return !c.asGiven && c.stillSent(m)
		}
		return m.DecidedBy(keptIfDropped) || m.Required && m.DecidedBy(isInstruction) || c.sentOnRemoval(m) != nil
	})
}

// hasSettings reports whether a value says anything but which children there are and how the resource was made.
func hasSettings(n *body.Node, value any) bool {
	o, ok := value.(object)
	if !ok || !n.HasFactHereOrInside(isPreserve) {
		return n.Fact(metadata.FactPreserve) == nil && !n.DecidedBy(isInstruction) && (!ok || o != nil)
	}
	for name, member := range o {
		if hasSettings(n.Variant(o).Member(name), member) {
			return true
		}
	}
	return false
}

// reportLost tells of the values that others have set inside a removed object or item.
func (c composer) reportLost(s *body.Slot, p past) {
	if report := c.report; report != nil && jsonvalue.IsComposite(s.Live) {
		c.asGiven, c.hasSeen, c.rewritten = true, false, false
		c.report = func(f fate, lost *body.Slot) {
			if f == stays || f == staysUnnamed && s.Role == body.Member {
				report(goes, lost)
			}
		}
		kept := *s
		kept.New = s.Old
		c.compose(&kept, p)
	}
}
