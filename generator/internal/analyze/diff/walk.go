package diff

import (
	"slices"

	"github.com/azmend/azmend/metadata"
)

// Where definitions refer to each other, as those of virtual networks do, the paths to one are too many to list.
// So a shape's changes are reported at maxPaths paths of a body at most, and only at those that pass through
// at most maxDetour more objects than the shortest.
const (
	maxPaths  = 16
	maxDetour = 3
)

// walk visits the edits between two bodies, each with its position in the body. It enters only the pairs that differ,
// and never one that it is already inside.
func (ps *pairs) walk(before, after *metadata.Property, visit func(edit)) {
	type step struct {
		link
		up    *step
		depth int
	}
	entered, shortest := map[*pair]int{}, map[*pair]int{}
	root := &step{link: link{to: ps.root(orAnything(before), orAnything(after))}}
	for queue := []*step{root}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, e := range at.to.edits {
			if e.position = at.enter(e.position); e.matters() {
				visit(e)
			}
		}
		for _, l := range at.to.links {
			if !l.to.differs || entered[l.to] == maxPaths || entered[l.to] > 0 && at.depth > shortest[l.to]+maxDetour {
				continue
			}
			around := at
			for around != nil && around.to != l.to {
				around = around.up
			}
			if around == nil {
				if entered[l.to]++; entered[l.to] == 1 {
					shortest[l.to] = at.depth
				}
				queue = append(queue, &step{link{at.enter(l.position), l.to}, at, at.depth + 1})
			}
		}
	}
}

// enter turns a position inside the pair at s into a position of the body.
func (s position) enter(inner position) position {
	if inner.path == "" {
		inner.path = s.path
	} else if s.path != "" {
		inner.path = s.path + "." + inner.path
	}
	inner.variants = slices.Concat(s.variants, inner.variants)
	inner.readOnly = inner.readOnly || s.readOnly
	inner.wasSecret, inner.isSecret = inner.wasSecret || s.wasSecret, inner.isSecret || s.isSecret
	return inner
}

// matters reports whether an edit has any effect where it stands.
func (e edit) matters() bool {
	switch e.kind {
	case secretAdded:
		return !e.wasSecret
	case secretRemoved:
		return !e.isSecret
	case propertyAdded, propertyRemoved, propertyRenamed, variantAdded, variantRemoved, typeChanged:
		return true
	}
	return !e.readOnly
}
