package specs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/nearest"
	"github.com/azmend/azmend/internal/wirepath"
)

// Find returns the places, read-only or not, at a path below this one: one for each distinct property
// that a variant has there. A * in a name matches any run of characters. A path that does not parse has none.
func (pl *Place) Find(path string) []*Place {
	steps, err := wirepath.Split(path)
	if err != nil {
		return nil
	}
	places := []*Place{pl}
	for _, step := range steps {
		places = Inside(places, step)
	}
	return places
}

// Inside returns the places that one step leads to from any of the given ones.
func Inside(places []*Place, step string) []*Place {
	var found []*Place
	wild := HasWildcard(step)
	for _, pl := range places {
		add := func(e Edge) bool {
			seen := func(other *Place) bool { return other.Property == e.To && other.Parent.Path == pl.Path }
			if (step == e.Step && !wild || wild && matchStep(step, e.Step)) && !slices.ContainsFunc(found, seen) {
				found = append(found, pl.Follow(e))
			}
			return true
		}
		if wild {
			pl.Edges()(add)
		} else {
			pl.edgesBy(step, add)
		}
	}
	return found
}

// Locate is Find for a path that a user wrote: the error says where the path leaves the body, and what is near.
func (pl *Place) Locate(path string) ([]*Place, error) {
	steps, err := wirepath.Split(path)
	if err != nil {
		return nil, err
	}
	places := []*Place{pl}
	for _, step := range steps {
		next := Inside(places, step)
		if len(next) == 0 {
			return nil, &missingError{places, step}
		}
		places = next
	}
	return places, nil
}

// A missingError is worded only when it is shown. Most are about a version that lacks a path which another has.
type missingError struct {
	places []*Place
	step   string
}

func (e *missingError) Error() string {
	return fmt.Sprintf("%s has no %q%s", cmp.Or(e.places[0].Path, "the body"), e.step, hint(e.places, e.step))
}

// hint prefers the same name a little deeper, since a forgotten "properties" or [] is the usual slip.
func hint(places []*Place, step string) string {
	var names []string
	for _, pl := range places {
		for e := range pl.Edges() {
			names = append(names, e.Step)
		}
	}
	slices.Sort(names)
	if !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, step) }) {
		for _, detour := range []string{"properties.", "[].", "{}.", "[].properties."} {
			if found := places[0].Find(detour + step); len(found) > 0 {
				return fmt.Sprintf("; did you mean %q?", found[0].Path)
			}
		}
	}
	if name := nearest.Name(step, names); name != "" {
		return fmt.Sprintf("; did you mean %q?", wirepath.Append(places[0].Path, name))
	}
	return nearest.Hint(step, slices.Compact(names))
}

// HasWildcard reports whether a path or step has a * that no backslash escapes.
func HasWildcard(path string) bool {
	return wildcardAt(path) >= 0
}

func wildcardAt(s string) int {
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case '*':
			return i
		}
	}
	return -1
}

func matchStep(pattern, step string) bool {
	at := wildcardAt(pattern)
	if at < 0 {
		return pattern == step
	}
	rest, ok := strings.CutPrefix(step, pattern[:at])
	if !ok || step == wirepath.Items || step == wirepath.Values {
		return false
	}
	for pattern = pattern[at+1:]; ; pattern = pattern[at+1:] {
		if at = wildcardAt(pattern); at < 0 {
			return strings.HasSuffix(rest, pattern)
		}
		if _, rest, ok = strings.Cut(rest, pattern[:at]); !ok {
			return false
		}
	}
}

// InPatch reports whether the PATCH body has a writable place for a path.
// A free-form object has a place for anything.
func (r *Resource) InPatch(path string) bool {
	steps, err := wirepath.Split(path)
	if err != nil || r.PatchBody() == nil {
		return false
	}
	places := []*Place{Root(r.PatchBody())}
	for _, step := range steps {
		if slices.ContainsFunc(places, func(at *Place) bool { return at.Object == nil && at.Elem == nil }) {
			return true
		}
		places = slices.DeleteFunc(Inside(places, step), func(at *Place) bool { return at.ReadOnly })
	}
	return len(places) > 0
}
