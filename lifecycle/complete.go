package lifecycle

import (
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// complete adds to the objects of a patch what the service needs to read them: the discriminators that the PATCH body
// has a place for, and the wanted values that it requires. A sku always has its name, and an identity its type.
func (m *model) complete(patch object, at, patchAt *body.Node, wanted, live object) {
	// The top of a body that PATCH shares with PUT requires what creation needs.
	shared := at.Parent == nil && m.Put != nil && shapeKey(at) == shapeKey(patchAt)
	at, patchAt = at.Variant(wanted), patchAt.Variant(wanted)
	add := func(name string, value any) {
		if _, sent := patch[name]; !sent && value != nil {
			patch[name] = value
		}
	}
	identifying := slices.Concat(at.Discriminators(), patchAt.Discriminators())
	if at.IsTop("sku") {
		identifying = append(identifying, "name")
	} else if at.IsTop("identity") {
		identifying = append(identifying, "type")
	}
	for _, name := range identifying {
		for _, from := range []object{wanted, live} {
			if jsonvalue.IsScalar(from[name]) && patchAt.Member(name).Accepts() {
				add(name, from[name])
			}
		}
	}
	for prop := range patchAt.Properties {
		if name, flags := prop.Name, prop; !shared && flags.Required && !flags.ReadOnly &&
			!at.Member(name).IsTop("location") {
			add(name, repeatable(wanted[name], at.Member(name), patchAt.Member(name)))
		}
	}
	for name, member := range patch {
		if inner := jsonvalue.AsObject(member); inner != nil {
			m.complete(inner, at.Member(name), patchAt.Member(name), jsonvalue.AsObject(wanted[name]),
				jsonvalue.AsObject(live[name]))
		}
	}
}

func shapeKey(n *body.Node) string {
	if prop := n.Property(); prop != nil {
		return prop.Shape
	}
	return ""
}

// repeatable returns a copy of an unchanged value for a patch that must have it. An object keeps its
// declared members, since {} would clear it if the service replaced objects instead of merging them.
// It loses those that the PATCH body lacks, those that cannot change, and the preserved children.
func repeatable(value any, at, patchAt *body.Node) any {
	o, ok := value.(object)
	if !ok {
		return jsonvalue.Clone(value)
	}
	at, patchAt, out := at.Variant(o), patchAt.Variant(o), object{}
	for name, member := range o {
		m := at.Member(name)
		if !patchAt.Member(name).Accepts() || m.DecidedBy((*metadata.Fact).Immutable) ||
			m.Fact(metadata.FactPreserve) != nil {
			continue
		}
		if kept := repeatable(member, m, patchAt.Member(name)); !jsonvalue.Vacant(kept) || jsonvalue.Vacant(member) {
			out[name] = kept
		}
	}
	return out
}
