package specs

import (
	"iter"
	"slices"

	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// A Place is a property as one path of one body reaches it.
type Place struct {
	*Property
	// Path is the wire path, and Step its last step. Both are empty for the body itself.
	Path, Step string
	// Variants are the discriminator values under which the path exists.
	Variants []string
	// Parent is nil for the body itself.
	Parent *Place
}

// Root returns the place of a whole body, which may be nil.
func Root(body *Property) *Place {
	if body == nil {
		body = &noBody
	}
	return &Place{Property: body}
}

var noBody Property

// An Edge leads from a value to one directly inside it.
type Edge struct {
	Step string
	// Variant is the discriminator value that the edge needs, or "".
	Variant string
	To      *Property
}

// Edges yields what is directly inside a value. A member that all variants inherit comes once;
// one that a variant adds or redefines comes once for each variant that has it.
func (p *Property) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		switch o := p.Object; {
		case o == nil:
		case o.Variants == nil:
			for _, member := range o.Properties {
				if !yield(Edge{Step: wirepath.Escape(member.Name), To: member}) {
					return
				}
			}
		default:
			for _, e := range o.edgesWithVariants() {
				if !yield(e) {
					return
				}
			}
		}
		switch {
		case p.Elem == nil:
		case p.Kind == metadata.KindArray:
			yield(Edge{Step: wirepath.Items, To: p.Elem})
		default:
			yield(Edge{Step: wirepath.Values, To: p.Elem})
		}
	}
}

func (o *Object) edgesWithVariants() (edges []Edge) {
	if known := o.edges.Load(); known != nil {
		return *known
	}
	var redefined []string
	for _, member := range o.Properties {
		if member.Name != o.Discriminator &&
			slices.ContainsFunc(o.Variants, func(v Variant) bool { return v.Object.Property(member.Name) != member }) {
			redefined = append(redefined, member.Name)
		} else {
			edges = append(edges, Edge{Step: wirepath.Escape(member.Name), To: member})
		}
	}
	for _, v := range o.Variants {
		for _, member := range v.Object.Properties {
			if o.Property(member.Name) == nil || slices.Contains(redefined, member.Name) {
				edges = append(edges, Edge{Step: wirepath.Escape(member.Name), Variant: v.Value, To: member})
			}
		}
	}
	o.edges.Store(new(edges))
	return edges
}

// Follow returns the place that an edge of this place leads to.
func (pl *Place) Follow(e Edge) *Place {
	child := &Place{
		Property: e.To, Path: wirepath.Append(pl.Path, e.Step), Step: e.Step, Variants: pl.Variants, Parent: pl,
	}
	if e.Variant != "" {
		child.Variants = append(slices.Clip(pl.Variants), e.Variant)
	}
	return child
}

// Writable reports whether neither the place nor anything around it is read-only.
// A body is writable even when its definition is marked otherwise.
func (pl *Place) Writable() bool {
	return pl.Parent == nil || !pl.ReadOnly && pl.Parent.Writable()
}

// Recursive reports whether the place's object also stands around it.
func (pl *Place) Recursive() bool {
	for outer := pl.Parent; outer != nil && pl.Object != nil; outer = outer.Parent {
		if outer.Object == pl.Object {
			return true
		}
	}
	return false
}

// Walk visits the writable places inside this one, nearest first, and looks inside those for which visit returns true.
// It does not look inside a recursive place. A body can have far more paths than properties, so visit should prune.
func (pl *Place) Walk(visit func(*Place) bool) { pl.WalkWhere(everyProperty, visit) }

func everyProperty(*Property) bool { return true }

// WalkWhere is Walk for the properties that are wanted. It makes no place for the rest, and does not look inside them.
func (pl *Place) WalkWhere(wanted func(*Property) bool, visit func(*Place) bool) {
	for queue := []*Place{pl}; len(queue) > 0; queue = queue[1:] {
		for e := range queue[0].Edges() {
			if e.To.ReadOnly || !wanted(e.To) {
				continue
			}
			if child := queue[0].Follow(e); visit(child) && child.hasContent() && !child.Recursive() {
				queue = append(queue, child)
			}
		}
	}
}

func (p *Property) hasContent() bool { return p.Object != nil || p.Elem != nil }

// Reach is a Walk that looks inside each object only where it first meets it, and so costs no more than the graph.
func (pl *Place) Reach() iter.Seq[*Place] { return pl.ReachWhere(everyProperty) }

// ReachWhere is Reach, but yields only the properties that are wanted.
func (pl *Place) ReachWhere(wanted func(*Property) bool) iter.Seq[*Place] {
	return func(yield func(*Place) bool) {
		seen, more := map[*Object]bool{pl.Object: true}, true
		unseen := func(p *Property) bool {
			return p.Object == nil && p.Elem != nil || p.Object != nil && !seen[p.Object]
		}
		pl.WalkWhere(func(p *Property) bool { return more && (unseen(p) || wanted(p)) }, func(at *Place) bool {
			enter := unseen(at.Property)
			seen[at.Object], more = true, !wanted(at.Property) || yield(at)
			return enter
		})
	}
}
