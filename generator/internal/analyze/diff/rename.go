package diff

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// membership records the members that an object lost and gained. One of each are a rename
// when they are alike, and neither is as much like another.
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

// mostAlike returns the one candidate that is most like a property, or nil.
func mostAlike(p *metadata.Property, candidates []*metadata.Property) (best *metadata.Property) {
	const least = 0.66
	most := least
	for _, c := range candidates {
		switch score := likeness(p, c); {
		case score > most:
			best, most = c, score
		case score == most:
			best = nil
		}
	}
	return best
}

// likeness is 1 for names that differ only in case, and 0 for properties that have nothing in common.
func likeness(a, b *metadata.Property) float64 {
	if a.Kind != b.Kind || a.ReadOnly != b.ReadOnly {
		return 0
	}
	x, y := strings.ToLower(a.Name), strings.ToLower(b.Name)
	score := 1 - float64(levenshtein.ComputeDistance(x, y))/float64(max(len(x), len(y)))
	for a.Elem != nil && b.Elem != nil {
		a, b = a.Elem, b.Elem
	}
	if a.Shape != "" && definition(a.Shape) == definition(b.Shape) {
		return (score + 1) / 2
	}
	return score
}
