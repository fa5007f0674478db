// Package fit fits the weights of package infer, and measures them on namespaces that they were not fitted to.
// Only make weights and the tests need it, so it has only test files.
//
// Each line of $AZMEND_LABELS has a resourceType, an apiVersion, a path, and a label that is forceNew, updatable
// or conditional. The changes in overrides/observed.tsv are further examples, which are never scored.
package fit

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
	"github.com/azmend/azmend/tests/needs"
)

func TestRegressionFindsKnownOdds(t *testing.T) {
	var r regression
	bias, cue, unseen := r.column(0, 1e6), r.column(0, 1e6), r.column(3, 1)
	for _, group := range []struct {
		row
		cued bool
	}{{row{true, 1}, false}, {row{false, 4}, false}, {row{true, 6}, true}, {row{false, 2}, true}} {
		r.rows = append(r.rows, group.row)
		if r.set(bias, 1); group.cued {
			r.set(cue, 1)
		}
	}
	r.solve()
	for c, want := range map[*column]float64{bias: math.Log(1.0 / 4), cue: math.Log(3 * 4), unseen: 3} {
		if math.Abs(c.weight-want) > 0.01 {
			t.Errorf("got the weight %.3f, want %.3f", c.weight, want)
		}
	}
}

func TestNoNamespaceIsOnBothSides(t *testing.T) {
	var examples []example
	for _, name := range "abacbdefgga" {
		examples = append(examples, example{namespace: string(name)})
	}
	for _, fold := range []folding{byNamespace, inFive} {
		held := 0
		split(examples, fold, func(inside, outside []example) {
			held += len(inside)
			if len(namespaces(inside))+len(namespaces(outside)) != len(namespaces(examples)) {
				t.Errorf("the sides are %v and %v", namespaces(inside), namespaces(outside))
			}
		})
		if held != len(examples) {
			t.Errorf("%d of %d examples were held out", held, len(examples))
		}
	}
}

func TestRecordingsAreNeitherScoredNorFittedToInTheirOwnFold(t *testing.T) {
	examples := []example{{namespace: "a"}, {namespace: "a", recorded: true}, {namespace: "b"}, {namespace: "c", recorded: true}}
	var got []string
	split(examples, byNamespace, func(inside, outside []example) {
		got = append(got, fmt.Sprint(len(inside), namespaces(inside), len(outside), namespaces(outside)))
	})
	if want := []string{"1 [a] 2 [b c]", "1 [b] 3 [a c]"}; !slices.Equal(got, want) {
		t.Errorf("the folds are %q, want %q", got, want)
	}
}

func TestRecordingsLeaveTheBaseRateAlone(t *testing.T) {
	var examples []example
	for i := range 400 {
		examples = append(examples, example{typ: fmt.Sprint(i), open: true, createOnly: i < 50, recorded: i >= 100})
	}
	if m := (trainer{}).fit(examples); math.Abs(m.Bias) > 0.1 {
		t.Errorf("half of the labels are create-only, and the bias is %v", m.Bias)
	}
}

// With UPDATE=1 it also writes the weights, and prints how well they do. The same input gives the same weights.
func TestLongFloorOnUnseenNamespaces(t *testing.T) {
	d, err := load(needs.Env(t, "AZMEND_LABELS"), needs.Corpus(t))
	if err != nil {
		t.Fatal(err)
	}
	all := trainer{fitLexicon(d.weak), infer.Signals}
	got := all.nested(d.labelled)
	if t.Log(got); got.precision() < floorPrecision || got.recall() < floorRecall {
		t.Errorf("that is below precision %v at recall %v", floorPrecision, floorRecall)
	}
	if os.Getenv("UPDATE") == "" {
		return
	}
	unseen, own := all.outOfFold(d.labelled, byNamespace), scored(d.labelled)
	m := all.fit(d.labelled)
	m.Thresholds = thresholds(unseen)
	fmt.Printf("%d labels in %d namespaces, %d recorded changes, %d weak labels, %d terms\n\n",
		len(own), len(namespaces(own)), len(d.labelled)-len(own), len(d.weak), len(m.Terms))
	fmt.Printf("%-44s %s\n", "annotations alone", tallyOf(unseen, never))
	fmt.Printf("%-44s %s\n", "in sample", tallyOf(predict(m, own), m.Thresholds[1]))
	fmt.Printf("%-44s %s\n", "namespace left out of weights", tallyOf(unseen, m.Thresholds[1]))
	fmt.Printf("%-44s %s\n", "the same, with no guess against a recording", tallyOf(heeding(unseen), m.Thresholds[1]))
	fmt.Printf("%-44s %s\n\n", "namespace left out of weights and threshold", got)
	printLevels(os.Stdout, m, unseen)
	printAblations(os.Stdout, all, d.labelled)
	if err := os.WriteFile("../weights.tsv", []byte(m.String()), 0o666); err != nil {
		t.Fatal(err)
	}
}
