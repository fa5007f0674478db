package lifecycle

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// deleting returns how the resource is undone.
func (m *model) deleting() metadata.Deleting {
	deleting := m.behavior.Delete
	deleting.Strategy = cmp.Or(deleting.Strategy, metadata.StrategyDelete)
	return deleting
}

// deletes reports whether the delete has anything to do. A reset or a restore may wait for an opt-in.
func (s *stage) deletes() bool { return s.optedIn(s.behavior.Delete.OptIn) }

// deletable says why the resource cannot be undone. It returns nil if it can.
func (s *stage) deletable() error {
	switch deleting := s.deleting(); deleting.Strategy {
	case metadata.StrategyReset, metadata.StrategySkip:
		return nil
	case metadata.StrategyRestore:
		if s.decision.state.Original == nil && s.deletes() {
			return fmt.Errorf("%s is deleted by restoring its original state, which is not known", s.Type)
		}
		return nil
	case metadata.StrategyDelete:
		if s.Delete != nil || deleting.Request != "" {
			return nil
		}
	}
	return fmt.Errorf("the delete of %s@%s is unresolved: the spec has no DELETE, and no override says to reset, "+
		"restore or skip it",
		s.Type, s.APIVersion)
}

// delete returns the requests that undo the existing resource, by its strategy.
func (s *stage) delete() []Request {
	deleting := s.deleting()
	switch call := metadata.Payload[metadata.Call](deleting.Request); {
	case deleting.Strategy == metadata.StrategySkip || !s.deletes():
		return nil
	case deleting.Strategy == metadata.StrategyRestore:
		return s.restore()
	case call.Own():
		wanted := s.withLive(jsonvalue.AsObject(jsonvalue.Decode(string(call.Body))), call.FromLive)
		if call.Method == string(metadata.VerbPut) && s.root.HasFactInside(isForeign) {
			wanted = s.withForeign(wanted)
		}
		return []Request{s.write(metadata.Verb(call.Method), wanted)}
	case call.Method != "":
		return []Request{s.call(call)}
	}
	request := s.operation("DELETE", s.Delete, nil)
	if s.Delete.IfMatch && s.etag != "" {
		request.Headers["If-Match"] = s.etag
	}
	return []Request{request}
}

// withForeign returns the body of a reset with what is managed elsewhere. All else goes back to its default, so the
// composer is told that the service has filled it in.
func (s *stage) withForeign(wanted object) object {
	s.requireLive(false)
	c := composer{model: s.model, asGiven: true, hasApplied: true}
	return c.body(&body.Slot{Node: s.root, Old: s.all.Old, New: wanted, Live: s.all.Live}, past{applied: s.all.Live})
}

// restore returns the request that puts the resource back as it was found. What others have added since then stays.
func (s *stage) restore() []Request {
	original := s.root.CleanBody(s.decision.state.Original)
	c, history := s.decision.composer(s.model, s.all)
	found := jsonvalue.AsObject(c.sendable(&body.Slot{Node: s.root, Live: s.root.Writable(original, true)}))
	if c.asGiven = true; !c.hasApplied {
		c.hasApplied, history.applied = true, s.all.Live
	}
	wanted := c.body(&body.Slot{Node: s.root, Old: s.all.Old, New: found, Live: s.all.Live},
		past{applied: history.applied})
	if s.verb != metadata.VerbPatch && s.Put != nil {
		s.requireLive(false)
		return []Request{s.write(metadata.VerbPut, wanted)}
	}
	writes := slices.DeleteFunc(s.writesBetween(s.decision.old, found), func(w write) bool { return !w.patchable })
	return []Request{s.write(metadata.VerbPatch, s.mergePatch(writes, wanted, jsonvalue.AsObject(s.all.Live)))}
}

// deleteWarnings says what a delete does that a reader would not expect.
func (s *stage) deleteWarnings() (all []Diagnostic) {
	switch deleting := s.deleting(); {
	case deleting.Strategy == metadata.StrategySkip:
		return []Diagnostic{warning("The resource stays in Azure, and is no longer tracked.", deleting.Reason)}
	case !s.deletes():
		advice := fmt.Sprintf("To %s it, give it the opt-in %q and apply that before you remove it.", deleting.Strategy,
			deleting.OptIn)
		return []Diagnostic{warning("The setting is left as it is in Azure, and is no longer tracked.", deleting.Reason,
			advice)}
	case deleting.Strategy == metadata.StrategyReset:
		text := "The resource is not deleted, but reset."
		call := metadata.Payload[metadata.Call](deleting.Request)
		if sent := jsonvalue.Decode(string(call.Body)); !jsonvalue.Vacant(sent) {
			text = "The resource is not deleted, but reset to " + s.show(s.all, sent) + "."
		}
		return []Diagnostic{warning(text, deleting.Reason)}
	case deleting.Strategy == metadata.StrategyRestore:
		return []Diagnostic{warning("The resource is not deleted, but put back as it was found.", deleting.Reason)}
	}
	if s.decision.action == ActionReplace {
		if f := s.root.Fact(metadata.FactHoldsData); f != nil {
			all = append(all, warning("Replacing the resource destroys its data.", f.Reason))
		}
		if s.Children != nil {
			all = append(all, warning("Any child resources are deleted with it, and are not created again:",
				abridge(s.Children, ", ")+"."))
		}
	}
	if !s.root.HasFactInside(isPreserve) {
		return all
	} else if s.all.Answer == nil {
		return append(all, warning("Deleting the resource also destroys any of its children that are "+
			"managed elsewhere."))
	}
	c := composer{model: s.model, report: func(_ fate, lost *body.Slot) {
		if lost.IsChild() {
			all = append(all, s.warningAt(lost,
				"deleting the resource destroys this child, which is managed elsewhere"))
		}
	}}
	c.reportLost(s.all, past{})
	return all
}
