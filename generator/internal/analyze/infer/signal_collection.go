package infer

import (
	"fmt"

	"github.com/azmend/azmend/generator/internal/resolve"
)

// collection looks for the annotation on an array or a map of objects around a value.
// The rules take that to be about membership alone, but its authors often mean the items too.
var collection = &Signal{
	Name:     "collection",
	Outcomes: []*Outcome{inFixedCollection},
	Read: func(f *Field) *Outcome {
		if f.inItems && f.fixedCollection() != nil {
			return inFixedCollection
		}
		return nil
	},
}

var inFixedCollection = &Outcome{Name: "marked", Prior: 3, Evidence: func(f *Field) string {
	return fmt.Sprintf("The spec marks %s create-only, which may be meant for its items too.", f.fixedCollection().Path)
}}

func (f *Field) fixedCollection() *Field {
	for around := range f.outward {
		if around.Mutability.CreateOnly() && resolve.HoldsObjects(around.Property) {
			return around
		}
	}
	return nil
}
