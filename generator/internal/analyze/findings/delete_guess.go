package findings

import (
	"encoding/json"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// A reset is a likely request that undoes a resource. It sets members of "properties" alone.
type reset struct {
	confidence Confidence
	evidence   string
	values     map[string]json.RawMessage
	// fromLive maps a member to the member of the live resource that it is copied from.
	fromLive map[string]string
}

// resets are tried in order. Each returns nil when the properties are not of its kind.
var resets = []func(p *Pass, properties *specs.Property) *reset{toLiveDefault, switchedOff, emptied}

func guessDelete(p *Pass) {
	if p.Behavior.Delete.Strategy != metadata.StrategyUnresolved || p.decided(override.KeyDelete) || p.Body() == nil ||
		!p.managed() {
		return
	}
	properties := p.Body().Object.Property("properties")
	if properties != nil && !properties.ReadOnly && isPlain(p.Body()) && isPlain(properties) {
		for _, try := range resets {
			if r := try(p, properties); r != nil && p.complete(r, properties) {
				p.Report(p.writePos(), Finding{Confidence: r.confidence, Summary: "A reset may undo it.",
					Evidence: []string{r.evidence}, Draft: p.draft(override.KeyDelete, r.setting())})
				return
			}
		}
	}
	if p.Get != nil && p.Put != nil && len(p.Names) > 0 {
		p.Report(p.writePos(), Finding{
			Confidence: Low, Summary: "Putting back the state found before creation may undo it.",
			Evidence: []string{"Its name is fixed and it has a GET, so it probably exists before anyone creates it."},
			Draft:    p.draft(override.KeyDelete, metadata.StrategyRestore),
		})
	}
}

// isPlain reports whether a value is an object that has no variants.
func isPlain(p *specs.Property) bool {
	return p.Kind == metadata.KindObject && (p.Object == nil || p.Object.Discriminator == "")
}

func writable(p *specs.Property) []*specs.Property {
	if p.Object == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Object.Properties), func(member *specs.Property) bool {
		return member.ReadOnly || member.Name == "provisioningState"
	})
}

// returns reports whether a GET shows a member of "properties".
func (p *Pass) returns(name string) bool {
	if p.Get == nil || p.Get.Body == nil || p.Get.Body.Object.Property("properties") == nil {
		return false
	}
	member := p.Get.Body.Object.Property("properties").Object.Property(name)
	return member != nil && !member.Secret
}

// complete copies the required members that a reset leaves out from the live resource, and reports whether it could.
func (p *Pass) complete(r *reset, properties *specs.Property) bool {
	for _, member := range writable(properties) {
		if !member.Required || r.values[member.Name] != nil || r.fromLive[member.Name] != "" {
			continue
		}
		if !p.returns(member.Name) {
			return false
		}
		r.fromLive[member.Name] = member.Name
	}
	return true
}

// setting returns the value of the key delete.
func (r *reset) setting() map[string]any {
	request, fromLive := map[string]any{}, map[string]string{}
	for to, from := range r.fromLive {
		fromLive[wirepath.Member("properties", to)] = wirepath.Member("properties", from)
		request["fromLive"] = fromLive
	}
	if r.values != nil {
		request["body"] = map[string]any{"properties": r.values}
	}
	return map[string]any{"reset": request}
}
