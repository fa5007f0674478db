package infer

import (
	"cmp"
	_ "embed" // The weights are embedded.
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed weights.tsv
var weights string

var fitted = sync.OnceValue(func() *Model {
	m, err := parse(weights)
	if err != nil {
		panic(fmt.Sprintf("the embedded weights are faulty: %v", err))
	}
	return m
})

const header = `# Written by ./fit; do not edit. docs/inference.md has the method and the credit for the labels.
# Columns: group, name, weight in logarithmic odds and, for a name, the types that have it create-only out of those that tell.
`

// A scalar is a line of the weights that is not about a term.
type scalar struct {
	key string
	get func() float64
	set func(float64)
}

func (m *Model) scalars() []scalar {
	plain := func(name string, at *float64) scalar {
		return scalar{"model\t" + name, func() float64 { return *at }, func(v float64) { *at = v }}
	}
	all := []scalar{plain("bias", &m.Bias), plain("low", &m.Thresholds[0]), plain("medium", &m.Thresholds[1]),
		plain("high", &m.Thresholds[2])}
	for _, s := range Signals {
		for _, o := range s.Outcomes {
			all = append(all, scalar{s.Name + "\t" + o.Name, func() float64 { return m.Outcomes[o] },
				func(v float64) { m.Outcomes[o] = v }})
		}
	}
	return all
}

// String returns the model as weights.tsv holds it.
func (m *Model) String() string {
	var text strings.Builder
	text.WriteString(header)
	for _, s := range m.scalars() {
		fmt.Fprintf(&text, "%s\t%.2f\n", s.key, s.get())
	}
	for _, term := range slices.SortedFunc(maps.Keys(m.Terms),
		func(a, b Term) int { return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Text, b.Text)) }) {
		w := m.Terms[term]
		fmt.Fprintf(&text, "%s\t%s\t%.2f", term.Role, term.Text, w.Weight)
		if w.Types > 0 {
			fmt.Fprintf(&text, "\t%d/%d", w.Fixed, w.Types)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// parse reads what String wrote. The scalars must be exactly those of today's signals.
func parse(text string) (*Model, error) {
	m := &Model{Outcomes: map[*Outcome]float64{}, Terms: map[Term]TermWeight{}}
	scalars := m.scalars()
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		columns := append(strings.Split(strings.TrimSpace(line), "\t"), "0/0", "", "")
		fixed, types, _ := strings.Cut(columns[3], "/")
		var w TermWeight
		var errs [3]error
		w.Weight, errs[0] = strconv.ParseFloat(columns[2], 64)
		w.Fixed, errs[1] = strconv.Atoi(fixed)
		w.Types, errs[2] = strconv.Atoi(types)
		switch err := errors.Join(errs[:]...); {
		case err != nil:
			return nil, fmt.Errorf("line %q: %w", line, err)
		case len(scalars) == 0:
			m.Terms[Term{Role(columns[0]), columns[1]}] = w
		case scalars[0].key == columns[0]+"\t"+columns[1]:
			scalars[0].set(w.Weight)
			scalars = scalars[1:]
		default:
			return nil, fmt.Errorf("line %q belongs to no signal at this place; fit the weights again", line)
		}
	}
	if len(scalars) > 0 {
		return nil, fmt.Errorf("there is no weight for %q; fit them again", scalars[0].key)
	}
	return m, nil
}
