package typed

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A member is an attribute that is waiting for its name.
type member struct {
	*Attribute
	// wanted is the name that it gets unless that is taken, and owner that of the object that it comes from.
	wanted, owner string
	// chosen is set when an override gives the name.
	chosen bool
}

// object returns the attribute for an object with a name. Taken holds names that its members cannot have.
func (b *builder) object(p place, name string, taken []string) *Attribute {
	o, s := &Attribute{Kind: Object, Output: p.sent.Node == nil}, p.main()
	if s.shape != nil {
		b.around = append(b.around, s.shape.Key)
		defer func() { b.around = b.around[:len(b.around)-1] }()
	}
	members := b.members(p, p.names(), name)
	if s.shape != nil && s.shape.Discriminator != "" {
		i := slices.IndexFunc(members, func(m member) bool {
			return m.Kind == String && slices.Equal(m.Route, []string{s.shape.Discriminator})
		})
		if i >= 0 {
			o.discriminator, members[i].Required, members[i].Hard = members[i].Attribute, false, false
			members = append(members, b.variants(p)...)
		}
	}
	// What the spec leaves free, in an object or in place of a body, is one more attribute.
	if s.Node != nil && (s.Kind == "" || s.Kind == metadata.KindObject && s.Property().Elem != nil) {
		rest := &Attribute{
			Kind: JSON, Output: o.Output, Stable: o.Output, Sensitive: b.screen.MayHold(s.Member("")),
			Description: "The members that have no attribute of their own, as JSON.",
			listed:      append(p.names(), ""), Text: b.style == Terraform,
		}
		if s.Parent == nil {
			rest.listed = append(rest.listed, "id", "name", "type", "etag", "systemData")
		}
		members = append(members, member{Attribute: rest, wanted: "additional_properties", owner: name})
	}
	b.name(o, members, taken)
	return o
}

// members returns the attributes for some members of an object, with the members of a flattened one in its place.
func (b *builder) members(p place, names []string, owner string) (all []member) {
	for _, name := range names {
		at := b.member(p, name)
		s := at.main()
		if b.inID(s) {
			continue
		}
		m := member{wanted: cmp.Or(s.Property().ClientName, name), owner: owner}
		flatten := s.Property().Flatten
		if f := s.Fact(metadata.FactName); f != nil {
			given := jsonvalue.Decode(f.Value)
			if flatten = given == true; jsonvalue.Is[string](given) {
				m.wanted, m.chosen = given.(string), true
			}
		}
		if !flatten || s.shape == nil || s.shape.Discriminator != "" || s.Property().Elem != nil ||
			slices.Contains(b.around, s.shape.Key) || b.isReference(at) {
			m.Attribute = b.describe(b.value(at), at)
			m.Route = append([]string{name}, m.Route...)
			all = append(all, m)
			continue
		}
		if at.sent.Node != nil && s.IsTop(name) && !s.Parent.IsVariant() && (name == "properties" || s.Required) {
			b.containers = append(b.containers, []string{name})
		}
		b.around = append(b.around, s.shape.Key)
		for _, inner := range b.members(at, at.names(), m.wanted) {
			inner.Route = append([]string{name}, inner.Route...)
			if !s.Required && name != "properties" {
				inner.Required, inner.Hard = false, false
			}
			all = append(all, inner)
		}
		b.around = b.around[:len(b.around)-1]
	}
	return all
}

// inID reports whether a member at the top of a resource's body only repeats what the id says.
func (b *builder) inID(s side) bool {
	switch {
	case b.handsOutKeys || s.IsDiscriminator():
		return false
	case s.IsTop("name"):
		b.repeatsName = b.repeatsName || s.Required && !s.ReadOnly
		return true
	}
	return s.IsTop("id") && (s.ReadOnly || !s.Required) || s.IsTop("type") && (s.ReadOnly || !s.Required)
}

// describe gives an attribute what the schema and the facts say of its place.
func (b *builder) describe(a *Attribute, p place) *Attribute {
	s := p.main()
	prop := s.Property()
	if a.Description = plain(prop.Description); a.Route != nil {
		a.Description += " It is an id."
	} else if a.Elem != nil && a.Elem.Route != nil {
		a.Description += " They are ids."
	} else if a.Text {
		a.Description += " It is JSON text."
	} else if c := prop.Constraints; c != nil && c.Enum != nil && !a.Output && len(c.Enum) <= mostValuesNamed {
		a.Description += " Known values: " + strings.Join(c.Enum, ", ") + "."
	}
	if a.Description = strings.TrimSpace(a.Description); a.Output {
		a.Stable = !isVolatile(s.Name)
		return a
	}
	inherits := func(kind metadata.FactKind) bool { return slices.ContainsFunc(s.Inherited(), metadata.Is(kind)) }
	a.WriteOnly = s.WriteOnly || s.DecidedBy(metadata.Is(metadata.FactInstruction))
	for n := s.Node; n != nil; n = n.Parent {
		a.foreign = a.foreign || slices.ContainsFunc(n.Facts(), metadata.Is(metadata.FactPreserve, metadata.FactKeep))
	}
	a.derived = inherits(metadata.FactDerived)
	a.Filled = s.Default() != nil || prop.ClientDefault != "" || a.derived
	a.Required = s.Required && !a.Filled
	a.Hard = a.Required && !a.Sensitive && !a.WriteOnly && !inherits(metadata.FactNotReturned) &&
		(p.got.Node != nil || b.handsOutKeys)
	return a
}

// mostValuesNamed limits the enums that a description spells out.
const mostValuesNamed = 30

// variants returns an object for each variant that has more to it than the discriminator's value.
func (b *builder) variants(p place) (all []member) {
	base := p.main().shape
	for _, v := range base.Variants {
		at := place{b.variant(p.sent, base.Discriminator, v.Value), b.variant(p.got, base.Discriminator, v.Value)}
		own := slices.DeleteFunc(at.names(), func(name string) bool {
			inherited, redefined := base.Property(name), at.main().shape.Property(name)
			return inherited != nil && (redefined == nil || redefined.Shape == inherited.Shape) ||
				inherited == nil && redefined == nil && slices.Contains(p.names(), name)
		})
		o := &Attribute{
			Kind: Object, Variant: v.Value, Output: p.sent.Node == nil, Stable: p.sent.Node == nil,
			Description: fmt.Sprintf("For the %s %s.", base.Discriminator, v.Value),
		}
		if b.name(o, b.members(at, own, v.Value), nil); o.Attributes != nil {
			all = append(all, member{Attribute: o, wanted: v.Value, owner: base.Discriminator})
		}
	}
	return all
}

// name gives an object its members, under names that differ. Where two want one name, it goes to the one that an
// override has named, then to the one that is flattened least. The other has its owner's name before it.
func (b *builder) name(o *Attribute, members []member, taken []string) {
	rank := func(m member) int {
		switch {
		case m.chosen:
			return 0
		case m.Route == nil:
			return len(members) + 1
		}
		return len(m.Route)
	}
	slices.SortStableFunc(members, func(x, y member) int { return rank(x) - rank(y) })
	used := map[string]bool{}
	key := func(name string) string { return strings.ReplaceAll(Terraform.Spell(name), "_", "") }
	for _, name := range slices.Concat(b.style.taken(false), taken) {
		used[strings.ReplaceAll(name, "_", "")] = true
	}
	for _, m := range members {
		name := m.wanted
		if key(name) == "id" && !m.Output && !m.chosen && b.style == Terraform {
			// OpenTofu leaves every optional attribute of this name out of the configurations that it generates.
			name = singular(Terraform.Spell(cmp.Or(m.owner, "body"))) + "_id"
		}
		for try := 1; used[key(name)]; try++ {
			if name = cmp.Or(m.owner, "body") + "_" + m.wanted; try > 1 {
				name += fmt.Sprint("_", try)
			}
		}
		used[key(name)], m.Name = true, b.style.Spell(name)
		o.Attributes = append(o.Attributes, m.Attribute)
	}
	o.Add()
}
