package findings

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// guessChildren finds the arrays that are named after a child type.
// The rule preserves only those that share its schema.
func guessChildren(p *Pass) {
	properties := p.Fields.Object.Property("properties")
	if p.Put == nil || properties == nil || properties.ReadOnly || properties.Object == nil {
		return
	}
	for _, array := range properties.Object.Properties {
		if array.ReadOnly || array.Kind != metadata.KindArray || !resolve.HoldsObjects(array) ||
			!isWritable(array.Elem) {
			continue
		}
		child, path := p.Index.Type(p.Type+"/"+array.Name), wirepath.Member("properties", array.Name)
		if child == nil || !slices.Contains(child.Versions(), p.Version) || p.claimed(metadata.FactPreserve, path) ||
			slices.ContainsFunc(p.Children, func(c resolve.Children) bool { return c.Place.Path == path }) {
			continue
		}
		f := Finding{Path: path, Confidence: Medium, Summary: "The items look like children, and are not preserved.",
			Draft: p.draft("preserve", []string{path}),
			Evidence: []string{fmt.Sprintf("The array is named after the child type %s, "+
				"though its items have another schema.", child.Name)}}
		for at := range specs.Root(array.Elem).Reach() {
			if at.Secret {
				f.Draft, f.Evidence = nil, append(f.Evidence,
					fmt.Sprintf("A GET omits the items' %s, so they cannot be sent back whole.", at.Path))
				break
			}
		}
		p.Report(array.Pos, f)
	}
}

// isWritable reports whether an item carries more than a reference.
func isWritable(item *specs.Property) bool {
	return !item.ReadOnly && item.Object != nil &&
		slices.ContainsFunc(item.Object.Properties, func(member *specs.Property) bool {
			return !member.ReadOnly && member.Name != "id"
		})
}
