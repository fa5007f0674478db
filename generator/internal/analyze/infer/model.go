package infer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/zeebo/xxh3"
)

// A Model turns what the signals see into logarithmic odds that a value is create-only.
type Model struct {
	Bias     float64
	Outcomes map[*Outcome]float64
	Terms    map[Term]TermWeight
	// Thresholds are the least odds of Low, Medium and High.
	Thresholds [3]float64

	// described holds the odds of each description by its hash, since many types share a definition.
	described sync.Map
}

// A TermWeight is a term's weight, with the precedent that a reader is shown.
type TermWeight struct {
	Weight float64
	// Of the types whose specs have a verdict on the term, Fixed have it create-only.
	Fixed, Types int
}

// Level returns the level that some odds reach.
func (m *Model) Level(odds float64) (level Level) {
	for _, least := range m.Thresholds {
		if odds >= least {
			level++
		}
	}
	return level
}

func (m *Model) odds(f *Field) float64 {
	odds := m.Bias + m.termOdds(f)
	for _, s := range Signals {
		if o := s.Read(f); o != nil {
			odds += m.Outcomes[o]
		}
	}
	return odds
}

func (m *Model) termOdds(f *Field) float64 {
	w := f.worded()
	if !w.weighed {
		w.weighed = true
		if name, around := f.names(); len(name) > 0 {
			w.odds = m.textOdds(f.Description)
			nameTerms(name, around, m.addTo(&w.odds))
		}
	}
	return w.odds
}

func (m *Model) textOdds(description string) (odds float64) {
	key := xxh3.HashString(description)
	if known, ok := m.described.Load(key); ok {
		return known.(float64)
	}
	textTerms(description, m.addTo(&odds))
	m.described.Store(key, odds)
	return odds
}

func (m *Model) addTo(odds *float64) func(Term, float64) bool {
	return func(term Term, share float64) bool {
		*odds += share * m.Terms[term].Weight
		return true
	}
}

// telling is the least weight that is worth a reader's time.
const telling = 0.25

// evidence words what speaks for a field, and then what speaks against it.
// For an object it is the evidence of the least likely value inside.
func (m *Model) evidence(f *Field) []string {
	type reason struct {
		weight   float64
		sentence string
	}
	value := f.least
	var reasons []reason
	for _, s := range Signals {
		o := s.Read(value)
		switch weight := m.Outcomes[o]; {
		case o == nil || o.Evidence == nil:
		case weight >= telling:
			reasons = append(reasons, reason{weight, o.Evidence(value)})
		case weight <= -telling && o.Prior < 0:
			reasons = append(reasons, reason{weight, "Against it: " + o.Evidence(value)})
		}
	}
	if odds := m.termOdds(value); odds >= telling ||
		!slices.ContainsFunc(reasons, func(r reason) bool { return r.weight > 0 }) {
		reasons = append(reasons, reason{max(odds, 0), m.precedent(value)})
	}
	slices.SortStableFunc(reasons, func(a, b reason) int { return cmp.Compare(b.weight, a.weight) })

	var sentences []string
	if value != f {
		sentences = append(sentences, fmt.Sprintf("Every value inside it looks create-only. "+
			"What follows is about the least certain, %s.", value.Path))
	}
	for _, r := range reasons {
		sentences = append(sentences, r.sentence)
	}
	return append(sentences, fmt.Sprintf("The estimated chance is %.0f%%.", min(99, 100*Chance(value.odds))))
}

// precedent words the part of a value's name that other specs most clearly treat as create-only.
func (m *Model) precedent(f *Field) string {
	w := f.worded()
	if w.precedent != "" {
		return w.precedent
	}
	w.precedent = "Its name and description resemble those of create-only properties."
	best := 0.52
	for term := range f.Terms {
		t := m.Terms[term]
		// One more type each way keeps a single example from counting as a rule.
		if share := float64(t.Fixed) / float64(t.Types+2); share > best && t.Weight > 0 {
			best = share
			relation := "with %q in its name"
			if term.Role == WholeName {
				relation = "called %q"
			}
			w.precedent = fmt.Sprintf("A property "+relation+" is create-only in %d of the %d types that show "+
				"either way.", term.Text, t.Fixed, t.Types)
		}
	}
	return w.precedent
}

// Chance turns logarithmic odds into a probability.
func Chance(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }
