package lifecycle

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/metadata"
)

// Imported returns the state of a resource that somebody else has made, given the answer to its GET.
// The state's body has every value that can be declared, but for those that are managed elsewhere.
//
// The first plan compares only what the user declares, and never replaces. An update keeps the other values.
func (r *Resource) Imported(id string, live map[string]any) (*State, error) {
	m := r.modelAt(id)
	if live == nil {
		return nil, errors.New("there is nothing to import without a live state")
	} else if err := m.checkAnswer("the live state", live); err != nil {
		return nil, err
	}
	s := stored{ID: normalID(id), Imported: true, Adopted: true, Live: exportBody(live)}
	if m.takeOver(&s); m.behavior.Delete.Strategy == metadata.StrategyRestore {
		s.Original = s.Live
	}
	return s.state(), nil
}

// takeOver fills in the state of an imported resource from its last GET.
func (m *model) takeOver(s *stored) {
	cleaned := m.root.CleanBody(s.Live)
	s.APIVersion, s.Written, s.Body, s.Applied = m.APIVersion, object{}, nil, exportBody(cleaned)
	if all, ok := m.declarable(&body.Slot{Node: m.root, New: m.root.Writable(cleaned, false)}).(object); ok {
		s.Written = exportBody(all)
	}
	s.Found = s.Applied
}

// declarable returns the new value of a slot as inputs can have it, or nil. A GET often breaks its own schema, with
// a number for a string or a 0 below the minimum, and has masks for secrets. A value that is left out stays as it is.
func (m *model) declarable(s *body.Slot) any {
	switch value := s.New.(type) {
	case object:
		at, out := s.Variant(value), object{}
		for name, member := range value {
			if member = m.declarable(&body.Slot{Node: at.Member(name), Up: s, New: member}); member != nil {
				out[name] = member
			}
		}
		s.New = out
	case []any:
		out := make([]any, len(value))
		for i, item := range value {
			if out[i] = m.declarable(s.ItemSlot(i, nil, item, nil)); out[i] == nil {
				return nil // To declare the other items alone would be to remove this one.
			}
		}
		s.New = out
	case json.Number, bool:
		if s.Kind == metadata.KindString {
			s.New = fmt.Sprint(value)
		}
	case string:
		if spelled := body.Spelled(value); s.Kind != "" && spelled != nil && hasKind(spelled, s.Kind) {
			s.New = spelled
		}
	}
	v := validator{model: m}
	if v.checkValue(s); v.faults != nil || isMask(s.New) {
		return nil
	}
	return s.New
}
