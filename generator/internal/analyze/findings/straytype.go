package findings

import (
	"fmt"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

var conflictingType = &Rule{
	Name: "conflicting-type",
	Doc: "A type stands beside a $ref whose target has another. AutoRest and azmend go by the target, " +
		"but a client that does not rejects valid values.",
	Harm:  Harmless,
	Wants: func(p *specs.Property) bool { return p.StrayKind != "" },
	Run: func(p *Pass) {
		seen := map[specs.Pos]bool{}
		for at := range p.wanted {
			if !seen[at.Pos] {
				p.Report(at.Pos, Finding{Path: at.Path, Confidence: Confirmed,
					Summary:  fmt.Sprintf("Its type is %s, not %s.", at.Kind, at.StrayKind),
					Evidence: []string{"The type beside the $ref is not that of its target."}})
			}
			seen[at.Pos] = true
		}
	},
}
