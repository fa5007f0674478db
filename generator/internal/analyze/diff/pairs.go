package diff

import (
	"reflect"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// Pairs is the graph of the shapes that stand at the same path on two sides. Each pair is compared once,
// however many paths and resources lead to it, and so cycles cost nothing.
type pairs struct {
	before, after []metadata.Shape
	// same is set when both sides have one table, in which equal keys are equal shapes.
	same  bool
	known map[[2]string]*pair
	// style is that of the names which are compared.
	style typed.Style
	// pending holds the keys of the pairs that are not compared yet.
	pending [][2]string
}

func newPairs(before, after []metadata.Shape, same bool) *pairs {
	return &pairs{before: before, after: after, same: same, known: map[[2]string]*pair{}}
}

// A pair holds the differences between two shapes, and the links to the pairs inside them.
type pair struct {
	edits []edit
	links []link
	// differs is set when the pair, or any that it reaches, has an edit.
	differs bool
	users   []*pair
}

// A position is a path inside a pair, or inside a body.
type position struct {
	path     string
	variants []string
	cause    string
	// Each flag is set when it holds for something around the position.
	readOnly, wasSecret, isSecret bool
}

type edit struct {
	position
	verdict
}

type link struct {
	position
	to *pair
}

// root compares two bodies and all that they reach.
func (ps *pairs) root(before, after *metadata.Property) *pair {
	root := &pair{}
	ps.property(root, position{}, before, after)
	for len(ps.pending) > 0 {
		keys := ps.pending[0]
		ps.pending = ps.pending[1:]
		ps.object(ps.known[keys], objects{before: shapeOf(ps.before, keys[0]), after: shapeOf(ps.after, keys[1])})
	}
	return root
}

func (ps *pairs) link(from *pair, at position, before, after string) {
	keys := [2]string{before, after}
	if before == after && (ps.same || before == "") {
		return
	}
	to := ps.known[keys]
	if to == nil {
		to = &pair{}
		ps.known[keys], ps.pending = to, append(ps.pending, keys)
	}
	if from.links = append(from.links, link{at, to}); to.differs {
		from.mark()
	} else {
		to.users = append(to.users, from)
	}
}

func (p *pair) edit(at position, v verdict) {
	p.edits = append(p.edits, edit{at, v})
	p.mark()
}

func (p *pair) mark() {
	if !p.differs {
		p.differs = true
		for _, user := range p.users {
			user.mark()
		}
	}
}

// Objects are two shapes to compare. Those of a variant have a base, whose members they repeat.
type objects struct {
	before, after *metadata.Shape
	variants      []string
	base          *objects
}

// inherited reports whether the base has the same members of a name, so that comparing it says all.
func (o objects) inherited(name string) bool {
	return o.base != nil && reflect.DeepEqual(o.before.Property(name), o.base.before.Property(name)) &&
		reflect.DeepEqual(o.after.Property(name), o.base.after.Property(name))
}

func (o objects) position(name string) position {
	return position{path: wirepath.Escape(name), variants: o.variants, cause: definition(o.after.Key) + "." + name}
}

func (ps *pairs) object(p *pair, o objects) {
	var removed, added []*metadata.Property
	for i := range o.before.Properties {
		before := &o.before.Properties[i]
		after := o.after.Property(before.Name)
		switch {
		// A member that moved between the base and its variants is judged in each variant.
		case after == nil && inVariant(ps.after, o.after, before.Name):
		case o.inherited(before.Name) && (after != nil || !inVariant(ps.after, o.base.after, before.Name)):
		case after == nil:
			removed = append(removed, before)
		default:
			ps.property(p, o.position(before.Name), before, after)
		}
	}
	for i := range o.after.Properties {
		after := &o.after.Properties[i]
		if o.before.Property(after.Name) == nil && !inVariant(ps.before, o.before, after.Name) &&
			(!o.inherited(after.Name) || inVariant(ps.before, o.base.before, after.Name)) {
			added = append(added, after)
		}
	}
	p.membership(o, removed, added)
	ps.variants(p, o)
}

func (ps *pairs) variants(p *pair, o objects) {
	// A base lists the variants of its variants too, unless they have a discriminator of their own.
	for base := o.base; base != nil; base = base.base {
		if o.after.Discriminator == "" || o.after.Discriminator == base.after.Discriminator {
			return
		}
	}
	at := position{variants: o.variants, cause: definition(o.after.Key)}
	was, is := o.before.Discriminator, o.after.Discriminator
	if was != is && len(o.before.Variants) > 0 && len(o.after.Variants) > 0 {
		p.edit(at, verdict{typeChanged, Breaking, transition("discriminator", was, is)})
	}
	find := func(s *metadata.Shape, value string) int {
		return slices.IndexFunc(s.Variants, func(v metadata.Variant) bool { return strings.EqualFold(v.Value, value) })
	}
	for _, v := range o.before.Variants {
		i := find(o.after, v.Value)
		switch {
		case i < 0:
			p.edit(at, verdict{variantRemoved, Breaking, "variant removed: " + v.Value})
		case !ps.same || v.Shape != o.after.Variants[i].Shape:
			ps.object(p, objects{shapeOf(ps.before, v.Shape), shapeOf(ps.after, o.after.Variants[i].Shape),
				append(slices.Clip(o.variants), v.Value), &o})
		}
	}
	for _, v := range o.after.Variants {
		if find(o.before, v.Value) < 0 {
			p.edit(at, verdict{variantAdded, Info, "new variant: " + v.Value})
		}
	}
}

// inVariant reports whether some variant of a shape has a member.
func inVariant(shapes []metadata.Shape, s *metadata.Shape, name string) bool {
	return slices.ContainsFunc(s.Variants, func(v metadata.Variant) bool {
		return shapeOf(shapes, v.Shape).Property(name) != nil
	})
}
