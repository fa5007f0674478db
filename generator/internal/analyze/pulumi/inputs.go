package pulumi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// An input is a property of the provider, with the place of the body that it is sent at.
type input struct {
	property
	at *specs.Place
	// name leads from the resource, as in containers[].image.
	name string
	// owner is the token of the resource or the type that declares the property.
	owner string
	// outer is the input around it, or nil.
	outer *input
}

// any reports whether the input, or one around it, passes a test.
func (in *input) any(test func(*input) bool) bool {
	return in != nil && (test(in) || in.outer.any(test))
}

// maxVisits bounds how often one type is looked into, since the paths of a body can be far more than its types.
const maxVisits = 8

// A pairing collects the inputs of one resource, outer ones first.
type pairing struct {
	*Schema
	inputs []*input
	visits map[string]int
}

// object pairs the members of an object of the spec with the properties of the resource or the type that owner names.
func (p *pairing) object(at *specs.Place, owner string, declared properties, outer *input, prefix string) {
	byName := map[string]string{}
	for name := range declared {
		byName[plain(name)] = name
	}
	variant := ""
	if at.Object != nil {
		variant = metadata.Payload[string](declared[byName[plain(at.Object.Discriminator)]].Const)
	}
	for e := range at.Edges() {
		if e.To.Name == "" || e.To.ReadOnly ||
			variant != "" && e.Variant != "" && !strings.EqualFold(variant, e.Variant) {
			continue
		}
		member, name := at.Follow(e), cmp.Or(byName[plain(e.To.ClientName)], byName[plain(e.To.Name)])
		if name == "" && e.To.Object != nil && !e.To.Flatten { // The provider also takes a definition's client name.
			name = cmp.Or(byName[plain(e.To.Object.Name)], byName[plain(e.To.Object.Name+"Properties")])
		}
		switch {
		case member.Recursive():
		case e.To.Flatten && e.To.Object != nil && (name == "" || e.To.Object.Property(e.To.Name) != nil):
			p.object(member, owner, declared, outer, prefix)
		case name != "":
			in := &input{declared[name], member, prefix + name, owner, outer}
			p.inputs = append(p.inputs, in)
			p.inside(member, in.typeSpec, in, in.name)
		}
	}
}

// inside pairs what a value holds. Of a resource that a body embeds, the service reads only the id.
func (p *pairing) inside(at *specs.Place, t typeSpec, in *input, name string) {
	for step, elem := range map[string]*typeSpec{wirepath.Items: t.Items, wirepath.Values: t.Values} {
		if places := specs.Inside([]*specs.Place{at}, step); elem != nil && places != nil {
			p.inside(places[0], *elem, in, name+step)
		}
	}
	if at.Object == nil || at.Name != "" && at.Name != "properties" && resolve.IsResource(at.Object) {
		return
	}
	for _, token := range p.objects(t) {
		if p.visits[token]++; p.visits[token] <= maxVisits {
			p.object(at, token, p.Types[token].Properties, in, name+".")
		}
	}
}

// namesakes returns the names of the other inputs that have the same name on the wire, and pass a test.
func (p *pairing) namesakes(in *input, test func(*input) bool) (found []string) {
	for _, other := range p.inputs {
		if other.at.Name == in.at.Name && other.name != in.name && test(other) {
			found = append(found, other.name)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}
