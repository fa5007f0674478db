package typed

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A Schema is the object that stands for a resource, or for the answer to one of its actions.
type Schema struct {
	*Attribute
	Resource *lifecycle.Resource

	// form is the URL template with the names of attributes as its parameters.
	form []string
	// containers are the routes of the flattened objects that each body has, even if they are empty.
	containers [][]string
	// repeatsName is set when the body must have the resource's name too.
	repeatsName bool
}

// Of returns the schema of a resource.
func Of(r *lifecycle.Resource, style Style) *Schema {
	// An attribute is the same under any id, so the facts of all cases count.
	var facts []*metadata.Fact
	for _, c := range append([]metadata.Case{{Behavior: r.Behavior}}, r.Cases...) {
		for i := range c.Behavior.Facts {
			facts = append(facts, &c.Behavior.Facts[i])
		}
	}
	b := builder{Schema: &Schema{Resource: r}, style: style, screen: secret.Screen{Type: r.Type}}
	write, top := cmp.Or(r.Put, r.Patch), place{}
	if top.sent = b.root(write.Body, facts); r.Get != nil {
		top.got = b.root(r.Get.Body, facts)
	}
	b.Attribute = b.object(top, "", append(style.taken(true), "id", "name"))
	b.Description = plain(write.Description + " It is " + r.Type + " at API version " + r.APIVersion + ".")
	b.addID()
	return b.Schema
}

// OfAction returns the schema of an action that reads: the members of its request as inputs, beside those of its
// answer. Such actions hand out keys under any name, so each text in the answer is sensitive unless it is plainly none.
func OfAction(r *lifecycle.Resource, action *metadata.Action, style Style) *Schema {
	b := builder{Schema: &Schema{Resource: r}, style: style, screen: secret.Screen{Type: r.Type}, handsOutKeys: true}
	top := place{sent: b.root(action.Body, nil), got: b.root(action.Answer, nil)}
	b.Attribute = b.object(top, "", append(style.taken(true), "resource_id"))
	b.Description = plain(action.Description)
	b.Add(&Attribute{
		Name: style.Spell("resource_id"), Kind: String, Apart: true, Required: true, Hard: true,
		Description: "The id of a resource of the type " + r.Type + ".",
	})
	return b.Schema
}

// A builder makes one schema.
type builder struct {
	*Schema
	style        Style
	screen       secret.Screen
	handsOutKeys bool
	// around holds the keys of the shapes that are being built, outermost first.
	around []string
}

// A side is a value of a request or of an answer. It is zero where that has none.
type side struct {
	*body.Node
	// shape lists the members of an object, and is that of its variant once one is picked.
	shape *metadata.Shape
}

// A place is one value of a resource, as it is sent and as a GET has it.
type place struct{ sent, got side }

func (b *builder) root(p *metadata.Property, facts []*metadata.Fact) side {
	if p == nil {
		return side{}
	}
	return b.side(body.Root(b.Resource.Shapes, p, facts))
}

func (b *builder) side(n *body.Node) side {
	if p := n.Property(); p != nil && n.Kind == metadata.KindObject {
		return side{n, metadata.FindShape(b.Resource.Shapes, p.Shape)}
	}
	return side{Node: n}
}

// main returns the side that decides the type.
func (p place) main() side { return cmp.Or(p.sent, p.got) }

// member returns the place of a member. What is read-only has no side in the request.
func (b *builder) member(p place, name string) (m place) {
	if p.got.shape != nil && p.got.shape.Property(name) != nil {
		m.got = b.side(p.got.Member(name))
	}
	if p.sent.shape != nil && p.sent.shape.Property(name) != nil {
		if s := b.side(p.sent.Member(name)); s.ReadOnly || s.Bookkeeping() {
			m.got = cmp.Or(m.got, s)
		} else {
			m.sent = s
		}
	}
	return m
}

// element returns the place of an array's items or a map's values.
func (b *builder) element(p place) place {
	inside := func(s side) side {
		switch {
		case s.Node == nil || s.Kind != p.main().Kind:
			return side{}
		case s.Kind == metadata.KindArray:
			return b.side(s.Item())
		}
		return b.side(s.Member(""))
	}
	return place{inside(p.sent), inside(p.got)}
}

// names returns the names of an object's members on either side, sorted.
func (p place) names() []string {
	all := map[string]bool{}
	for _, shape := range []*metadata.Shape{p.sent.shape, p.got.shape} {
		for i := 0; shape != nil && i < len(shape.Properties); i++ {
			all[shape.Properties[i].Name] = true
		}
	}
	return slices.Sorted(maps.Keys(all))
}

// value returns the attribute for a place, without a name.
func (b *builder) value(p place) *Attribute {
	s := p.main()
	a := &Attribute{Kind: JSON}
	switch {
	case s.Kind == "":
	case s.Kind != metadata.KindObject && s.Kind != metadata.KindArray:
		a.Kind = Kind(s.Kind)
	case s.shape != nil && b.isReference(p):
		a.Kind, a.Route = String, []string{"id"}
	case s.shape != nil && slices.Contains(b.around, s.shape.Key):
	case s.shape != nil:
		if o := b.object(p, s.Name, nil); o.Attributes != nil {
			a = o
		}
	default:
		// Engines have lists and maps of objects, but none of lists of objects.
		elem := b.value(b.element(p))
		if elem.Kind == JSON || elem.Kind != Object && elem.Nested() != nil {
			break
		}
		if a.Kind, a.Elem = Map, elem; s.Kind == metadata.KindArray {
			a.Kind, a.keys = List, itemKeys(elem, s.Property())
		} else if b.style == Terraform && !elem.Output && elem.hasNothingToSet() {
			// Such keys are ids, and OpenTofu cannot generate the configuration of a map of objects that has one.
			a.Kind, a.Elem = Set, &Attribute{Kind: String}
		}
	}
	a.Output, a.Text = p.sent.Node == nil, a.Kind == JSON && b.style == Terraform
	if a.Elem != nil {
		a.Sensitive = a.Elem.Sensitive
	} else if a.Kind != Object {
		a.Sensitive = b.sensitive(p, a)
	}
	return a
}

func (a *Attribute) hasNothingToSet() bool {
	return a.Kind == Object && !slices.ContainsFunc(a.Attributes, func(m *Attribute) bool { return !m.Output })
}

// isReference reports whether an object stands for another resource, of which a request needs only the id: it has
// nothing else to set, or it is a whole resource. The items of an array may be children that are declared in place,
// unless they have a location of their own, or their array names another owner before their type, as
// loadBalancerInboundNatRules does.
func (b *builder) isReference(p place) bool {
	s := p.main()
	has := func(name string) bool { return s.shape.Property(name) != nil }
	id := s.shape.Property("id")
	if id == nil || id.Kind != metadata.KindString || s.shape.Discriminator != "" || s.Name == "properties" {
		return false
	}
	bare := !slices.ContainsFunc(s.shape.Properties, func(m metadata.Property) bool {
		return m.Name != "id" && (!m.ReadOnly || m.Name != "name" && m.Name != "type" && m.Name != "etag")
	})
	if id.ReadOnly {
		return len(s.shape.Properties) == 1 && p.sent.Node == nil
	}
	definition, _, _ := strings.Cut(s.shape.Key, "@")
	ofAnother := strings.HasSuffix(singular(Terraform.Spell(s.Name)), "_"+Terraform.Spell(definition))
	return bare || has("properties") && (has("location") || s.Role != body.Item || ofAnother || p.sent.Node == nil)
}

// itemKeys returns the names of the attributes that tell the items of a list apart.
func itemKeys(item *Attribute, array *metadata.Property) (keys []string) {
	for _, wanted := range [][]string{array.Keys, {"name"}, {"id"}} {
		for _, m := range item.Attributes {
			if !m.Output && slices.Contains(wanted, strings.Join(m.Route, ".")) {
				keys = append(keys, m.Name)
			}
		}
		if keys != nil {
			break
		}
	}
	return keys
}

// sensitive reports whether an attribute with none inside it may hold a secret.
func (b *builder) sensitive(p place, a *Attribute) bool {
	if s := p.main(); b.handsOutKeys && a.Output && (a.Kind == String || a.Kind == JSON) {
		return !s.Enum && !slices.Contains([]string{"id", "name", "type", "keyName", "location"}, s.Name)
	}
	seen := map[*metadata.Shape]bool{}
	var holds func(s side) bool
	holds = func(s side) bool {
		switch {
		case s.Node == nil || seen[s.shape]:
			return false
		case b.screen.MayHold(s.Node):
			return true
		case s.shape == nil:
			return s.Property() != nil && s.Property().Elem != nil && holds(b.element(place{sent: s}).sent)
		}
		seen[s.shape] = true
		return slices.ContainsFunc(s.shape.Properties, func(m metadata.Property) bool {
			return holds(b.side(s.Member(m.Name)))
		}) || slices.ContainsFunc(s.shape.Variants, func(v metadata.Variant) bool {
			return holds(b.variant(s, s.shape.Discriminator, v.Value))
		})
	}
	return a.Route == nil && (holds(p.sent) || holds(p.got))
}

// variant narrows an object to one value of its discriminator, if it has such a variant.
func (b *builder) variant(s side, discriminator, value string) side {
	for i := 0; s.shape != nil && i < len(s.shape.Variants); i++ {
		if v := s.shape.Variants[i]; v.Value == value {
			return side{s.Variant(map[string]any{discriminator: value}), metadata.FindShape(b.Resource.Shapes, v.Shape)}
		}
	}
	return s
}

// plain returns a description on one line.
func plain(text string) string { return strings.Join(strings.Fields(text), " ") }
