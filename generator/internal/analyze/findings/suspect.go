package findings

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

var suspectCreateOnly = &Rule{
	Name: "suspect-create-only",
	Doc: "The spec calls the property create-only against the evidence, " +
		"so a provider that trusts it deletes a resource needlessly. azmend plans an update.",
	Run: func(p *Pass) {
		drop := &Fix{Key: mutabilityKey}
		for _, s := range p.Suspects {
			replaces := func(f resolve.Fact) bool { return f.Claim != nil && f.Guards() }
			if slices.ContainsFunc(p.Behavior.Deciding(s.Place.Path), replaces) {
				continue // An override says that the annotation is right after all.
			}
			f := Finding{Path: s.Place.Path, Confidence: High, Fix: drop,
				Summary: "The annotation covers all of " + s.Place.Path + ".",
				Evidence: []string{"It would replace the resource on any change there, " +
					"which points to a fault in the spec's template."}}
			if s.InPatch != nil {
				f.Summary = "The PATCH body can change it."
				f.Evidence = []string{fmt.Sprintf("The PATCH body has it at %s and does not call it create-only.",
					s.InPatch.Pos)}
			}
			p.Report(s.Place.Pos, f)
		}
		for use := range p.inForce() {
			for _, f := range use.Facts {
				if f.Kind != metadata.FactUpdatable || !p.specForbidsUpdate(f) {
					continue
				}
				fix := &Fix{Key: mutabilityKey, Value: `["create","read","update"]`}
				if f.Place.Mutability.Unreadable() {
					fix.Value = `["create","update"]`
				}
				p.confirm(f.Place.Pos, use.Claim, Finding{Path: f.Path, Summary: "It can be updated.", Fix: fix})
			}
		}
	},
}
