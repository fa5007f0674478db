package lifecycle

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// mistake returns the verdict for an edit that would cost a resource and was most likely not meant.
func (d *differ) mistake(why string) verdict {
	d.mistaken = true
	return verdict{Effect: EffectRefuse, Source: metadata.SourceRule, Reason: "This looks like a mistake, in a value that cannot be updated: " + why}
}

var regionName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)

// badLocation says why the new value at a slot is a location that no region has, or returns "".
func badLocation(s *body.Slot) string {
	switch text, ok := s.New.(string); {
	case !ok || !s.IsTop("location") || regionName.MatchString(body.Region(text)):
		return ""
	case strings.TrimSpace(text) == "":
		return "the location is empty."
	}
	return "the location has a character that no region's name has."
}

// unlisted looks at a member that the schema lacks. It may belong to the old API version, or be a typo.
func (d *differ) unlisted(s *body.Slot) {
	switch {
	case s.New == nil && d.oldVersion != "":
		d.warn(s, "API version %s has no such property, so the value that it had in %s is no longer sent%s", d.APIVersion, d.oldVersion, hint(s))
		return
	case s.New == nil || d.imported || d.oldVersion != "" || d.onEdit != nil || !d.guarded(s.Parent):
		return
	}
	route := meant(s)
	if route == nil {
		return
	}
	at, declared := s.Up.Follow(s.Up.New, route)
	wasDeclared := jsonvalue.Get(s.Up.Old, route...) != nil
	// Azure takes a name in any case, so another case is a mistake only where it drops the value from the plan's view.
	if declared != nil || !d.guarded(at) || !wasDeclared && (s.Old != nil || strings.EqualFold(route[0], s.Name)) {
		return
	}
	why := fmt.Sprintf("the spec has no %q, and %q is now missing.", s.Name, route[0])
	switch {
	case len(route) > 1:
		why = fmt.Sprintf("%q now stands outside of properties.", s.Name)
	case wasDeclared:
		why = fmt.Sprintf("%q is now spelled %q.", route[0], s.Name)
	}
	d.add(edit{slot: s}, d.mistake(why), false)
}

// meant returns the route, from the object around an unlisted member, to the property that was probably meant, or nil.
func meant(s *body.Slot) []string {
	if s.Secret {
		return nil
	}
	if s.Up.Up == nil && s.Parent.Member("properties").Member(s.Name).Listed() {
		return []string{"properties", s.Name}
	}
	var best []string
	least := min(2, len(s.Name)/4) + 1
	for prop := range s.Parent.Properties {
		// Of two that are as near, the one that comes or goes with the edit is meant.
		n, edited := typos(strings.ToLower(s.Name), strings.ToLower(prop.Name)), (jsonvalue.Get(s.Up.Old, prop.Name) == nil) != (jsonvalue.Get(s.Up.New, prop.Name) == nil)
		if (n < least || n == least && best != nil && edited) && !prop.ReadOnly {
			best, least = []string{prop.Name}, n
		}
	}
	return best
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
func (m *model) mistypedOptIns(given []string) (warnings []string) {
	for _, name := range given {
		nearest, least := "", min(2, len(name)/4)+1
		for _, f := range m.root.Facts() {
			if f.Kind != metadata.FactStep && f.Kind != metadata.FactParameter {
				continue
			}
			known, _ := jsonvalue.Get(jsonvalue.Decode(f.Value), "optIn").(string)
			if n := typos(strings.ToLower(name), strings.ToLower(known)); n < least {
				nearest, least = known, n
			}
		}
		if nearest != "" && least > 0 {
			warnings = append(warnings, fmt.Sprintf("The opt-in %q turns nothing on (did you mean %q?).", name, nearest))
		}
	}
	return warnings
}

// typos counts the letters that must be added, dropped, changed or swapped to turn one name into another. It stops counting at 3.
func typos(a, b string) int { return typosUpTo(a, b, 3) }

func typosUpTo(a, b string, most int) int {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || most == 0 {
		return min(len(a)+len(b), most)
	}
	n := min(typosUpTo(a[1:], b, most-1), typosUpTo(a, b[1:], most-1), typosUpTo(a[1:], b[1:], most-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		n = min(n, typosUpTo(a[2:], b[2:], most-1))
	}
	return n + 1
}
