package lifecycle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/nearest"
)

// meant returns the route, from the object around an unlisted member, to the property that was probably meant, or nil.
func meant(s *body.Slot) []string {
	if s.Secret {
		return nil
	}
	if s.Up.Up == nil && s.Parent.Member("properties").Member(s.Name).Listed() {
		return []string{"properties", s.Name}
	}
	var names []string
	for prop := range s.Parent.Properties {
		// Of two that are as near, the one that comes or goes with the edit is meant.
		if edited := (jsonvalue.Get(s.Up.Old, prop.Name) == nil) != (jsonvalue.Get(s.Up.New,
			prop.Name) == nil); !prop.ReadOnly && edited {
			names = slices.Insert(names, 0, prop.Name)
		} else if !prop.ReadOnly {
			names = append(names, prop.Name)
		}
	}
	if name := nearest.Typo(s.Name, names); name != "" {
		return []string{name}
	}
	return nil
}

// hint returns a clause that names the property which was probably meant, or "".
func hint(s *body.Slot) string {
	switch route := meant(s); len(route) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(" (did you mean %q?)", route[0])
	}
	return " (does it belong in properties?)"
}

// mistypedOptIns warns of each name that turns nothing on, and is close to one that would.
// Any other name may well be meant for another resource.
func (m *model) mistypedOptIns(given []string) (all []Diagnostic) {
	for _, name := range given {
		known := []string{OptInReplace, OptInUpdate, m.behavior.Delete.OptIn}
		for _, f := range m.root.Facts() {
			known = append(known, optInOf(f))
		}
		if meant := nearest.Typo(name, known); meant != "" && !strings.EqualFold(meant, name) {
			all = append(all, warning(fmt.Sprintf("The opt-in %q turns nothing on (did you mean %q?).", name, meant)))
		}
	}
	return all
}
