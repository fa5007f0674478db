package findings

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

var outdatedOverride = &Rule{
	Name: "outdated-override",
	Doc: "An override replaces or refuses, and this version's spec suggests that the value can change in " +
		"place. If so, narrow the override's versions.",
	Harm:          LosesData,
	AboutOverride: true,
	Run: func(p *Pass) {
		for use := range p.inForce() {
			for _, f := range use.Facts {
				if use.Claim.Disabled || !f.Guards() || f.Conditional() {
					continue
				}
				if confidence, evidence := p.against(f); confidence != "" {
					found := Finding{Path: f.Path, Confidence: confidence, Summary: "It may have become updatable.",
						Evidence: []string{evidence}}
					if use.Claim.Entry.Layer == override.Catalog { // Beside the user's own entry, it would not load.
						found.Draft = p.draft("updatable", []string{f.Path})
					}
					p.Report(f.Place.Pos, found.from(use.Claim))
					break
				}
			}
		}
	},
}

// against returns what the spec says against a fact that forbids an update. The confidence is "" when it says nothing.
func (p *Pass) against(f resolve.Fact) (Confidence, string) {
	if f.Place.Mutability&specs.Update != 0 {
		return High, "Its x-ms-mutability has update."
	}
	if sentence := infer.SaysChangeable(f.Place.Description); sentence != "" {
		return High, "The description says: " + prose.Quote(sentence)
	}
	if earlier := p.earlier(); earlier != nil && changes(p.PatchBody(), f.Path) && earlier.PatchBody() != nil &&
		changes(earlier.Body(), f.Path) && !changes(earlier.PatchBody(), f.Path) {
		return Medium, fmt.Sprintf("The PATCH body has it, which that of %s did not.", earlier.Version)
	}
	return "", ""
}

// earlier returns the same resource at the version that infer.Since names, or nil.
func (p *Pass) earlier() *resolve.Resource {
	version := infer.Since(p.Index.Type(p.Type).Versions(), p.Version)
	i := slices.IndexFunc(p.known, func(r *resolve.Resource) bool {
		return r.Version == version && specs.Outline(r.Template) == specs.Outline(p.Template)
	})
	if i < 0 || version == p.Version {
		return nil
	}
	return p.known[i]
}

// changes reports whether a body has a path that is neither read-only nor create-only.
func changes(body *specs.Property, path string) bool {
	return body != nil && slices.ContainsFunc(specs.Root(body).Find(path), func(at *specs.Place) bool {
		return at.Writable() && !at.Mutability.CreateOnly()
	})
}
