package findings

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

const mutabilityKey = "x-ms-mutability"

var missingCreateOnly = &Rule{
	Name: "missing-create-only",
	Doc: "The property cannot change after creation and the spec does not say so, " +
		"so a provider plans an update that fails.",
	Run: both(confirmCreateOnly, guessCreateOnly),
}

func confirmCreateOnly(p *Pass) {
	for use := range p.inForce() {
		for _, f := range use.Facts {
			if !annotatable(f) || p.specForbidsUpdate(f) || p.seenToChange(f) != nil {
				continue
			}
			finding := Finding{Path: f.Path, Summary: "It cannot change after creation.", Fix: createOnlyFix(f.Place)}
			if f.When == metadata.WhenMembershipChanges {
				finding.Summary = "No item can be added or removed after creation."
			} else if resolve.HoldsObjects(f.Place.Property) {
				finding.Fix = nil // The annotation would speak of membership alone.
			}
			p.confirm(f.Place.Pos, use.Claim, finding)
		}
	}
}

// annotatable reports whether a fact is of the kind that x-ms-mutability states.
func annotatable(f resolve.Fact) bool {
	return (f.Kind == metadata.FactForceNew || f.Kind == metadata.FactRefuse) &&
		(!f.Conditional() || f.When == metadata.WhenMembershipChanges && f.Item == "" && f.If == "" &&
			resolve.HoldsObjects(f.Place.Property))
}

// specForbidsUpdate reports whether the spec and the rules already keep a fact's path from being updated.
func (p *Pass) specForbidsUpdate(f resolve.Fact) bool {
	deciding := p.Baseline.Deciding(f.Path)
	if slices.ContainsFunc(deciding, func(b resolve.Fact) bool {
		return b.Kind == metadata.FactUpdatable && b.Path == f.Path && b.HoldsAt(f.Place)
	}) {
		return false
	}
	return slices.ContainsFunc(deciding, func(base resolve.Fact) bool {
		return base.Kind == metadata.FactForceNew || base.Kind == metadata.FactInstruction
	})
}

// createOnlyFix returns nil where the property has the annotation already and the rules distrust it.
func createOnlyFix(at *specs.Place) *Fix {
	switch {
	case at.Mutability.CreateOnly():
		return nil
	case at.Mutability.Unreadable() || at.Secret:
		return &Fix{Key: mutabilityKey, Value: `["create"]`}
	}
	return &Fix{Key: mutabilityKey, Value: `["create","read"]`}
}
