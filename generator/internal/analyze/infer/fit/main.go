// Fit fits the weights of package infer, and prints how well they do on namespaces that they were not fitted to.
//
// Usage:
//
//	go run ./generator/internal/analyze/infer/fit LABELS.jsonl CHECKOUT generator/internal/analyze/infer/weights.tsv
//
// Each line of the labels has a resourceType, an apiVersion, a path, and a label that is forceNew, updatable
// or conditional. The changes in overrides/observed.tsv are further examples, which are never scored.
// The checkout is one of azure-rest-api-specs. The same input gives the same weights.
package main

import (
	"fmt"
	"io"
	"log"
	"os"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: fit LABELS.jsonl CHECKOUT WEIGHTS.tsv")
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(labels, checkout, weights string, out io.Writer) error {
	d, err := load(labels, checkout)
	if err != nil {
		return err
	}
	words := fitLexicon(d.weak)
	all := trainer{words, infer.Signals}
	unseen := all.outOfFold(d.labelled, byNamespace)
	m := all.fit(d.labelled)
	m.Thresholds = thresholds(unseen)

	own := scored(d.labelled)
	fmt.Fprintf(out, "%d labels in %d namespaces, %d recorded changes, %d weak labels, %d terms\n\n",
		len(own), len(namespaces(own)), len(d.labelled)-len(own), len(d.weak), len(m.Terms))
	fmt.Fprintf(out, "%-44s %s\n", "annotations alone", tallyOf(unseen, never))
	fmt.Fprintf(out, "%-44s %s\n", "in sample", tallyOf(predict(m, own), m.Thresholds[1]))
	fmt.Fprintf(out, "%-44s %s\n", "namespace left out of weights", tallyOf(unseen, m.Thresholds[1]))
	fmt.Fprintf(out, "%-44s %s\n", "the same, with no guess against a recording", tallyOf(heeding(unseen), m.Thresholds[1]))
	fmt.Fprintf(out, "%-44s %s\n\n", "namespace left out of weights and threshold", all.nested(d.labelled))
	printLevels(out, m, unseen)
	printAblations(out, all, d.labelled)
	return os.WriteFile(weights, []byte(m.String()), 0o666)
}
