package findings

import (
	"github.com/azmend/azmend/generator/internal/analyze/infer"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

var confidenceOf = [...]Confidence{infer.Low: Low, infer.Medium: Medium, infer.High: High}

func guessCreateOnly(p *Pass) {
	if p.Put == nil || !p.managed() || p.Behavior.Update.Verb == metadata.VerbNone {
		return // Nothing creates the resource, nobody changes it, or every change replaces it already.
	}
	for _, g := range infer.CreateOnly(p.Fields) {
		f := Finding{Path: g.Path, Confidence: confidenceOf[g.Level], Summary: "It looks create-only.",
			Evidence: g.Evidence, Draft: p.draft("forceNew", []string{g.Path})}
		if !resolve.HoldsObjects(g.Property) {
			f.Fix = createOnlyFix(&specs.Place{Property: g.Property})
		}
		p.Report(g.Pos, f)
	}
}
