package body

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// appendShapes appends the shape with a key and those of its variants.
func appendShapes(schema []metadata.Shape, shapes []*metadata.Shape, key string) []*metadata.Shape {
	if key == "" {
		return shapes
	}
	shape := metadata.FindShape(schema, key)
	if shape == nil || slices.Contains(shapes, shape) {
		return shapes
	}
	shapes = append(shapes, shape)
	if shape.Discriminator == "" {
		return shapes
	}
	for _, variant := range shape.Variants {
		shapes = appendShapes(schema, shapes, variant.Shape)
	}
	return shapes
}

// Discriminator returns the name of the member that picks the object's variant, or "".
func (n *Node) Discriminator() string {
	if len(n.shapes) == 0 {
		return ""
	}
	return n.shapes[0].Discriminator
}

// Discriminators returns the names of the members that picked the node's variant, and of the one that would pick
// further.
func (n *Node) Discriminators() (names []string) {
	for ; n != nil; n = n.base {
		if name := n.Discriminator(); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// IsDiscriminator reports whether the member picks the variant of its object.
func (n *Node) IsDiscriminator() bool {
	return n.Role == Member && n.Parent != nil && n.Parent.discriminatedBy(n.Name)
}

func (n *Node) discriminatedBy(name string) bool {
	return n != nil && name != "" && (n.Discriminator() == name || n.base.discriminatedBy(name))
}

// IsVariant reports whether a discriminator has narrowed the node.
func (n *Node) IsVariant() bool { return n.base != nil }

// Variant narrows the node to the variant that an object has. It returns n when there is none.
func (n *Node) Variant(o jsonvalue.Object) *Node {
	name := n.Discriminator()
	if name == "" {
		return n
	}
	value, _ := jsonvalue.Plain(o[name]).(string)
	narrow := n.narrow(value)
	if narrow == nil {
		return n
	}
	// A variant may have a discriminator of its own.
	if n.discriminatedBy(narrow.Discriminator()) {
		return narrow
	}
	return narrow.Variant(o)
}

func (n *Node) narrow(given string) *Node {
	if known := n.narrowed[given]; given != "" && known != nil {
		return known
	}
	return n.findVariant(given)
}

func (n *Node) findVariant(given string) *Node {
	for _, variant := range n.shapes[0].Variants {
		value, key := variant.Value, variant.Shape
		if given == "" || !strings.EqualFold(value, given) {
			continue
		}
		narrow := n.narrowed[value]
		if narrow == nil {
			narrow = n.twin(value)
			narrow.base, narrow.variants = n, append(slices.Clip(n.variants), value)
			narrow.shapes = appendShapes(n.schema, nil, key)
			if d := narrow.Discriminator(); len(narrow.shapes) > 1 && (d == "" || d == n.Discriminator()) {
				narrow.shapes = narrow.shapes[:1]
			}
		}
		return narrow
	}
	return nil
}

// sharedVariant narrows the node to the variant that two objects share.
func (n *Node) sharedVariant(a, b jsonvalue.Object) *Node {
	at := n.Variant(a)
	if name := n.Discriminator(); at == n.Variant(b) && (at != n || name == "" || a[name] == nil && b[name] == nil) {
		return at
	}
	if n.narrowed[""] == nil {
		n.twin("").Mixed = true
	}
	return n.narrowed[""]
}

// twin keeps, for a discriminator value, a copy of the node from which nothing has been derived yet.
func (n *Node) twin(value string) *Node {
	twin := *n
	twin.members, twin.narrowed, twin.items = nodeSet{}, nil, nil
	if n.narrowed == nil {
		n.narrowed = map[string]*Node{}
	}
	n.narrowed[value] = &twin
	return &twin
}

// dropOtherVariants takes away the facts about variants that the objects around the node do not have.
// Where no discriminator is given, a fact stays if every variant that has the property has it too.
// Children are preserved whenever the variant is in doubt.
func (n *Node) dropOtherVariants() {
	if !slices.ContainsFunc(n.here, func(f *metadata.Fact) bool { return len(f.Variants) > 0 }) {
		return
	}
	all, doubt := n.here, n.variantInDoubt()
	n.here = slices.DeleteFunc(slices.Clone(all), func(f *metadata.Fact) bool {
		if n.hasVariants(f.Variants) || doubt && f.Kind == metadata.FactPreserve {
			return false
		}
		agreeing := 0
		for _, g := range all {
			if g.Kind == f.Kind && g.SameCondition(f) && g.Value == f.Value {
				agreeing++
			}
		}
		return !doubt || n.Mixed || len(n.variants) > 0 || agreeing < len(n.props)
	})
}

func (n *Node) hasVariants(values []string) bool {
	for _, value := range values {
		if !slices.ContainsFunc(n.variants, func(v string) bool { return strings.EqualFold(v, value) }) {
			return false
		}
	}
	return true
}

// variantInDoubt reports whether an object around the node has variants, and none was picked.
func (n *Node) variantInDoubt() bool {
	return n.Parent != nil && (len(n.Parent.shapes) > 1 || n.Parent.variantInDoubt())
}
