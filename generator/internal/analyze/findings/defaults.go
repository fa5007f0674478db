package findings

import (
	"fmt"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/metadata"
)

const defaultKey = "default"

var invalidDefault = &Rule{
	Name: "invalid-default",
	Doc: "The default fails the property's own schema, so a client that fills it in sends an invalid request. " +
		"azmend drops it.",
	Harm:  Harmless,
	Wants: func(p *specs.Property) bool { return p.Default != "" },
	Run: func(p *Pass) {
		for at := range p.wanted {
			if err := shapes.Check(at.Property, at.Default); err != nil {
				p.Report(at.Pos, Finding{Path: at.Path, Confidence: Confirmed, Fix: &Fix{Key: defaultKey},
					Summary:  fmt.Sprintf("The default %s is not valid.", at.Default),
					Evidence: []string{"The value " + err.Error() + "."}})
			}
		}
	},
}

var riskyDefault = &Rule{
	Name: "risky-default",
	Doc: "The default is valid, but it is not what the service does, " +
		"or a client that fills it in breaks or changes the resource.",
	Run: both(confirmDefaults, guessDefaults),
}

func confirmDefaults(p *Pass) {
	for use := range p.inForce() {
		for _, f := range use.Facts {
			if f.Kind != metadata.FactDefault || f.Value == f.Place.Default {
				continue
			}
			summary := fmt.Sprintf("The default is %s.", f.Value)
			if f.Value == "" {
				summary = fmt.Sprintf("The default %s must not be filled in.", f.Place.Default)
			}
			p.confirm(f.Place.Pos, use.Claim,
				Finding{Path: f.Path, Summary: summary, Fix: &Fix{Key: defaultKey, Value: f.Value}})
		}
	}
}
