package body

import (
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// A Node is a wire path, with what the schema and the facts say about it. The nodes of one body
// form a tree that grows as it is walked, so a tree is for one goroutine.
type Node struct {
	Parent *Node
	// Name is that of the member or the map's key. An item has the name of its array.
	Name string
	Role Role
	// The flags are the schema's, after corrections. WriteOnly and Secret also hold inside.
	Required, ReadOnly, WriteOnly, Secret, Enum bool
	// Certain is set when the property describes the value whatever the variant.
	Certain bool
	// Mixed is set inside an object that is not of one known variant in both of two bodies.
	Mixed bool
	// Kind is the JSON type that a value must have, or empty. The specs write a free-form object where any value will
	// do.
	Kind metadata.Kind

	schema []metadata.Shape
	// props holds the property, or one for each variant that has it when the variant is in doubt.
	props []*metadata.Property
	// shapes list the members. Any after the first are variants that the object may have.
	shapes []*metadata.Shape
	// base is the node that Variant derived this one from.
	base *Node
	// variants holds the discriminator values of the objects around and at the node.
	variants []string
	// freeForm is set at and inside a value about whose parts the schema is silent.
	freeForm bool
	depth    int

	facts
	spelling

	members nodeSet
	items   *Node
	// narrowed holds the nodes of the variants by discriminator value.
	narrowed map[string]*Node
	// sibling is the next node in the parent's members, of which there are as many as following says.
	sibling   *Node
	following uint8

	// Most nodes have one property and one shape at most, which then take no memory of their own.
	oneProp  [1]*metadata.Property
	oneShape [1]*metadata.Shape
}

// A Role says how a node belongs to its parent.
type Role uint8

// The roles.
const (
	Member Role = iota
	Entry       // a value of a map
	Item
)

// WirePath returns the path that a fact about the node has.
func (n *Node) WirePath() string {
	if n.Parent == nil {
		return ""
	}
	steps := [...]string{Member: wirepath.Escape(n.Name), Entry: wirepath.Values, Item: wirepath.Items}
	return wirepath.Append(n.Parent.WirePath(), steps[n.Role])
}

// Root returns the node of a whole body. The property is nil when the request has no body.
func Root(schema []metadata.Shape, prop *metadata.Property, all []*metadata.Fact) *Node {
	n := &Node{schema: schema}
	if prop != nil {
		n.props, n.Certain = []*metadata.Property{prop}, true
	}
	n.below = make([]pendingFact, 0, len(all))
	for _, f := range all {
		n.take(f, f.Path)
	}
	n.settle()
	n.ReadOnly = false
	return n
}

// Property returns what describes the value, or nil if the schema is silent.
func (n *Node) Property() *metadata.Property {
	if len(n.props) == 0 {
		return nil
	}
	return n.props[0]
}

// Properties yields the listed members of an object.
func (n *Node) Properties(yield func(*metadata.Property) bool) {
	if len(n.shapes) == 0 {
		return
	}
	for i := range n.shapes[0].Properties {
		if !yield(&n.shapes[0].Properties[i]) {
			return
		}
	}
}

// Member returns the node of an object's member or a map's value.
func (n *Node) Member(name string) *Node {
	if known := n.members.get(name); known != nil {
		return known
	}
	child := n.members.add(n.child(Member, name))
	for i, shape := range n.shapes {
		if prop := shape.Property(name); prop != nil {
			child.props = append(child.props, prop)
			child.Certain = child.Certain || i == 0 && n.Certain
		}
	}
	listed := len(child.props) > 0
	named := name != "" && len(n.below) > 0 && child.inherit(wirepath.Escape(name))
	if !listed {
		child.describeByElem()
		if (child.inherit(wirepath.Values) || n.IsMap()) && !named {
			child.Role = Entry
		}
	}
	child.settle()
	if !listed && n.base != nil {
		// What is left over from another variant is as secret as it was there.
		other := n.base.Member(name)
		child.Secret = child.Secret || other.Secret
		if len(child.props) == 0 {
			child.shapes, child.props, child.Certain = other.shapes, other.props, false
		}
	}
	return child
}

// Item returns the node of an array's items.
func (n *Node) Item() *Node {
	if n.items == nil {
		n.items = n.child(Item, n.Name)
		n.items.describeByElem()
		n.items.inherit(wirepath.Items)
		n.items.settle()
	}
	return n.items
}

// Follow returns the node and the value at the end of a route of member names.
func (n *Node) Follow(value any, route []string) (*Node, any) {
	for _, name := range route {
		o := jsonvalue.AsObject(value)
		n, value = n.Variant(o).Member(name), o[name]
	}
	return n, value
}

func (n *Node) child(role Role, name string) *Node {
	child := &Node{
		Parent: n, Name: name, Role: role, Secret: n.Secret, WriteOnly: n.WriteOnly, Mixed: n.Mixed,
		schema: n.schema, variants: n.variants, freeForm: n.freeForm, depth: n.depth + 1,
	}
	child.props, child.shapes = child.oneProp[:0], child.oneShape[:0]
	return child
}

func (n *Node) describeByElem() {
	if n.Parent.freeForm {
		return
	}
	for i, prop := range n.Parent.props {
		if elem := prop.Elem; elem != nil {
			n.props = append(n.props, elem)
			n.Certain = n.Certain || i == 0 && n.Parent.Certain
		}
	}
}

// settle derives the shapes and the flags from the properties and the facts.
func (n *Node) settle() {
	n.dropOtherVariants()
	n.ReadOnly = len(n.props) > 0 && n.Role != Item
	for i, prop := range n.props {
		n.shapes = appendShapes(n.schema, n.shapes, prop.Shape)
		n.ReadOnly, n.Secret, n.WriteOnly = n.ReadOnly && prop.ReadOnly, n.Secret || prop.Secret, n.WriteOnly ||
			prop.WriteOnly
		if i == 0 {
			n.Required, n.Enum, n.Kind = prop.Required, prop.Constraints != nil &&
				len(prop.Constraints.Enum) > 0, prop.Kind
			if (n.Kind == "object" || n.Kind == "") && prop.Shape == "" && prop.Elem == nil {
				n.Kind, n.freeForm = "", true
			}
		}
	}
	n.settleFacts()
	n.settleSpelling()
}

// IsMap reports whether the object's unlisted members are the entries of a map.
// A free-form object is a map where a condition speaks of its keys.
func (n *Node) IsMap() bool {
	unlisted := len(n.shapes) == 0 || len(n.shapes[0].Properties) == 0
	for _, f := range n.here {
		if f.When == metadata.WhenMembershipChanges ||
			unlisted && (f.When == metadata.WhenAdded || f.When == metadata.WhenRemoved) {
			return true
		}
	}
	return unlisted && len(n.props) > 0 && n.props[0].Elem != nil && n.Kind != metadata.KindArray
}

// Listed reports whether a shape names the member.
func (n *Node) Listed() bool { return len(n.props) > 0 && n.props[0].Name != "" }

// Unlisted reports whether the shape of the object around the node has no room for it.
func (n *Node) Unlisted() bool { return len(n.props) == 0 && len(n.Parent.shapes) > 0 }

// Undescribed reports whether the node is unlisted, or inside one that is.
func (n *Node) Undescribed() bool { return n.Parent != nil && (n.Unlisted() || n.Parent.Undescribed()) }

// Accepts reports whether a request may have the member.
func (n *Node) Accepts() bool { return !n.ReadOnly && !n.Unlisted() }

// IsTop reports whether the node is the named member of the body itself.
func (n *Node) IsTop(name string) bool { return n.Name == name && n.depth == 1 }

// Named returns the node as the rules that go by names see it.
func (n *Node) Named() namerule.Name {
	for n.Role == Item {
		n = n.Parent
	}
	name := namerule.Name{Own: n.Name, IsKey: n.Role == Entry}
	if n.Parent != nil {
		name.Owner = n.Parent.Name
	}
	return name
}

func (n *Node) format() string {
	if len(n.props) == 0 || n.props[0].Constraints == nil {
		return ""
	}
	return strings.ToLower(n.props[0].Constraints.Format)
}

// identifier returns the name of the member that says what the object is: a SKU's name, an identity's type, or an id.
func (n *Node) identifier() string {
	switch {
	case n.Name == "sku":
		return "name"
	case n.IsTop("identity"):
		return "type"
	}
	return "id"
}

// Identifies reports whether the member says what its object is, so that the object means nothing without it.
func (n *Node) Identifies() bool { return n.Name == n.Parent.identifier() || n.IsDiscriminator() }

// StartsFreeForm reports whether the node is a value of whose parts the schema says nothing, other than the body itself
// or its properties.
func (n *Node) StartsFreeForm() bool { return n.freeForm && !n.InFreeForm() && n.depth > 1 }

// InFreeForm reports whether the node is inside a value about whose parts the schema is silent.
func (n *Node) InFreeForm() bool { return n.Parent != nil && n.Parent.freeForm }

// InItem reports whether the node is an item of an array, or inside one.
func (n *Node) InItem() bool { return n != nil && (n.Role == Item || n.Parent.InItem()) }
