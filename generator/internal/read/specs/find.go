package specs

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/internal/wirepath"
)

// Find returns the places, read-only or not, at a path below this one: one for each distinct property
// that a variant has there. A * in a name matches any run of characters. A path that does not parse has none.
func (pl *Place) Find(path string) []*Place {
	places, _ := pl.Locate(path)
	return places
}

// Inside returns the places that one step leads to from any of the given ones.
func Inside(places []*Place, step string) []*Place {
	var found []*Place
	pattern := globOf(step)
	for _, pl := range places {
		// Most steps name a member of a plain object.
		if o := pl.Object; pattern == nil && len(places) == 1 && o != nil && o.Variants == nil && pl.Elem == nil {
			if member := o.Property(wirepath.Unescape(step)); member != nil && wirepath.Escape(member.Name) == step {
				return []*Place{pl.Follow(Edge{Step: step, To: member})}
			}
		}
		for e := range pl.Edges() {
			if pattern == nil && e.Step != step ||
				pattern != nil && (e.To == pl.Elem || !pattern.MatchString(e.Step)) {
				continue
			}
			same := func(other *Place) bool { return other.Property == e.To && other.Parent.Path == pl.Path }
			if !slices.ContainsFunc(found, same) {
				found = append(found, pl.Follow(e))
			}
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
	if name := prose.Nearest(step, names); name != "" {
		return fmt.Sprintf("; did you mean %q?", wirepath.Append(places[0].Path, name))
	}
	return prose.Hint(step, slices.Compact(names))
}

// escapeOrStar matches a backslash with the character that it escapes, or a wildcard.
var escapeOrStar = regexp.MustCompile(`(?s)\\.|\*`)

// HasWildcard reports whether a path or step has a * that no backslash escapes.
func HasWildcard(path string) bool { return globOf(path) != nil }

// globOf returns the pattern of a step that has a wildcard, or else nil.
func globOf(step string) *regexp.Regexp {
	if !strings.Contains(step, "*") {
		return nil
	}
	pattern, from := "", 0
	for _, at := range escapeOrStar.FindAllStringIndex(step, -1) {
		if step[at[0]] == '*' {
			pattern, from = pattern+regexp.QuoteMeta(step[from:at[0]])+".*", at[1]
		}
	}
	if pattern == "" {
		return nil
	}
	// It fails only on invalid UTF-8.
	glob, _ := regexp.Compile("(?s)^" + pattern + regexp.QuoteMeta(step[from:]) + "$")
	return glob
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
