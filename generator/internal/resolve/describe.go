package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/apiversion"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// Describe adds the specs' descriptions to the [Metadata] of some resources.
// Where versions share a shape and word it differently, the newest stable one wins.
func Describe(ns *lifecycle.Namespace, resources []*Resource) {
	d := describer{ns.Resources[0].Shapes, map[*specs.Object]bool{}}
	order := make([]int, len(resources))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return apiversion.Prefer(resources[j].Version, resources[i].Version)
	})
	for _, i := range order {
		r, source := &ns.Resources[i], resources[i]
		d.operation(r.Put, source.Put)
		d.operation(r.Patch, source.Patch)
		d.operation(r.Get, source.Get)
		d.operation(r.Delete, source.Delete)
		for j, action := range source.Actions {
			r.Actions[j].Description = action.Description
			d.property(r.Actions[j].Body, action.Body)
			d.property(r.Actions[j].Answer, action.Answer)
		}
	}
}

// A describer walks the metadata beside the schemas that it was made from.
type describer struct {
	shapes []metadata.Shape
	seen   map[*specs.Object]bool
}

func (d describer) operation(op *metadata.Operation, source *specs.Operation) {
	if op != nil {
		op.Description = strings.TrimSpace(source.Description)
		d.property(op.Body, source.Body)
	}
}

func (d describer) property(p *metadata.Property, source *specs.Property) {
	for ; p != nil && source != nil; p, source = p.Elem, source.Elem {
		p.Description = cmp.Or(p.Description, strings.TrimSpace(source.Description))
		d.shape(p.Shape, source.Object)
	}
}

// shape relies on a shape having the members and the variants of its objects, in their order.
func (d describer) shape(key string, source *specs.Object) {
	if source == nil || d.seen[source] {
		return
	}
	d.seen[source] = true
	shape := metadata.FindShape(d.shapes, key)
	for i := range shape.Properties {
		d.property(&shape.Properties[i], source.Properties[i])
	}
	for i, v := range shape.Variants {
		d.shape(v.Shape, source.Variants[i].Object)
	}
}

// Cite adds the overrides' evidence to the [Metadata] of some resources.
func Cite(ns *lifecycle.Namespace, resources []*Resource) {
	for i, source := range resources {
		r := &ns.Resources[i]
		source.Behavior.cite(&r.Behavior)
		for j := range r.Cases {
			source.Cases[j].Behavior.cite(&r.Cases[j].Behavior)
		}
	}
}

func (b *Behavior) cite(to *metadata.Behavior) {
	for i, f := range b.Facts {
		to.Facts[i].Citation = citation(f.Claim)
	}
	to.Delete.Citation = citation(b.Settings[override.KeyDelete])
	// Two entries may each decide a part of the update. The evidence is that of the one whose reason it has.
	for _, key := range []string{override.KeyUnpatchable, override.KeyUpdate} {
		if c := b.Settings[key]; c != nil && c.Entry.Reason == to.Update.Reason {
			to.Update.Citation = citation(c)
		}
	}
	if c := b.Settings[override.KeyLock]; c != nil {
		to.Lock = &metadata.Lock{Reason: c.Entry.Reason, Citation: citation(c)}
	}
}

func citation(c *override.Claim) *metadata.Citation {
	if c == nil || c.Entry.Links == nil && c.Entry.Evidence == "" && c.Entry.Checked == "" {
		return nil
	}
	return &metadata.Citation{Links: c.Entry.Links, Evidence: string(c.Entry.Evidence), Checked: c.Entry.Checked}
}
