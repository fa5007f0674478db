package replay

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// inside returns the place of a member of an object, in the variant that the object's discriminator picks.
// It is nil for a member that is read-only, or that the spec lacks.
func inside(at *specs.Place, name string, objects ...any) *specs.Place {
	step := wirepath.Escape(name)
	for e := range at.Edges() {
		picks := func(o any) bool { return strings.EqualFold(text(o, at.Object.Discriminator), e.Variant) }
		named := strings.EqualFold(e.Step, step) || e.Step == wirepath.Values
		if named && !e.To.ReadOnly && (e.Variant == "" || slices.ContainsFunc(objects, picks)) {
			return at.Follow(e)
		}
	}
	return nil
}

// writable returns the first of some places that a request can set, or nil.
func writable(places []*specs.Place) *specs.Place {
	if i := slices.IndexFunc(places, (*specs.Place).Writable); i >= 0 {
		return places[i]
	}
	return nil
}

// itemsOf returns the place of an array's items, or nil if the spec has no array there.
func itemsOf(at *specs.Place) *specs.Place { return writable(at.Find(wirepath.Items)) }

// place returns the writable place at a wire path, or else the last on the way there, which may be the body itself.
func (t *trial) place(path string) (at *specs.Place, exact bool) {
	steps, _ := wirepath.Split(path)
	places := []*specs.Place{t.root}
	for _, step := range steps {
		if at, places = writable(places), specs.Inside(places, step); writable(places) == nil {
			return at, false
		}
	}
	return writable(places), true
}

// visit calls a function for each writable place at which a value has something, and looks inside if it returns true.
func visit(at *specs.Place, value any, call func(*specs.Place, any) bool) {
	if at == nil || value == nil || !call(at, value) {
		return
	}
	switch value := value.(type) {
	case object:
		for name, inner := range value {
			visit(inside(at, name, value), inner, call)
		}
	case []any:
		for _, item := range value {
			visit(itemsOf(at), item, call)
		}
	}
}

// overlap reports whether one of two paths is the other or lies inside it.
func overlap(a, b string) bool { return wirepath.Covers(a, b) || wirepath.Covers(b, a) }

// word matches the names and codes that a finding may show. Keys and passwords have more digits, or other signs.
var word = regexp.MustCompile(`^[A-Za-z][A-Za-z._/ -]{0,63}(\d{1,3}[A-Za-z._-]{0,24}){0,2}$`)

// show returns a value as JSON if it is a number, a boolean or an enum's word, and else hiddenValue.
func show(at *specs.Place, value any) string {
	shown := value == true || value == false || value == ""
	switch value := value.(type) {
	case json.Number:
		shown = at.Kind == metadata.KindInteger || at.Kind == metadata.KindNumber
	case string:
		c := at.Constraints
		shown = shown || c != nil && len(c.Enum) > 0 && (slices.Contains(c.Enum, value) || word.MatchString(value))
	}
	if !shown {
		return hiddenValue
	}
	return encode(value)
}
