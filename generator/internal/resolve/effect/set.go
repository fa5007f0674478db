package effect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/metadata"
)

// A Set stands for the facts that differ only in From, To and Item: one for each combination of its values, but for
// those from a value to itself. An override is written as such a set, and the metadata holds its facts one by one.
type Set struct {
	// Fact is the first of them.
	metadata.Fact
	// An empty list stands for any value.
	Froms, Tos, Items []metadata.JSON
	Facts             []metadata.Fact
}

// Sets groups facts, in the order of their first ones. Facts with different reasons stay apart.
func Sets(facts []metadata.Fact) []Set {
	list := func(value metadata.JSON) []metadata.JSON {
		if value == "" {
			return nil
		}
		return []metadata.JSON{value}
	}
	sets := make([]Set, len(facts))
	for i, f := range facts {
		sets[i] = Set{f, list(f.From), list(f.To), list(f.Item), []metadata.Fact{f}}
	}
	sets = merge(sets, func(a, b *Set) bool { return a.From == b.From && a.Item == b.Item })
	sets = merge(sets, func(a, b *Set) bool {
		// A value that one set lacks among its targets does not count if that set starts from it alone.
		lacks := func(a, b *Set) bool {
			return slices.ContainsFunc(b.Tos, func(to metadata.JSON) bool {
				return !slices.Contains(a.Tos, to) && !slices.Equal(a.Froms, list(to))
			})
		}
		return a.Item == b.Item && !lacks(a, b) && !lacks(b, a)
	})
	return merge(sets, func(a, b *Set) bool { return slices.Equal(a.Froms, b.Froms) && slices.Equal(a.Tos, b.Tos) })
}

// merge joins each set to the first that says the same of other values, and that passes a test with it.
func merge(sets []Set, joins func(a, b *Set) bool) (merged []Set) {
	union := func(a, b []metadata.JSON) []metadata.JSON {
		return slices.Concat(a, slices.DeleteFunc(b, func(v metadata.JSON) bool { return slices.Contains(a, v) }))
	}
	merged = sets[:0]
	for _, b := range sets {
		i := slices.IndexFunc(merged, func(a Set) bool {
			if (a.From == "") != (b.From == "") || (a.To == "") != (b.To == "") || (a.Item == "") != (b.Item == "") {
				return false
			}
			f := a.Fact
			f.From, f.To, f.Item = b.From, b.To, b.Item
			return f.Same(&b.Fact) && f.Reason == b.Reason && joins(&a, &b)
		})
		if i < 0 {
			merged = append(merged, b)
			continue
		}
		a := &merged[i]
		a.Froms, a.Tos, a.Items = union(a.Froms, b.Froms), union(a.Tos, b.Tos), union(a.Items, b.Items)
		a.Facts = append(a.Facts, b.Facts...)
	}
	return merged
}

// Worded returns a fact whose words are those of the whole set. It names at most some values of each list.
func (s Set) Worded(most int) *metadata.Fact {
	s.From, s.To, s.Item = anyOf(s.Froms, most), anyOf(s.Tos, most), anyOf(s.Items, most)
	return &s.Fact
}

// Condition words the set's condition in full. It is empty when there is none.
func (s Set) Condition() string { return s.Worded(len(s.Facts)).ConditionWords() }

func anyOf(values []metadata.JSON, most int) metadata.JSON {
	var words []string
	for _, value := range values {
		words = append(words, string(value))
	}
	if len(words) > most {
		words = append(words[:most-1], fmt.Sprint(len(words)-most+1, " others"))
	}
	if last := len(words) - 1; last > 0 {
		words = []string{strings.Join(words[:last], ", "), words[last]}
	}
	return metadata.JSON(strings.Join(words, " or "))
}
