package infer

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/metadata"
)

// form looks at the kind of value. References and choices tend to define a resource; numbers and switches tune it.
var form = &Signal{
	Name:     "form",
	Outcomes: []*Outcome{ownReference, innerReference, choice, toggle, number, freeForm},
	Read: func(f *Field) *Outcome {
		var enum []string
		reference := f.reference || f.Kind == metadata.KindString && f.worded().namesID
		if c := f.Constraints; c != nil {
			enum, reference = c.Enum, reference || c.Format == "arm-id"
		}
		switch {
		case reference && f.depth == 1 && f.Elem == nil:
			return ownReference
		case reference:
			return innerReference
		case f.Kind == metadata.KindBoolean ||
			slices.ContainsFunc(enum, func(value string) bool { return strings.EqualFold(value, "enabled") }):
			return toggle
		case enum != nil && f.depth == 1:
			return choice
		case f.Kind == metadata.KindInteger || f.Kind == metadata.KindNumber:
			return number
		case f.Kind == metadata.KindObject || f.Kind == "":
			return freeForm
		}
		return nil
	},
}

var (
	ownReference   = &Outcome{Name: "reference", Prior: 1, Evidence: says("It ties the resource to another one.")}
	innerReference = &Outcome{Name: "inner-reference", Evidence: says("It refers to another resource.")}
	choice         = &Outcome{Name: "choice", Evidence: says("It picks one of a few named variants.")}
	toggle         = &Outcome{Name: "switch"}
	number         = &Outcome{Name: "number"}
	freeForm       = &Outcome{Name: "free-form"}
)
