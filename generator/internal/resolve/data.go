package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/metadata"
)

// dataGuard returns the fact that guards a resource although no entry says that it holds data: its delete takes a
// type with it that does, or nobody has judged it. The fact has no kind if neither is so.
func (rs *Resolver) dataGuard(r *Resource, uses []*Use) Fact {
	f := Fact{Place: &specs.Place{Property: &specs.Property{Pos: cmp.Or(r.Put, r.Patch).Pos}}}
	f.Source = metadata.SourceRule
	judged, layer := false, override.Catalog
	for _, use := range uses {
		if use.Claim.Kind == metadata.FactHoldsData {
			judged, layer = true, max(layer, use.Claim.Entry.Layer)
		}
	}
	var children []string
	for _, child := range rs.index.Descendants(r.Type) {
		// A user's word on the parent outranks the catalog's on a child.
		c := lastHoldsData(rs.Entries[strings.ToLower(child.Name)])
		if c != nil && !c.Disabled && c.Entry.Layer >= layer {
			children = append(children, child.Name[len(r.Type)+1:])
		}
	}
	switch {
	case children != nil:
		f.Kind = metadata.FactHoldsData
		f.Reason = "A delete takes the child resources with it, and these hold data: " +
			strings.Join(children, ", ") + "."
	case !judged && rs.GuardUnjudged:
		f.Kind = metadata.FactUnjudged
	}
	return f
}

// lastHoldsData returns the holdsData of the strongest layer that has one, or nil. Within a layer, true wins.
func lastHoldsData(entries []*override.Entry) (last *override.Claim) {
	for _, e := range entries {
		for _, c := range e.Claims {
			if c.Kind == metadata.FactHoldsData && (last == nil || last.Disabled || e.Layer > last.Entry.Layer) {
				last = c
			}
		}
	}
	return last
}

// guard adds the fact of dataGuard, unless the behavior is guarded already or its delete destroys nothing.
func (b *Behavior) guard(f Fact) {
	guarded := slices.ContainsFunc(b.Facts, func(f Fact) bool { return f.Kind == metadata.FactHoldsData })
	if f.Kind != "" && !guarded && b.Delete.Strategy == metadata.StrategyDelete {
		b.Facts = append(b.Facts, f)
	}
}
