package findings

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

var inlineChildren = &Rule{
	Name: "inline-children",
	Doc: "The array holds children that are also managed on their own, " +
		"so a PUT of the parent that leaves them out deletes them.",
	Harm: LosesData,
	Run:  both(confirmChildren, guessChildren),
}

func confirmChildren(p *Pass) {
	for _, c := range p.Children {
		if c.Secret != nil && !p.claimed(metadata.FactPreserve, c.Place.Path) {
			p.Report(c.Place.Pos, Finding{Path: c.Place.Path, Confidence: High,
				Summary: "The children hold a secret, so they are not preserved.",
				Evidence: []string{fmt.Sprintf("The items are the body of %s.", c.Type),
					fmt.Sprintf("A GET omits %s, so live items cannot be sent back whole.", c.Secret.Path)}})
		}
	}
	for use := range p.inForce() {
		for _, f := range use.Facts {
			if f.Kind == metadata.FactPreserve && !p.rulePreserves(f.Path) {
				p.confirm(f.Place.Pos, use.Claim,
					Finding{Path: f.Path, Summary: "The spec does not show that the items are managed on their own."})
			}
		}
	}
}

func (p *Pass) rulePreserves(path string) bool {
	return slices.ContainsFunc(p.Baseline.Facts, func(f resolve.Fact) bool {
		return f.Kind == metadata.FactPreserve && f.Path == path
	})
}

// claimed reports whether an override has said something of a kind about a path.
func (p *Pass) claimed(kind metadata.FactKind, path string) bool {
	return slices.ContainsFunc(p.Uses, func(use resolve.Use) bool {
		return slices.ContainsFunc(use.Facts, func(f resolve.Fact) bool { return f.Kind == kind && f.Path == path })
	})
}
