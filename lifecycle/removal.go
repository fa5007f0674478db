package lifecycle

import (
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// sentOnRemoval returns what a request has in the place of a value that the inputs drop, or nil if it leaves it out.
func (m *model) sentOnRemoval(s *body.Slot) any {
	if s.New != nil || s.Old == nil || s.DecidedBy(keptIfDropped) {
		return nil
	}
	if f := s.Fact(metadata.FactOnRemove); f != nil {
		return jsonvalue.Decode(f.Value)
	}
	// Many services keep tags and an identity that a PUT leaves out, though they reset all else.
	switch outlives := m.outlivesOmission(s); {
	case s.IsTop("tags") && jsonvalue.Is[object](s.Old):
		return object{}
	case s.IsTop("identity") && (outlives || takesNone(s)):
		return object{"type": "None"}
	case !outlives:
		return nil
	case s.Required && jsonvalue.IsComposite(s.Old):
		return nil // It cannot be empty.
	case jsonvalue.Is[[]any](s.Old):
		return []any{}
	case jsonvalue.Is[object](s.Old) && (s.IsMap() || s.Kind == ""):
		return object{}
	case jsonvalue.IsComposite(s.Old):
		return nil // Its members are removed one by one.
	}
	return s.Default()
}

// takesNone reports whether the spec lists None among the types of an identity that has another.
func takesNone(s *body.Slot) bool {
	at, had := s.Member("type"), jsonvalue.Get(s.Old, "type")
	return at.Enum && inEnum(at, constraintsAt(at), "None") && had != nil && !at.Is(had, "None")
}

// outlivesOmission reports whether the resource would keep a dropped value if the request merely left it out.
// That is so where a PUT merges. A PATCH sends null.
func (m *model) outlivesOmission(s *body.Slot) bool {
	switch {
	case !m.merges || s.Role != body.Member || s.Up == nil || s.Removed:
		return false
	case s.DecidedBy(isInstruction) || s.Owned() || s.Derived() || s.Unlisted():
		return false
	}
	return m.verb != metadata.VerbPatch || !m.canPatch(s)
}

// keepRequired completes a dropped object that is sent for the sake of its emptied members. It still needs the
// members that the spec requires, which the service would keep in any case.
func keepRequired(members body.Members, sent object) {
	for _, name := range members.Names {
		if m := new(members.Slot(name)); m.Required && m.Old != nil && sent[name] == nil {
			if value := unmanagedValue(m); value != nil {
				sent[name] = value
			}
		}
	}
}
