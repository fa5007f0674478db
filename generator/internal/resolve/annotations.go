package resolve

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/metadata"
)

// maxPaths bounds the paths of one body that lead to an annotation. Real bodies stay under 10,000.
const maxPaths = 200_000

// A Suspect is a create-only annotation that the rules ignore.
type Suspect struct {
	Place *specs.Place
	// InPatch is the same path in the PATCH body, which does not call it create-only.
	// It is nil when the annotation is suspect for sitting on properties or tags.
	InPatch *specs.Place
}

// annotations turns x-ms-mutability into facts.
func (rs *Resolver) annotations(r *Resource, body *specs.Place) error {
	// fixed holds the places whose content a create-only annotation covers.
	fixed := map[*specs.Place]bool{}
	paths := 0
	body.WalkWhere(func(p *specs.Property) bool { return isAnnotated(p) || rs.leadsToAnnotation(p) },
		func(at *specs.Place) bool {
			if paths++; paths > maxPaths || isLocation(at.Path) {
				return false
			}
			fact := metadata.Fact{Source: metadata.SourceSpec}
			covered := fixed[at.Parent]
			switch m := at.Mutability; {
			case m.CreateOnly() && isEnvelope(at):
				r.Suspects = append(r.Suspects, Suspect{Place: at})
			case m.CreateOnly() && r.patchable(at) != nil:
				r.Suspects = append(r.Suspects, Suspect{Place: at, InPatch: r.patchable(at)})
				fact = metadata.Fact{
					Kind: metadata.FactByPatch, Source: metadata.SourceRule,
					Reason: "The spec marks it create-only, but its PATCH body can change it.",
				}
				covered = false
			case m.CreateOnly(), covered && m == 0 && at.Secret:
				if fact = Annotation(at, m|specs.Create).Fact; fact.Kind == metadata.FactInstruction {
					r.add(at, fact)
					return false
				}
				covered = covered || fact.When == ""
			case m&specs.Update != 0 && covered:
				fact.Kind, covered = metadata.FactUpdatable, false
			}
			if fact.Kind != "" {
				r.add(at, fact)
			}
			if at.Mutability.UpdateOnly() && r.Put != nil && !at.Required && !isEnvelope(at) &&
				!strings.ContainsAny(at.Path, "[{") {
				r.add(at, metadata.Fact{Kind: metadata.FactAfterCreate, Source: metadata.SourceSpec})
			}
			if covered {
				fixed[at] = true
			}
			return true
		})
	if paths > maxPaths {
		return r.Pos.Errorf("the body of %s has more annotated paths than the limit of %d", r.Type, maxPaths)
	}
	return nil
}

// Annotation returns the fact that an x-ms-mutability at a place gives, where the rules trust it.
func Annotation(at *specs.Place, m specs.Mutability) Fact {
	f := metadata.Fact{Path: at.Path, Kind: metadata.FactForceNew, Source: metadata.SourceSpec}
	switch {
	case !m.CreateOnly():
		f.Kind = metadata.FactUpdatable
	case m.Unreadable() || at.Secret:
		f.Kind = metadata.FactInstruction
	case HoldsObjects(at.Property):
		f.When = metadata.WhenMembershipChanges
	}
	f.KeptIfDropped = f.Kind == metadata.FactForceNew
	return Fact{Fact: f, Place: at}
}

// HoldsObjects reports whether a property is an array or a map of objects.
func HoldsObjects(p *specs.Property) bool {
	return p.Object == nil && p.Elem != nil && p.Elem.Kind == metadata.KindObject
}

func isEnvelope(at *specs.Place) bool {
	return at.Path == "properties" || at.Path == "tags"
}

// patchable returns the place of the PATCH body that can change a path, or nil.
func (r *Resource) patchable(at *specs.Place) *specs.Place {
	if r.Put == nil {
		return nil
	}
	found := specs.Root(r.PatchBody()).Find(at.Path)
	for _, other := range found {
		// Where variants define the path in several ways, only the same variant speaks for it.
		if len(found) > 1 && at.Variants != nil && !slices.Equal(other.Variants, at.Variants) {
			continue
		}
		createOnly := false
		for around := other; around.Parent != nil; around = around.Parent {
			createOnly = createOnly || around.Mutability.CreateOnly() && (around == other || !isEnvelope(around))
		}
		if !createOnly && other.Writable() {
			return other
		}
	}
	return nil
}

func isAnnotated(p *specs.Property) bool { return p.Mutability != 0 || p.Secret }

// leadsToAnnotation reports whether an annotation stands anywhere inside a property.
// Walking only there keeps the work near the size of the graph.
func (rs *Resolver) leadsToAnnotation(p *specs.Property) bool {
	if p.Object != nil {
		if _, known := rs.marked[p.Object]; !known {
			rs.findAnnotated(p.Object)
		}
	}
	return rs.marked[p.Object] || p.Elem != nil && (isAnnotated(p.Elem) || rs.leadsToAnnotation(p.Elem))
}

// findAnnotated records, for every object that start reaches, whether an annotation is inside it.
func (rs *Resolver) findAnnotated(start *specs.Object) {
	users := map[*specs.Object][]*specs.Object{}
	var found []*specs.Object
	rs.marked[start] = false
	for queue := []*specs.Object{start}; len(queue) > 0; queue = queue[1:] {
		o := queue[0]
		for e := range (&specs.Property{Object: o}).Edges() {
			for p := e.To; p != nil && !p.ReadOnly; p = p.Elem {
				marked, known := rs.marked[p.Object]
				if marked || isAnnotated(p) {
					found = append(found, o)
				}
				if p.Object == nil {
					continue
				}
				users[p.Object] = append(users[p.Object], o)
				if !known {
					rs.marked[p.Object] = false
					queue = append(queue, p.Object)
				}
			}
		}
	}
	for ; len(found) > 0; found = found[1:] {
		if o := found[0]; !rs.marked[o] {
			rs.marked[o] = true
			found = append(found, users[o]...)
		}
	}
}
