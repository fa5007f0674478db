package resolve

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// Children is an array of a parent's body whose items are the body of a child type.
type Children struct {
	Place *specs.Place
	Type  string
	// Secret is a secret inside the items, or nil. A GET omits secrets, so such items are not preserved.
	Secret *specs.Place
}

// maxChildDepth is how many steps may lead from a resource to the array of its children.
const maxChildDepth = 3

func (rs *Resolver) inlineChildren(r *Resource, body *specs.Place) {
	var bodies map[specs.Pos]string
	var search func(at *specs.Place, depth int)
	search = func(at *specs.Place, depth int) {
		for e := range at.Edges() {
			p := e.To
			if p.ReadOnly || p.Name == "" {
				continue
			}
			if p.Object != nil && depth < maxChildDepth && !IsResource(p.Object) {
				search(at.Follow(e), depth+1)
			}
			if p.Kind != metadata.KindArray || p.Elem == nil || p.Elem.Object == nil || p.Elem.ReadOnly {
				continue
			}
			if bodies == nil {
				bodies = rs.childBodies(r.Resource)
			}
			child := bodies[p.Elem.Object.Pos]
			if child == "" {
				continue
			}
			array := at.Follow(e)
			item := array.Follow(specs.Edge{Step: wirepath.Items, To: p.Elem})
			found := Children{Place: array, Type: child, Secret: secretIn(item)}
			r.Children = append(r.Children, found)
			if found.Secret == nil {
				r.add(array, metadata.Fact{
					Kind: metadata.FactPreserve, Source: metadata.SourceRule,
					Reason: "Its items are also managed on their own, as " + child + ".",
				})
				if !item.Recursive() {
					search(item, 1)
				}
			}
		}
	}
	search(body, 1)
}

// childBodies maps the definition of each descendant's PUT body, at the same version, to its type.
// It reads the index, so the answer does not depend on what is selected.
func (rs *Resolver) childBodies(r *specs.Resource) map[specs.Pos]string {
	bodies := map[specs.Pos]string{}
	for _, t := range slices.Backward(rs.index.Descendants(r.Type)) {
		for _, e := range t.Entries {
			if e.Version != r.Version {
				continue
			}
			if pos, ok := rs.tree.BodyDefinition(e); ok {
				bodies[pos] = t.Name
			}
		}
	}
	return bodies
}

// childTypes returns the last segments of the types directly below one that a PUT can create, in any version.
func (rs *Resolver) childTypes(parent string) []string {
	names, known := rs.children[parent]
	if known {
		return names
	}
	for _, t := range rs.index.Descendants(parent) {
		if name := t.Name[len(parent)+1:]; !strings.Contains(name, "/") &&
			slices.ContainsFunc(t.Entries, func(e specs.Entry) bool { return e.HasPut }) {
			names = append(names, name)
		}
	}
	rs.children[parent] = slices.Clip(names)
	return rs.children[parent]
}

// IsResource reports whether an object has the envelope of a resource. Inside a body,
// such an object nearly always stands for a reference, of which the service reads only the id.
func IsResource(o *specs.Object) bool {
	return o.Property("id") != nil && o.Property("properties") != nil
}

func secretIn(item *specs.Place) (secret *specs.Place) {
	seen := map[*specs.Object]bool{}
	item.Walk(func(at *specs.Place) bool {
		if secret == nil && at.Secret {
			secret = at
		}
		if at.Object == nil {
			return true
		}
		first := !seen[at.Object]
		seen[at.Object] = true
		return first && !IsResource(at.Object)
	})
	return secret
}
