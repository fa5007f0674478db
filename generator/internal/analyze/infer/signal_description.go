package infer

import (
	"fmt"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

// description reads what the descriptions of a value and of the objects around it say about changing it.
var description = &Signal{
	Name:     "description",
	Outcomes: []*Outcome{saysFixed, saysLimited, saysCreation, saysUpdatable},
	Read: func(f *Field) *Outcome {
		return [...]*Outcome{ofCreation: saysCreation, limited: saysLimited, changeable: saysUpdatable,
			fixed: saysFixed}[f.speaker().worded().statement]
	},
}

var (
	saysFixed     = &Outcome{Name: "fixed", Prior: 6, Evidence: quotation}
	saysLimited   = &Outcome{Name: "limited", Prior: 1, Evidence: quotation}
	saysCreation  = &Outcome{Name: "creation", Prior: 0.7, Evidence: quotation}
	saysUpdatable = &Outcome{Name: "updatable", Prior: -3, Evidence: quotation}
)

// speaker returns the field whose description speaks for f: its own, unless only one around it is definite.
func (f *Field) speaker() *Field {
	for around := range f.outward {
		if said := around.worded().statement; said == fixed || said == changeable && around == f {
			return around
		}
	}
	return f
}

func quotation(f *Field) string {
	by := f.speaker()
	if by == f {
		return "The description says: " + prose.Quote(by.worded().sentence)
	}
	return fmt.Sprintf("The description of %s says: %s", by.Path, prose.Quote(by.worded().sentence))
}
