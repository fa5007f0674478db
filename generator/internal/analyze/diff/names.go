package diff

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// names records what a typed provider calls otherwise, although it is the same on the wire.
func (c *comparison) names() {
	if c.before.Name == "" || c.after.Name == "" {
		return // The output of an earlier release has no names.
	}
	if c.before.Name != c.after.Name {
		c.whole(verdict{nameChanged, Breaking, transition("the typed resource's name", c.before.Name, c.after.Name)})
	}
	if slices.Equal(c.namingOf(c.before), c.namingOf(c.after)) {
		return
	}
	was, is := attributeNames(c.before, c.shapes.style), attributeNames(c.after, c.shapes.style)
	for _, key := range slices.Sorted(maps.Keys(was)) {
		old, next := was[key], is[key]
		// What is inside an attribute moves with it.
		if next.own != "" && (old.own != next.own || old.owner != next.owner) {
			detail := transition("the typed attribute", old.whole, next.whole)
			c.add(verdict{nameChanged, Breaking, detail}, old.path, "", "")
		}
	}
}

// namingOf lists all that the names of a resource's attributes follow from, which is far quicker than to name them.
func (c *comparison) namingOf(r *lifecycle.Resource) (all []string) {
	if c.shapes.style == typed.Pulumi {
		all = append(all, r.Template)
	}
	for _, f := range r.Behavior.Facts {
		if f.Kind == metadata.FactName {
			all = append(all, f.Path, string(f.Value))
		}
	}
	seen := map[string]bool{"": true}
	var visit func(p *metadata.Property)
	visit = func(p *metadata.Property) {
		for ; p != nil; p = p.Elem {
			if all = append(all, cmp.Or(p.ClientName, p.Name)); p.Flatten {
				all = append(all, "")
			}
			if seen[p.Shape] {
				continue
			}
			seen[p.Shape] = true
			shape := metadata.FindShape(r.Shapes, p.Shape)
			for i := range shape.Properties {
				visit(&shape.Properties[i])
			}
			for _, v := range shape.Variants {
				visit(&metadata.Property{Name: v.Value, Shape: v.Shape})
			}
		}
	}
	for _, op := range []*metadata.Operation{cmp.Or(r.Put, r.Patch), r.Get} {
		if op != nil {
			visit(op.Body)
		}
	}
	return all
}

// An attributeName has the wire path of an attribute, its own name, the names that lead to it,
// and the key of the attribute that it is in.
type attributeName struct{ path, own, whole, owner string }

// attributeNames returns the names of a resource's attributes, each under a key that does not depend on names.
func attributeNames(r *lifecycle.Resource, style typed.Style) map[string]attributeName {
	schema, all := typed.Of(r, style), map[string]attributeName{}
	var visit func(o *typed.Attribute, key, path, whole string)
	visit = func(o *typed.Attribute, key, path, whole string) {
		for _, a := range o.Attributes {
			inner := attributeName{path, a.Name, strings.TrimPrefix(whole+"."+a.Name, "."), key}
			innerKey := key
			for _, name := range a.Route {
				inner.path, innerKey = wirepath.Member(inner.path, name), innerKey+"."+name
			}
			if a.Variant != "" {
				innerKey += "(" + a.Variant + ")"
			}
			if innerKey != key {
				all[innerKey] = inner
			}
			steps := map[typed.Kind]string{typed.List: wirepath.Items, typed.Map: wirepath.Values}
			if a.Nested() != nil {
				visit(a.Nested(), innerKey, inner.path+steps[a.Kind], inner.whole)
			}
		}
	}
	visit(schema.Attribute, "", "", "")
	// The parts of an id go by their place in it.
	segments := armid.Segments(r.Template)
	for i := range segments {
		segments[i] = string(rune('A' + len(segments) - i))
	}
	for name, place := range schema.Split(strings.Join(segments, "/")) {
		if schema.Member(name).InID && style == typed.Pulumi {
			all[place.(string)] = attributeName{own: name, whole: name}
		}
	}
	return all
}
