package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A place is a property as a path reaches it.
type place struct {
	*body.Node
	// along holds the property at each step.
	along    []metadata.Property
	readOnly bool
	// variants holds the discriminator values that lead here, of those that were asked for.
	variants []string
	// polymorphic is set when some object on the way has variants.
	polymorphic bool
}

// find returns the places at a path of an operation's body. It tells the named variants apart, and lumps the others.
func find(r *lifecycle.Resource, op *metadata.Operation, path string, named []string) []place {
	steps, err := wirepath.Split(path)
	if err != nil {
		return nil
	}
	places := []place{{Node: body.Root(r.Shapes, bodyOf(op), nil)}}
	for _, step := range steps {
		var next []place
		for _, at := range inVariants(r, places, named) {
			if step == wirepath.Items {
				at.Node = at.Item()
			} else {
				at.Node = at.Member(wirepath.Unescape(step))
			}
			at.readOnly = at.readOnly || at.ReadOnly
			if at.Certain && !slices.ContainsFunc(next, at.repeats) {
				at.along = append(slices.Clip(at.along), *at.Property())
				next = append(next, at)
			}
		}
		places = next
	}
	return places
}

func (at place) repeats(other place) bool {
	a, b := at.Property(), other.Property()
	return a.Shape == b.Shape && a.Elem == b.Elem && at.readOnly == other.readOnly &&
		slices.Equal(at.variants, other.variants)
}

// inVariants returns some places, with each that has variants once for each of them.
func inVariants(r *lifecycle.Resource, places []place, named []string) (all []place) {
	for _, at := range places {
		variants := shapeOf(r.Shapes, orAnything(at.Property()).Shape).Variants
		if len(variants) == 0 {
			all = append(all, at)
		}
		for _, v := range variants {
			inner := at
			inner.Node, inner.polymorphic = at.Variant(map[string]any{at.Discriminator(): v.Value}), true
			if has(named, v.Value) {
				inner.variants = append(slices.Clip(at.variants), v.Value)
			}
			all = append(all, inner)
		}
	}
	return all
}

// writable returns the places at a path of the body that creates a resource, but for the read-only ones.
func writable(r *lifecycle.Resource, path string, named []string) []place {
	return slices.DeleteFunc(find(r, cmp.Or(r.Put, r.Patch), path, named), func(at place) bool { return at.readOnly })
}

// subject returns a place of a resource under one of its behaviors, to ask what a change there does.
func subject(r *lifecycle.Resource, b *metadata.Behavior, path string, at place) effect.Subject {
	inPatch := slices.ContainsFunc(find(r, r.Patch, path, nil), func(at place) bool { return !at.readOnly })
	return effect.Subject{
		Type: r.Type, Path: path, Along: at.along, Variants: at.variants, Behavior: *b,
		Operations: effect.Operations{
			HasPut: r.Put != nil, HasPatch: r.Patch != nil, HasDelete: r.Delete != nil, InPatch: inPatch,
		},
		Writable: func(path string) bool { return len(writable(r, path, nil)) > 0 },
	}
}

// subjectAt is subject for the writable place at a path that has the most of some variants. It is nil if there is none.
func subjectAt(r *lifecycle.Resource, b *metadata.Behavior, path string, variants []string) *effect.Subject {
	places := writable(r, path, variants)
	if len(places) == 0 {
		return nil
	}
	at := slices.MaxFunc(places, func(a, b place) int { return len(a.variants) - len(b.variants) })
	return new(subject(r, b, path, at))
}

// shapeOf returns an empty shape for a key that names none, such as "".
func shapeOf(shapes []metadata.Shape, key string) *metadata.Shape {
	return cmp.Or(metadata.FindShape(shapes, key), &metadata.Shape{})
}

// definition returns the name in the specs of the shape with a key.
func definition(key string) string {
	name, _, _ := strings.Cut(key, "@")
	return name
}

func bodyOf(op *metadata.Operation) *metadata.Property { return cmp.Or(op, &metadata.Operation{}).Body }

func orAnything(p *metadata.Property) *metadata.Property { return cmp.Or(p, &metadata.Property{}) }
