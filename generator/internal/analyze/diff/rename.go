package diff

import (
	"maps"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// membership records the members that an object lost and gained. One of each are a rename
// when each is the nearest to the other.
func (p *pair) membership(o objects, removed, added []*metadata.Property) {
	var renamed []*metadata.Property
	for _, before := range removed {
		at := o.position(before.Name)
		at.readOnly = before.ReadOnly
		if after := mostAlike(before, added); after != nil && mostAlike(after, removed) == before {
			renamed = append(renamed, after)
			p.edit(at, verdict{propertyRenamed, Breaking, renamePrefix + wirepath.Escape(after.Name)})
		} else if before.ReadOnly {
			p.edit(at, verdict{propertyRemoved, Breaking, "read-only property removed"})
		} else {
			p.edit(at, verdict{propertyRemoved, Breaking, "property removed"})
		}
	}
	for _, after := range added {
		at := o.position(after.Name)
		switch at.readOnly = after.ReadOnly; {
		case slices.Contains(renamed, after):
		case after.Required && !after.ReadOnly:
			p.edit(at, newRequired)
		default:
			p.edit(at, newProperty)
		}
	}
}

const renamePrefix = "renamed to "

var (
	newProperty = verdict{propertyAdded, Info, "new property"}
	newRequired = verdict{propertyAdded, Breaking, "new required property"}
)

// mostAlike returns the candidate of a property's type whose name is nearest to its own, or nil if none is near.
func mostAlike(p *metadata.Property, candidates []*metadata.Property) *metadata.Property {
	byName := map[string]*metadata.Property{}
	for _, c := range candidates {
		if c.Kind == p.Kind && c.ReadOnly == p.ReadOnly && c.Name != "" {
			byName[c.Name] = c
		}
	}
	return byName[prose.Nearest(p.Name, slices.Sorted(maps.Keys(byName)))]
}
