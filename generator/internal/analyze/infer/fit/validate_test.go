package fit

import (
	"fmt"
	"math"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
)

// The annotations and the guesses of medium and high confidence together must reach this precision and recall.
const (
	floorPrecision = 0.75
	floorRecall    = 0.60
)

// aimedRecall is the recall that the threshold of medium is set to reach.
const aimedRecall = 0.65

// The chances from which a guess is low and high. Medium is chosen from the labels.
const (
	lowChance  = 0.40
	highChance = 0.80
)

var never = math.Inf(1)

// A prediction has infinite odds where no guess is made: positive for an annotated value, else negative.
type prediction struct {
	odds       float64
	createOnly bool
	// seen is set where recorded traffic would keep the guess away. The odds take no account of it.
	seen bool
}

func predict(m *infer.Model, examples []example) []prediction {
	all := make([]prediction, len(examples))
	for i, e := range examples {
		odds := m.Bias
		for _, o := range e.outcomes {
			odds += m.Outcomes[o]
		}
		for _, t := range e.terms {
			odds += m.Terms[t.Term].Weight * t.amount
		}
		if e.annotated {
			odds = never
		} else if !e.open {
			odds = -never
		}
		all[i] = prediction{odds, e.createOnly, e.seen && !e.annotated}
	}
	return all
}

// scored returns the examples that come from the labels.
func scored(examples []example) []example {
	return slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return e.recorded })
}

// A folding says which fold the namespace at a position is in.
type folding func(position int) int

func byNamespace(position int) int { return position }
func inFive(position int) int      { return position % 5 }

// split calls use with the labels of each fold, and the examples outside it. A namespace is never on both sides,
// so what was recorded of a fold's namespaces is on neither.
func split(examples []example, fold folding, use func(inside, outside []example)) {
	names := namespaces(examples)
	for k := range names {
		var inside, outside []example
		for _, e := range examples {
			if position, _ := slices.BinarySearch(names, e.namespace); fold(position) != k {
				outside = append(outside, e)
			} else if !e.recorded {
				inside = append(inside, e)
			}
		}
		if inside != nil {
			use(inside, outside)
		}
	}
}

// outOfFold predicts each example with weights that were fitted without its fold.
func (t trainer) outOfFold(examples []example, fold folding) (all []prediction) {
	split(examples, fold, func(inside, outside []example) { all = append(all, predict(t.fit(outside), inside)...) })
	return all
}

// nested repeats the whole procedure, the choice of the threshold too, without each namespace in turn.
func (t trainer) nested(examples []example) (total tally) {
	split(examples, byNamespace, func(inside, outside []example) {
		total.add(predict(t.fit(outside), inside), thresholds(t.outOfFold(outside, inFive))[1])
	})
	return total
}

// thresholds puts medium as high as the aimed recall allows.
func thresholds(unseen []prediction) [3]float64 {
	odds := func(chance float64) float64 { return rounded(math.Log(chance / (1 - chance))) }
	low, high := odds(lowChance), odds(highChance)
	medium := math.Floor(100*thresholdAt(unseen, aimedRecall)) / 100
	return [3]float64{low, max(low, min(medium, high)), high}
}

// heeding returns the predictions as the report makes them: with no guess where recorded traffic shows a change.
func heeding(predictions []prediction) []prediction {
	predictions = slices.Clone(predictions)
	for i, p := range predictions {
		if p.seen {
			predictions[i].odds = -never
		}
	}
	return predictions
}

// A tally counts the values that were called create-only, those that are, and those that are both.
type tally struct{ called, actual, right float64 }

func tallyOf(predictions []prediction, threshold float64) (t tally) {
	t.add(predictions, threshold)
	return t
}

func (t *tally) add(predictions []prediction, threshold float64) {
	for _, p := range predictions {
		if p.odds >= threshold {
			t.called++
		}
		if p.createOnly {
			t.actual++
		}
		if p.odds >= threshold && p.createOnly {
			t.right++
		}
	}
}

func (t tally) precision() float64 { return t.right / max(t.called, 1) }
func (t tally) recall() float64    { return t.right / max(t.actual, 1) }

func (t tally) String() string {
	return fmt.Sprintf("precision %.3f, recall %.3f", t.precision(), t.recall())
}

// thresholdAt returns the highest threshold that reaches a recall.
func thresholdAt(predictions []prediction, recall float64) float64 {
	highest := -never
	for _, p := range predictions {
		if p.createOnly && p.odds > highest && tallyOf(predictions, p.odds).recall() >= recall {
			highest = p.odds
		}
	}
	return highest
}

func precisionAt(predictions []prediction, recall float64) float64 {
	return tallyOf(predictions, thresholdAt(predictions, recall)).precision()
}
