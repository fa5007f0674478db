// Package shapes turns the linked graph of the specs into the flat table of shapes that lifecycle reads.
// Objects that are equal all the way down become one shape, whichever versions they come from.
package shapes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/apiversion"
	"github.com/azmend/azmend/metadata"
)

// A Table holds the shapes of some resources.
type Table struct {
	// Shapes are sorted by key.
	Shapes []metadata.Shape

	keys         map[*specs.Object]string
	withDefaults bool
}

// Of returns the table of all that the resources' bodies reach.
//
// The oldest shape of a definition has the definition's name as its key, and a later one the name
// and the version that it first appears in. So neither a new version nor a changed property renames a shape.
func Of(resources []*specs.Resource) *Table {
	resources = slices.Clone(resources)
	slices.SortStableFunc(resources, func(a, b *specs.Resource) int { return apiversion.Compare(a.Version, b.Version) })
	var g graph
	for _, r := range resources {
		for _, op := range []*specs.Operation{r.Put, r.Patch, r.Get} {
			if op != nil {
				g.add(op.Body, r.Version)
			}
		}
	}
	// The shapes of actions come last, so that those of the resources have the same keys with and without them.
	for _, r := range resources {
		for _, action := range r.Actions {
			g.add(action.Body, r.Version)
			g.add(action.Answer, r.Version)
		}
	}
	return newTable(&g, true)
}

func newTable(g *graph, withDefaults bool) *Table {
	t := &Table{keys: make(map[*specs.Object]string, len(g.nodes)), withDefaults: withDefaults}
	byClass := map[uint64]string{}
	taken := map[string]bool{}
	var distinct []*specs.Object
	for i, class := range g.classes() {
		n := g.nodes[i]
		if byClass[class] == "" {
			key := cmp.Or(n.object.Name, "body")
			for try := 1; taken[key]; try++ {
				if key = n.object.Name + "@" + n.version; try > 1 {
					key += fmt.Sprint("#", try)
				}
			}
			byClass[class], taken[key] = key, true
			distinct = append(distinct, n.object)
		}
		t.keys[n.object] = byClass[class]
	}
	for _, o := range distinct {
		t.Shapes = append(t.Shapes, t.shape(o))
	}
	slices.SortFunc(t.Shapes, func(a, b metadata.Shape) int { return strings.Compare(a.Key, b.Key) })
	return t
}

func (t *Table) shape(o *specs.Object) metadata.Shape {
	shape := metadata.Shape{Key: t.keys[o], Discriminator: o.Discriminator}
	shape.Properties = slices.Grow(shape.Properties, len(o.Properties))
	for _, p := range o.Properties {
		shape.Properties = append(shape.Properties, t.property(p))
	}
	for _, v := range o.Variants {
		shape.Variants = append(shape.Variants, metadata.Variant{Value: v.Value, Shape: t.keys[v.Object]})
	}
	return shape
}

// Body converts the body of one of the table's resources. What its definition says of itself
// as a member, such as being read-only, does not hold for it as a body.
func (t *Table) Body(p *specs.Property) *metadata.Property {
	if p == nil {
		return nil
	}
	body := t.property(p)
	return &metadata.Property{Kind: body.Kind, Shape: body.Shape, Secret: body.Secret, Elem: body.Elem}
}

// property must read no field that graph.describe leaves out.
func (t *Table) property(p *specs.Property) metadata.Property {
	result := metadata.Property{
		Name:        p.Name,
		Kind:        p.Kind,
		Shape:       t.keys[p.Object],
		Required:    p.Required,
		ReadOnly:    p.ReadOnly,
		WriteOnly:   p.Mutability.Unreadable(),
		Secret:      p.Secret,
		Keys:        itemKeys(p),
		Constraints: p.Constraints,
	}
	if t.withDefaults {
		result.Default = Default(p)
		if p.Required && p.ClientDefault != "" && Check(p, p.ClientDefault) == nil {
			result.ClientDefault = p.ClientDefault
		}
	}
	if p.Name != "" && p.ClientName != p.Name {
		result.ClientName = p.ClientName
	}
	result.Flatten = p.Flatten && p.Name != "" && p.Object != nil
	if p.Elem != nil {
		elem := t.property(p.Elem)
		result.Elem = &elem
	}
	return result
}

// Outline converts a property without its constraints, and with a name for its shape that no table has.
func Outline(p *specs.Property) metadata.Property {
	outline := (&Table{withDefaults: true}).property(p)
	if outline.Constraints = nil; p.Object != nil {
		outline.Shape = p.Object.Name + "."
	}
	return outline
}

// itemKeys converts x-ms-identifiers, which specs write as name, /name or properties/name, to wire paths.
func itemKeys(p *specs.Property) []string {
	if p.Kind != metadata.KindArray {
		return nil
	}
	var keys []string
	for _, id := range p.Identifiers {
		if id = strings.Trim(id, "/"); id != "" {
			keys = append(keys, strings.ReplaceAll(id, "/", "."))
		}
	}
	return keys
}
