package body

import (
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// A Side is one of the bodies of a plan.
type Side uint8

// The sides.
const (
	Old Side = iota
	New
	Live
)

// A Truth is the answer to a question about bodies that may have unknown values.
type Truth uint8

// The truths. A conjunction is the least of its parts.
const (
	No Truth = iota
	Maybe
	Yes
)

// Passes judges the If of a fact that holds at the slot. Each value comes from the first side that has it.
func (s *Slot) Passes(f *metadata.Fact, sides ...Side) Truth {
	if f.If == "" {
		return Yes
	}
	result := Yes
	for _, t := range f.Tests() {
		result = min(result, s.PassesTest(t, sides...))
	}
	return result
}

// PassesTest is Passes for one part of an If.
func (s *Slot) PassesTest(t metadata.Test, sides ...Side) Truth {
	n, value := s.Find(t.Path, sides...)
	switch {
	case value == jsonvalue.Unknown:
		return Maybe
	case slices.ContainsFunc(t.Values, func(want any) bool {
		return want == nil && isNone(value) ||
			n.Is(n.OrDefault(value), want)
	}) != t.Not:
		return Yes
	}
	return No
}

// isNone reports whether a value is absent, or an object or an array with nothing in it.
func isNone(value any) bool {
	items, isArray := value.([]any)
	return jsonvalue.Vacant(value) || isArray && len(items) == 0
}

// Find returns the value at a path of the whole body, from the first side that has one.
// Where the path leads through the same arrays and maps as the slot's own, it stays in the slot's item.
func (s *Slot) Find(path string, sides ...Side) (*Node, any) {
	var chain []*Slot
	for at := s; at != nil; at = at.Up {
		chain = append(chain, at)
	}
	slices.Reverse(chain)
	steps, _ := wirepath.Split(path)
	start, route := chain[0], wirepath.Route(path)
	for i, step := range steps {
		if (step == wirepath.Items || step == wirepath.Values) && i+1 < len(chain) {
			start, route = chain[i+1], wirepath.Route(path)[i+1:]
		}
	}
	n, _ := start.Follow(start.Value(), route)
	for _, side := range sides {
		value := [...]any{start.Old, start.New, start.Live}[side]
		if side == Live && start.Answer != nil {
			value = start.Answer
		}
		for _, name := range route {
			if value != jsonvalue.Unknown {
				value = jsonvalue.Get(value, name)
			}
		}
		if value != nil {
			return n, value
		}
	}
	return n, nil
}

// Is reports whether a value is the one that a condition names. Spelling does not count, and [] also names no value.
func (n *Node) Is(value, named any) bool {
	items, isArray := named.([]any)
	return value == nil && isArray && len(items) == 0 || n.Equal(value, named, Similar)
}

// Matches says whether a value is the wanted scalar, or has the wanted members among its own.
func (n *Node) Matches(value, want any) Truth {
	return n.matches(value, want, (*Node).Is)
}

func (n *Node) matches(value, want any, is func(*Node, any, any) bool) Truth {
	members, isObject := want.(jsonvalue.Object)
	switch {
	case value == jsonvalue.Unknown:
		return Maybe
	case isObject && value != nil:
		o, result := jsonvalue.AsObject(value), Yes
		for name, member := range members {
			result = min(result, n.Variant(o).Member(name).matches(o[name], member, is))
		}
		return result
	case !isObject && is(n, n.OrDefault(value), want):
		return Yes
	}
	return No
}

// HasItem says whether some item of an array matches.
func (n *Node) HasItem(array, want any) Truth {
	if array == jsonvalue.Unknown {
		return Maybe
	}
	result := No
	for _, item := range jsonvalue.AsArray(array) {
		result = max(result, n.Item().Matches(item, want))
	}
	return result
}

// AddedByService reports whether an item of the array, or a key of the map, is of a form that the service adds itself.
func (n *Node) AddedByService(itemOrKey any) bool {
	return slices.ContainsFunc(n.here, func(f *metadata.Fact) bool {
		return f.Kind == metadata.FactAdds &&
			(f.Item == "" || n.Item().matches(itemOrKey, jsonvalue.Decode(f.Item), fitsPattern) == Yes)
	})
}

// policyTime is the form in which Azure Policy's utcNow() writes the time.
var policyTime = regexp.MustCompile(`^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z$`)

// AddedEntry reports whether a live value of the map is the service's own, or a tag that Azure Policy has stamped
// with the time. Such a policy acts on every write, so no update can take its tag away.
func (n *Node) AddedEntry(key string, value any) bool {
	text, _ := value.(string)
	return n.AddedByService(key) || n.IsTop("tags") && n.form != metadata.FormExact && policyTime.MatchString(text)
}

// fitsPattern is Is, with * in a wanted string for any text.
func fitsPattern(n *Node, value, want any) bool {
	text, isText := value.(string)
	if pattern, _ := want.(string); isText && strings.Contains(pattern, "*") {
		return regexp.MustCompile("(?is)^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") +
			"$").MatchString(text)
	}
	return n.Is(value, want)
}
