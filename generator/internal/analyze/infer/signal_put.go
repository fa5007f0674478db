package infer

import (
	"fmt"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// putName notes a PUT that is only said to create, where no PATCH could change a property either.
var putName = &Signal{
	Name:     "put",
	Outcomes: []*Outcome{onlyCreates},
	Read: func(f *Field) *Outcome {
		if f.body.onlyCreates && f.body.patchable == 0 && f.patch == nil {
			return onlyCreates
		}
		return nil
	},
}

var onlyCreates = &Outcome{Name: "only-creates", Prior: 1, Evidence: func(f *Field) string {
	return fmt.Sprintf("The PUT is called %s, and no PATCH can change a property.", f.body.Put.ID)
}}

var upserts = []string{"updat", "replac", "modif", "overwrit", "upsert"}

// NamedUpdate reports whether the name of an operation says that it updates.
func NamedUpdate(op *specs.Operation) bool {
	return prose.HasStem(action(op), upserts...)
}

// OnlyCreates reports whether an operation, which may be nil, is named for creating and speaks of no update.
func OnlyCreates(op *specs.Operation) bool {
	return op != nil && prose.HasStem(action(op), "create") && !NamedUpdate(op) &&
		!prose.HasStem(op.Description, upserts...)
}

// action returns the part of an operation's name after its group, as in Widgets_Create.
func action(op *specs.Operation) string {
	return op.ID[strings.LastIndexByte(op.ID, '_')+1:]
}
