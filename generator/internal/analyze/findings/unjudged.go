package findings

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

var unjudgedType = &Rule{
	Name: "unjudged-type",
	Doc: "No override says whether the type holds data, so every replace of it needs the user's consent. " +
		"Give it holdsData: true or false.",
	Run: func(p *Pass) {
		if slices.ContainsFunc(p.Behavior.Facts, func(f resolve.Fact) bool { return f.Kind == metadata.FactUnjudged }) {
			p.Report(p.writePos(), Finding{
				Confidence: Confirmed,
				Summary:    "It may hold data.",
				Evidence:   []string{"Write holdsData: false if the inputs can make again all that a delete loses."},
				Draft:      p.draft("holdsData", true),
			})
		}
	},
}

// OnlyJudges reports whether an entry says nothing but whether its type holds data. The catalog has such an entry for
// nearly every type, so it is no sign that the type is used, and no fault where the specs lack the type.
func OnlyJudges(e *override.Entry) bool {
	return !slices.ContainsFunc(e.Claims, func(c *override.Claim) bool { return c.Kind != metadata.FactHoldsData })
}
