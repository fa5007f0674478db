package diff

import (
	"slices"
	"sort"
	"strings"

	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A table holds the shapes of one side, sorted by key.
type table []metadata.Shape

func tableOf(resources []lifecycle.Resource) table {
	if len(resources) == 0 {
		return nil
	}
	return resources[0].Shapes
}

// shape returns an empty shape for a key that the table lacks, such as "".
func (t table) shape(key string) *metadata.Shape {
	if i, ok := sort.Find(len(t), func(i int) int { return strings.Compare(key, t[i].Key) }); ok {
		return &t[i]
	}
	return &metadata.Shape{}
}

func member(s *metadata.Shape, name string) *metadata.Property {
	if i, ok := sort.Find(len(s.Properties), func(i int) int { return strings.Compare(name, s.Properties[i].Name) }); ok {
		return &s.Properties[i]
	}
	return nil
}

// inVariant reports whether some variant of a shape has a member.
func (t table) inVariant(s *metadata.Shape, name string) bool {
	return slices.ContainsFunc(s.Variants, func(v metadata.Variant) bool { return member(t.shape(v.Shape), name) != nil })
}

// definition returns the name in the specs of the shape with a key.
func definition(key string) string {
	name, _, _ := strings.Cut(key, "@")
	return name
}

// creator returns the body that creates a resource, or nil.
func creator(r *lifecycle.Resource) *metadata.Property {
	if r.Put != nil {
		return r.Put.Body
	}
	return bodyOf(r.Patch)
}

func bodyOf(op *metadata.Operation) *metadata.Property {
	if op == nil {
		return nil
	}
	return op.Body
}

func elemStep(p *metadata.Property) string {
	if p.Kind == metadata.KindArray {
		return wirepath.Items
	}
	return wirepath.Values
}

// An occurrence is a property as a path reaches it.
type occurrence struct {
	*metadata.Property
	// along holds the property at each step.
	along []metadata.Property
	// cause names the member of a definition that the place is, or is inside.
	cause    string
	readOnly bool
	// variants holds the values that lead here, of those that were asked for.
	variants []string
	// polymorphic is set when some object on the way has variants.
	polymorphic bool
}

// find returns the places of a body at a path. It tells the named variants apart, and lumps the others.
func (t table) find(body *metadata.Property, path string, named []string) []occurrence {
	steps, err := wirepath.Split(path)
	if body == nil || err != nil {
		return nil
	}
	places := []occurrence{{Property: body}}
	for _, step := range steps {
		var next []occurrence
		reach := func(at occurrence, p *metadata.Property) {
			if p == nil {
				return
			}
			at.Property, at.readOnly = p, at.readOnly || p.ReadOnly && step != wirepath.Items
			at.along = append(slices.Clip(at.along), *p)
			if !slices.ContainsFunc(next, func(known occurrence) bool {
				return known.Shape == p.Shape && known.Elem == p.Elem && known.readOnly == at.readOnly && slices.Equal(known.variants, at.variants)
			}) {
				next = append(next, at)
			}
		}
		for _, at := range places {
			if at.Elem != nil && step == elemStep(at.Property) {
				reach(at, at.Elem)
				continue
			}
			name, shape := wirepath.Unescape(step), t.shape(at.Shape)
			at.cause = definition(at.Shape) + "." + name
			if len(shape.Variants) == 0 {
				reach(at, member(shape, name))
			}
			for _, v := range shape.Variants {
				inner := at
				if inner.polymorphic = true; has(named, v.Value) {
					inner.variants = append(slices.Clip(at.variants), v.Value)
				}
				if member(shape, name) == nil {
					inner.cause = definition(v.Shape) + "." + name
				}
				reach(inner, member(t.shape(v.Shape), name))
			}
		}
		places = next
	}
	return places
}

// writable returns the places at a path of the body that creates a resource, but for the read-only ones.
func writable(r *lifecycle.Resource, path string, named []string) []occurrence {
	return slices.DeleteFunc(table(r.Shapes).find(creator(r), path, named), func(at occurrence) bool { return at.readOnly })
}
