package metadata

import (
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// A Condition limits a fact to some changes. The zero Condition holds for any.
type Condition string

// The conditions.
const (
	// WhenIncreases holds when a number, or a dotted version such as "8.0.21", grows.
	WhenIncreases Condition = "increases"
	// WhenDecreases holds when a number, or a dotted version, shrinks.
	WhenDecreases Condition = "decreases"
	// WhenMembershipChanges holds when an array or map gains or loses an item.
	WhenMembershipChanges Condition = "membershipChanges"
	// WhenValueChanges holds for a change from one value to another, not for setting or dropping one.
	WhenValueChanges Condition = "valueChanges"
	// WhenAdded holds when a value is set that was absent, or an array or map gains an item.
	WhenAdded Condition = "added"
	// WhenRemoved holds when a value is dropped, or an array or map loses an item.
	WhenRemoved Condition = "removed"
)

// Moves is a set of the things that a change does to a value.
type Moves uint8

// The moves.
const (
	// Set gives a value where there was none, Drop takes it away, and Alter turns one value into another.
	MoveSet Moves = 1 << iota
	MoveDrop
	MoveAlter
	// Grow and Shrink are those of a number or a dotted version.
	MoveGrow
	MoveShrink
	// Gain and Lose are those of an array or a map.
	MoveGain
	MoveLose
)

// Has reports whether the set has any of some moves.
func (m Moves) Has(moves Moves) bool { return m&moves != 0 }

var conditions = map[Condition]struct {
	moves            Moves
	words, itemWords string
}{
	WhenIncreases:         {MoveGrow, "when it increases", ""},
	WhenDecreases:         {MoveShrink, "when it decreases", ""},
	WhenMembershipChanges: {MoveGain | MoveLose, "when an item is added or removed", "added or removed"},
	WhenValueChanges:      {MoveAlter, "from one value to another", ""},
	WhenAdded:             {MoveSet | MoveGain, "when it is set or gains an item", "added"},
	WhenRemoved:           {MoveDrop | MoveLose, "when it is dropped or loses an item", "removed"},
}

// Conditions returns every condition, sorted.
func Conditions() []Condition { return slices.Sorted(maps.Keys(conditions)) }

// Watches reports whether the condition holds for a change that makes some moves.
func (c Condition) Watches(moves Moves) bool { return c == "" || moves.Has(conditions[c].moves) }

// Conditional reports whether the fact holds for some changes or some bodies only.
func (f *Fact) Conditional() bool { return !f.SameCondition(&Fact{}) }

// SameCondition reports whether two facts are limited in the same words.
func (f *Fact) SameCondition(g *Fact) bool {
	return f.When == g.When && f.From == g.From && f.To == g.To && f.Item == g.Item && f.If == g.If
}

// Directional reports whether the fact lets some changes between two values through.
func (f *Fact) Directional() bool {
	return f.From != "" || f.To != "" || f.Item != "" ||
		f.When != "" && f.When != WhenValueChanges && f.When != WhenMembershipChanges
}

// ConditionWords words the fact's condition, as in "when it decreases". It is empty when there is none.
func (f *Fact) ConditionWords() string {
	words := conditions[f.When].words
	switch {
	case f.Item != "":
		words = "when the item " + string(f.Item) + " is " + conditions[f.When].itemWords
	case f.When == WhenValueChanges && f.From != "" && f.To != "":
		words = ""
	case f.When == WhenValueChanges && f.From != "":
		return strings.TrimSpace("from " + string(f.From) + " to another value " + f.ifWords())
	case f.When == WhenValueChanges && f.To != "":
		words = "from another value"
	}
	if f.From != "" {
		words += " from " + string(f.From)
	}
	if f.To != "" {
		words += " to " + string(f.To)
	}
	return strings.TrimSpace(words + " " + f.ifWords())
}

// A Test is one part of a fact's If: the value at a path is one of some, or none of them. Nil stands for no value.
type Test struct {
	Path   string
	Values []any
	Not    bool
}

// Tests returns the parts of the fact's If, all of which must pass, sorted by path.
func (f *Fact) Tests() []Test {
	all := jsonvalue.AsObject(jsonvalue.Decode(f.If))
	var tests []Test
	for _, path := range jsonvalue.Names(all) {
		values, not := all[path], false
		if negated := jsonvalue.AsObject(values); negated != nil {
			values, not = negated["not"], true
		}
		tests = append(tests, Test{path, jsonvalue.AsArray(values), not})
	}
	return tests
}

func (f *Fact) ifWords() string {
	var parts []string
	for _, t := range f.Tests() {
		values := make([]string, len(t.Values))
		for i, value := range t.Values {
			if values[i] = jsonvalue.Encode(value); value == nil {
				values[i] = "absent"
			}
		}
		verb, or := " is ", " or "
		if t.Not && len(values) > 1 {
			verb, or = " is neither ", " nor "
		} else if t.Not {
			verb = " is not "
		}
		parts = append(parts, t.Path+verb+strings.Join(values, or))
	}
	if parts == nil {
		return ""
	}
	return "if " + strings.Join(parts, " and ")
}
