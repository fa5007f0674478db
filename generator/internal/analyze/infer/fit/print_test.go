package fit

import (
	"fmt"
	"io"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
)

func printLevels(out io.Writer, m *infer.Model, unseen []prediction) {
	fmt.Fprintln(out, "With the namespace left out:")
	above := tallyOf(unseen, never)
	for i, name := range slices.Backward([]string{"low", "medium", "high"}) {
		t := tallyOf(unseen, m.Thresholds[i])
		fmt.Fprintf(out, "%-8s %3.0f of %3.0f guesses right\n", name, t.right-above.right, t.called-above.called)
		above = t
	}
}

// printAblations shows what each signal adds, by leaving it out.
func printAblations(out io.Writer, all trainer, labelled []example) {
	fmt.Fprintf(out, "\n%-24s 0.60  0.65  0.70  0.80\n", "Precision at recall")
	line := func(name string, t trainer, examples []example) {
		unseen := t.outOfFold(examples, byNamespace)
		fmt.Fprintf(out, "%-24s %.2f  %.2f  %.2f  %.2f\n", name, precisionAt(unseen, 0.6), precisionAt(unseen, 0.65), precisionAt(unseen, 0.7), precisionAt(unseen, 0.8))
	}
	line("everything", all, labelled)
	line("without recordings", all, scored(labelled))
	line("without terms", trainer{nil, all.signals}, labelled)
	for i, s := range all.signals {
		line("without "+s.Name, trainer{all.words, slices.Delete(slices.Clone(all.signals), i, i+1)}, labelled)
	}
}
