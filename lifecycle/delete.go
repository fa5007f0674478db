package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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

// deletable says why the resource cannot be undone, given its original state or nil. It returns nil if it can.
func (m *model) deletable(original object) error {
	switch deleting := m.deleting(); deleting.Strategy {
	case metadata.StrategyReset, metadata.StrategySkip:
		return nil
	case metadata.StrategyRestore:
		if original == nil {
			return fmt.Errorf("%s is deleted by restoring the original state, which was not given", m.Type)
		}
		return nil
	case metadata.StrategyDelete:
		if m.Delete != nil || deleting.Request != "" {
			return nil
		}
	}
	return fmt.Errorf("the delete of %s@%s is unresolved: the spec has no DELETE, and no override says to reset, restore or skip it", m.Type, m.APIVersion)
}

// delete returns the requests that undo the existing resource, by its strategy.
func (s *stage) delete() []Request {
	deleting, old := s.deleting(), s.decision.old
	call := metadata.Payload[metadata.Call](deleting.Request)
	switch {
	case deleting.Strategy == metadata.StrategySkip:
		return nil
	case call.Method != "" && !call.Own():
		return []Request{s.call(call)}
	case deleting.Strategy == metadata.StrategyDelete:
		request := s.own("DELETE", s.Delete, nil)
		if s.Delete.IfMatch && s.etag != "" {
			request.Headers["If-Match"] = s.etag
		}
		return []Request{request}
	}
	verb := s.updateVerb(cmp.Or(metadata.Verb(call.Method), s.behavior.Update.Verb))
	if verb == metadata.VerbNone {
		verb = s.updateVerb(metadata.VerbPut)
	}
	wanted := jsonvalue.AsObject(jsonvalue.Clone(s.root.Writable(s.decision.original, true)))
	if deleting.Strategy == metadata.StrategyReset {
		wanted = s.withLive(jsonvalue.AsObject(jsonvalue.Decode(string(call.Body))), call.FromLive)
	}
	withForeign := func() object {
		return composer{model: s.model, foreignOnly: true}.body(&body.Slot{Node: s.root, Old: old, New: wanted, Live: s.all.Live})
	}
	switch {
	case verb == metadata.VerbPut && s.root.Holds(isForeign):
		s.requireLive()
		wanted = withForeign()
	case verb == metadata.VerbPatch && deleting.Strategy == metadata.StrategyRestore:
		writes := slices.DeleteFunc(s.writesBetween(old, wanted), func(w write) bool { return !w.patchable })
		wanted = s.mergePatch(writes, withForeign(), jsonvalue.AsObject(s.all.Live))
	}
	return []Request{s.write(verb, wanted)}
}

// deleteWarnings says what a delete does that a reader would not expect.
func (s *stage) deleteWarnings() (warnings []string) {
	switch deleting := s.deleting(); deleting.Strategy {
	case metadata.StrategySkip:
		return []string{sentences("The resource is not deleted, only no longer tracked.", deleting.Reason)}
	case metadata.StrategyReset:
		text := "The resource is not deleted, but reset."
		if sent := jsonvalue.Decode(string(metadata.Payload[metadata.Call](deleting.Request).Body)); !jsonvalue.Vacant(sent) {
			text = "The resource is not deleted, but reset to " + s.show(s.all, sent) + "."
		}
		return []string{sentences(text, deleting.Reason)}
	case metadata.StrategyRestore:
		return []string{sentences("The resource is not deleted, but put back as it was found.", deleting.Reason)}
	}
	if s.decision.action == ActionReplace {
		if s.whole.HoldsData {
			warnings = append(warnings, "Replacing the resource destroys the data that it holds.")
		}
		if s.Children != nil {
			warnings = append(warnings, "Its child resources go with it, and are not made again: any "+strings.Join(s.Children, ", ")+".")
		}
	}
	if s.root.Holds(isPreserve) && s.all.Answer == nil {
		return append(warnings, "Deleting the resource also destroys any of its children that are managed elsewhere.")
	}
	s.eachForeignChild(*s.all, func(child *body.Slot) {
		warnings = append(warnings, s.screen.Where(child)+": deleting the resource destroys this child, which is managed elsewhere")
	})
	return warnings
}
