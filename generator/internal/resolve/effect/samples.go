package effect

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// A Change is a sample edit of one value.
type Change struct {
	// Old and New are nil for no value.
	Old, New any
	// Beside maps other paths to the values that they have throughout, for the facts that depend on those.
	Beside jsonvalue.Object
}

// Alters reports whether the change turns one value into another, rather than set or drop one.
func (c Change) Alters() bool { return c.Old != nil && c.New != nil }

// mostNamed bounds the values, and the conditions, that the samples take from facts. Real paths have under 20.
const mostNamed = 40

// Changes returns sample edits that set, drop, raise and lower a value, and add and remove items.
// They go from and to each value that a fact of the subjects names.
func Changes(subjects ...Subject) (changes []Change) {
	var facts []metadata.Fact
	var named []any
	for _, s := range subjects {
		for _, f := range s.Facts() {
			facts, named = append(facts, f), append(named, s.namedValues(f)...)
		}
	}
	values, besides := []any{nil}, []jsonvalue.Object{nil}
	ordered, directional := false, false
	for _, f := range facts {
		besides = append(besides, besideValues(&f)...)
		ordered = ordered || f.When == metadata.WhenIncreases || f.When == metadata.WhenDecreases
		directional = directional || f.Directional() || f.Path == subjects[0].Path && !f.Decides(true)
	}
	for _, s := range subjects {
		values = append(values, s.plainValues(ordered)...)
	}
	values = distinct(append(values, named...), len(values)+mostNamed)
	for _, beside := range distinct(besides, mostNamed) {
		for i, old := range values {
			for j, next := range values {
				if i != j && (directional || i < 2) { // Without a direction, one value stands for all old ones.
					changes = append(changes, Change{old, next, beside})
				}
			}
		}
	}
	return changes
}

func distinct[T any](all []T, most int) []T {
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(value T) bool {
		text := strings.ToLower(jsonvalue.Encode(value))
		drop := seen[text] || len(seen) > most
		if !drop {
			seen[text] = true
		}
		return drop
	})
}

// plainValues returns values of the subject's type that no fact names, and its default.
// Two scalars are enough unless their order matters.
func (s Subject) plainValues(ordered bool) []any {
	p := s.Along[len(s.Along)-1]
	values := scalars(p.Kind)
	if !ordered {
		values = values[:2]
	}
	a, b := values[0], values[1]
	if p.Elem != nil {
		a, b = scalars(p.Elem.Kind)[0], scalars(p.Elem.Kind)[1]
	}
	if p.Elem != nil && p.Elem.Kind == metadata.KindObject {
		a, b = jsonvalue.Object{"name": "a"}, jsonvalue.Object{"name": "b"}
	}
	switch edited := (jsonvalue.Object{"name": "a", filler: true}); {
	case p.Kind == metadata.KindArray && jsonvalue.IsComposite(a):
		values = []any{[]any{a}, []any{b}, []any{a, b}, []any{edited}}
	case p.Kind == metadata.KindArray:
		values = []any{[]any{a}, []any{b}, []any{a, b}}
	case p.Shape != "":
		values = []any{jsonvalue.Object{filler: "a"}, jsonvalue.Object{filler: "b"}}
	case p.Kind == metadata.KindObject:
		values = []any{jsonvalue.Object{"a": a}, jsonvalue.Object{"a": b}, jsonvalue.Object{"a": a, "b": a}}
	}
	return append(values, jsonvalue.Decode(p.Default))
}

// scalars returns values that grow, shrink and merely differ, on both sides of any that a fact may name.
func scalars(kind metadata.Kind) []any {
	switch kind {
	case metadata.KindBoolean:
		return []any{true, false}
	case metadata.KindInteger, metadata.KindNumber:
		return []any{json.Number("-987654"), json.Number("987654321")}
	}
	// Two are regions, since a plan doubts a location that is none.
	return []any{"eastus", "northeurope", "0.0.1", "9999.0.1"}
}

// sample returns a value of the subject's type that holds a text.
func (s Subject) sample(text string) any {
	switch s.Along[len(s.Along)-1].Kind {
	case metadata.KindArray:
		return []any{text}
	case metadata.KindObject:
		return jsonvalue.Object{filler: text}
	}
	return text
}

// namedValues returns the values that a fact names for the subject's path.
func (s Subject) namedValues(f metadata.Fact) (values []any) {
	item := jsonvalue.Decode(f.Item)
	if inner, inside := strings.CutPrefix(s.Path, f.Path+wirepath.Items+"."); inside {
		return []any{jsonvalue.Get(item, wirepath.Route(inner)...)}
	} else if f.Path != s.Path {
		return nil
	}
	if first := jsonvalue.AsArray(s.plainValues(false)[0]); item != nil && f.Kind != metadata.FactAdds {
		values = append(values, []any{item}, append(first, item))
	}
	if f.Kind == metadata.FactDefault {
		values = append(values, jsonvalue.Decode(f.Value))
	}
	return append(values, jsonvalue.Decode(f.From), jsonvalue.Decode(f.To))
}

// besideValues returns other values under which a fact's If holds, one set for each value that the If lists,
// and a set under which it does not.
func besideValues(f *metadata.Fact) (all []jsonvalue.Object) {
	holds, fails := jsonvalue.Object{}, jsonvalue.Object{}
	for _, t := range f.Tests() {
		if holds[t.Path], fails[t.Path] = t.Values[0], "other"; t.Not {
			holds[t.Path], fails[t.Path] = fails[t.Path], holds[t.Path]
		}
		all = []jsonvalue.Object{holds, fails}
	}
	for _, t := range f.Tests() {
		for _, value := range t.Values {
			all = append(all, maps.Clone(holds))
			all[len(all)-1][t.Path] = value
		}
	}
	return all
}
