package fit

import (
	"fmt"
	"math"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
)

// The variances of the priors. A smaller one keeps a weight closer to where it starts.
const (
	freeVariance    = 25
	fixedVariance   = 1e-9
	weakVariance    = 0.5
	outcomeVariance = 0.15
	typeVariance    = 0.5
	termVariance    = 0.1
)

const (
	// minNamespaces keeps out the words that belong to one service.
	minNamespaces = 2
	// typicalValues is how many values of one type count in full. A larger type counts for less per value.
	typicalValues = 12
	// minWeight drops the terms that hardly move a guess.
	minWeight = 0.02
	// recordedShare is how much of a label a recorded change counts for. Recordings show what tests chose to change, which is no fair sample.
	recordedShare = 0.3
)

// A lexicon holds what the weak labels say about each term.
type lexicon map[infer.Term]infer.TermWeight

// fitLexicon fits the terms to the verdicts that specs give about themselves. It sees no label.
func fitLexicon(weak []example) lexicon {
	var distinct []example
	seen, perType := map[string]bool{}, map[string]float64{}
	for _, e := range weak {
		// A definition that many types of a namespace share is one opinion.
		if key := fmt.Sprint(e.namespace, e.terms, e.createOnly); !seen[key] {
			seen[key], distinct = true, append(distinct, e)
			perType[e.typ]++
		}
	}
	spread := count(distinct, func(e example) string { return e.namespace })
	var r regression
	bias, columns := r.column(0, freeVariance), map[infer.Term]*column{}
	for _, e := range distinct {
		r.rows = append(r.rows, row{e.createOnly, min(1, math.Sqrt(typicalValues/perType[e.typ]))})
		r.set(bias, 1)
		for _, t := range e.terms {
			if spread[t.Term] >= minNamespaces {
				if columns[t.Term] == nil {
					columns[t.Term] = r.column(0, weakVariance)
				}
				r.set(columns[t.Term], t.amount)
			}
		}
	}
	r.solve()

	types := func(verdict infer.Verdict) map[infer.Term]int {
		return count(weak, func(e example) string {
			if e.verdict == verdict {
				return e.typ
			}
			return ""
		})
	}
	fixed, changeable := types(infer.Fixed), types(infer.Changeable)
	words := lexicon{}
	for term, c := range columns {
		w := infer.TermWeight{Weight: c.weight}
		if (term.Role == infer.WholeName || term.Role == infer.NameWord) && fixed[term] > changeable[term] {
			w.Fixed, w.Types = fixed[term], fixed[term]+changeable[term]
		}
		words[term] = w
	}
	return words
}

// count returns in how many groups each term stands. The group "" is left out.
func count(examples []example, group func(example) string) map[infer.Term]int {
	type member struct {
		infer.Term
		group string
	}
	counts, seen := map[infer.Term]int{}, map[member]bool{}
	for _, e := range examples {
		for _, t := range e.terms {
			if key := (member{t.Term, group(e)}); key.group != "" && !seen[key] {
				seen[key] = true
				counts[t.Term]++
			}
		}
	}
	return counts
}

// A trainer fits a model to labels, with some or all of the signals.
type trainer struct {
	words   lexicon
	signals []*infer.Signal
}

// fit weighs the outcomes, scales the lexicon as a whole, and corrects the terms of names one by one.
func (t trainer) fit(labelled []example) *infer.Model {
	var r regression
	bias, scale := r.column(0, freeVariance), r.column(0.5, outcomeVariance)
	outcomes, corrections := map[*infer.Outcome]*column{}, map[infer.Term]*column{}
	// A type's labels lean one way together. A column for each type takes that up, and is left out of the model.
	habits := map[string]*column{}
	for _, s := range t.signals {
		for _, o := range s.Outcomes {
			outcomes[o] = r.column(o.Prior, outcomeVariance)
		}
	}
	for _, e := range labelled {
		if !e.open {
			continue
		}
		if e.recorded {
			r.rows = append(r.rows, row{false, recordedShare})
		} else {
			r.rows = append(r.rows, row{e.createOnly, 1})
			if habits[e.typ] == nil {
				habits[e.typ] = r.column(0, typeVariance)
			}
			r.set(habits[e.typ], 1)
		}
		r.set(bias, 1)
		for _, o := range e.outcomes {
			if outcomes[o] != nil {
				r.set(outcomes[o], 1)
			}
		}
		sum := 0.0
		for _, term := range e.terms {
			w, known := t.words[term.Term]
			if sum += w.Weight * term.amount; known && term.Role != infer.Description {
				if corrections[term.Term] == nil {
					corrections[term.Term] = r.column(0, termVariance)
				}
				r.set(corrections[term.Term], term.amount)
			}
		}
		r.set(scale, sum)
	}
	r.solve()

	m := &infer.Model{Bias: rounded(bias.weight), Outcomes: map[*infer.Outcome]float64{}, Terms: make(lexicon, len(t.words))}
	for o, c := range outcomes {
		m.Outcomes[o] = rounded(c.weight)
	}
	for term, w := range t.words {
		if w.Weight *= scale.weight; corrections[term] != nil {
			w.Weight += corrections[term].weight
		}
		if w.Weight = rounded(w.Weight); math.Abs(w.Weight) >= minWeight {
			m.Terms[term] = w
		}
	}
	m.Bias = rounded(m.Bias + shortfall(predict(m, scored(labelled))))
	return m
}

// shortfall returns what all odds lack to fit the labels. Recordings give updatable examples alone, and so lower them all.
func shortfall(predictions []prediction) float64 {
	var r regression
	shift, kept := r.column(0, freeVariance), r.column(1, fixedVariance)
	for _, p := range predictions {
		if !math.IsInf(p.odds, 0) {
			r.rows = append(r.rows, row{p.createOnly, 1})
			r.set(shift, 1)
			r.set(kept, p.odds)
		}
	}
	r.solve()
	return shift.weight
}

// rounded keeps the digits that the weights file keeps, so the figures are those of the file.
func rounded(weight float64) float64 { return math.Round(weight*100) / 100 }
