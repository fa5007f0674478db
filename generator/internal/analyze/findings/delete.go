package findings

import (
	"fmt"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/metadata"
)

var missingDelete = &Rule{
	Name: "missing-delete",
	Doc: "The resource has no working DELETE, but there is a way to undo it. " +
		"The spec should offer a DELETE or document that way.",
	Run: both(confirmDelete, guessDelete),
}

func confirmDelete(p *Pass) {
	for use := range p.inForce() {
		if use.Claim.Key != override.KeyDelete || use.Delete.Strategy == metadata.StrategyDelete ||
			p.obsolete(use, p.distinctUses) != "" {
			continue
		}
		f := Finding{Summary: fmt.Sprintf("It is undone by the strategy %s.", use.Delete.Strategy)}
		if use.Delete.Request != "" {
			f.Evidence = append(f.Evidence, metadata.Payload[metadata.Call](use.Delete.Request).String())
		}
		if use.Delete.OptIn != "" {
			f.Evidence = append(f.Evidence, "That is sent only with the opt-in "+use.Delete.OptIn+".")
		}
		p.confirm(p.writePos(), use.Claim, f)
	}
}

var unresolvedDelete = &Rule{
	Name: "unresolved-delete",
	Doc: "The resource has no DELETE and no override says how to undo it, so deleting it is an error. " +
		"Give it delete: reset, restore or skip.",
	Run: func(p *Pass) {
		if p.Behavior.Delete.Strategy == metadata.StrategyUnresolved {
			p.Report(p.writePos(), Finding{Confidence: Confirmed, Summary: "No way to undo it is known.",
				Evidence: []string{"The spec has no DELETE on " + p.Template + "."}})
		}
	},
}
