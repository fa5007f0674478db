package findings

import (
	"encoding/json"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

// both joins the half of a rule that overrides confirm with the half that guesses.
// A guess is never made about something that an override speaks of, whatever it says, or about a type that
// only mirrors a resource of another system.
func both(confirm, guess func(*Pass)) func(*Pass) {
	return func(p *Pass) {
		confirm(p)
		if !infer.IsMirror(p.Resource.Resource) {
			guess(p)
		}
	}
}

// managed reports whether the resource is kept in a desired state. A request that runs once is not,
// so there is no use in guessing how to change or undo it. It can still hold a secret.
func (p *Pass) managed() bool { return !infer.IsRequest(p.Resource.Resource) }

// draft returns the override that sets a key for this resource. The value must be fit for JSON.
func (p *Pass) draft(key string, value any) *Draft {
	text, _ := json.Marshal(value)
	d := &Draft{Key: key, Value: metadata.JSON(text)}
	if p.shared && len(p.Names) == 1 {
		d.Name = p.Names[0]
	}
	return d
}

// decided reports whether an override gives a key that is about the whole resource.
func (p *Pass) decided(key string) bool {
	return slices.ContainsFunc(p.Uses, func(use resolve.Use) bool { return use.Claim.Key == key })
}
