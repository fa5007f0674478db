package findings

import (
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/metadata"
)

var updateVerb = &Rule{
	Name: "update-verb",
	Doc:  "The PUT only creates, and the spec does not say so, so a provider that updates with it fails.",
	Run:  both(confirmVerb, guessVerb),
}

func confirmVerb(p *Pass) {
	for use := range p.inForce() {
		verb := metadata.Verb(use.Claim.Setting)
		if use.Claim.Key != override.KeyUpdate || verb == p.Baseline.Update.Verb {
			continue
		}
		summary := "Updates must go by " + string(verb) + "."
		if verb == metadata.VerbNone {
			summary = "The resource cannot be updated."
		}
		p.confirm(p.writePos(), use.Claim, Finding{Summary: summary})
	}
}
