package resolve

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/metadata"
)

// Subject returns a place of the resource under one of its behaviors, to ask what a change there does.
func (r *Resource) Subject(b *Behavior, at *specs.Place) effect.Subject {
	s := effect.Subject{
		Type: r.Type, Path: at.Path, Variants: at.Variants, Behavior: b.Metadata(),
		Operations: effect.Operations{
			HasPut: r.Put != nil, HasPatch: r.Patch != nil, HasDelete: r.Delete != nil, InPatch: r.InPatch(at.Path),
		},
		Writable: func(path string) bool { return slices.ContainsFunc(specs.Root(r.Body()).Find(path), b.Writable) },
	}
	for ; at.Parent != nil; at = at.Parent {
		s.Along = slices.Insert(s.Along, 0, shapes.Outline(at.Property))
	}
	return s
}

// With returns the behavior that one more fact, of a stronger layer, leads to.
func (b Behavior) With(f Fact) *Behavior {
	b.Facts = slices.DeleteFunc(slices.Clone(b.Facts), func(weak Fact) bool { return f.Overrules(&weak.Fact) })
	b.Facts = append(b.Facts, f)
	sortFacts(b.Facts)
	return &b
}

// repeatsAnnotation reports whether a fact says no more than that its path is create-only, as the spec does. It then
// means what the annotation means, under which a dropped value is no longer managed, and so upstream can make it
// obsolete.
func (r *Resource) repeatsAnnotation(f Fact) bool {
	plain := func(f Fact) bool { return f.Kind == metadata.FactForceNew && !f.Conditional() }
	if !plain(f) {
		return false
	}
	deciding := r.Baseline.Deciding(f.Path)
	return deciding != nil && !slices.ContainsFunc(specs.Root(r.Body()).Find(f.Path), func(at *specs.Place) bool {
		return at.Writable() && !slices.ContainsFunc(deciding, func(base Fact) bool {
			return plain(base) && base.HoldsAt(at)
		})
	})
}
