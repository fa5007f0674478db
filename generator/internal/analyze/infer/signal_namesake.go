package infer

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

// namesake finds the properties that are named after their resource, as a gateway's gatewayType is.
var namesake = &Signal{
	Name:     "namesake",
	Outcomes: []*Outcome{namedAfter},
	Read: func(f *Field) *Outcome {
		if f.worded().namesake {
			return namedAfter
		}
		return nil
	},
}

var namedAfter = &Outcome{Name: "own", Evidence: says("It is named after the resource itself.")}

func isNamesake(f *Field, name []string) bool {
	if f.depth != 1 || len(name) < 2 {
		return false
	}
	own := prose.NameWords(f.body.Type[strings.LastIndexByte(f.body.Type, '/')+1:])
	return slices.Contains(own, name[0]) || len(own) > 0 && slices.Contains(name, own[len(own)-1])
}
