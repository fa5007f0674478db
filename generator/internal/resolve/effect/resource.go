package effect

import (
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// filler names a member that no fact is about. Each object of a sample has it, so that only the value itself
// comes and goes.
const filler = "_"

// resource returns the smallest resource that has the subject's path and facts.
func (s Subject) resource() *lifecycle.Resource {
	r := &lifecycle.Resource{Type: s.Type, Behavior: s.Behavior}
	r.Behavior.Facts = s.Facts()
	inner := s.Along[len(s.Along)-1]
	leaf := metadata.Shape{Key: "value", Properties: []metadata.Property{{Name: filler}}}
	if inner.Elem != nil {
		inner.Elem = &metadata.Property{Kind: inner.Elem.Kind}
	}
	if inner.Shape != "" {
		inner.Shape = leaf.Key
	}
	r.Shapes = []metadata.Shape{{Key: "none"}, leaf}
	steps, _ := wirepath.Split(s.Path)
	for i, step := range slices.Backward(steps) {
		outer := metadata.Property{Kind: metadata.KindObject}
		if i > 0 {
			outer = s.Along[i-1]
		}
		inner.Constraints, inner.ReadOnly, inner.Required, outer.Shape, outer.Elem = nil, false, false, "", nil
		if inner.Name = ""; step == wirepath.Items || step == wirepath.Values {
			outer.Elem = new(inner)
		} else {
			inner.Name, outer.Shape = wirepath.Unescape(step), strconv.Itoa(i)
			members := []metadata.Property{inner, {Name: filler}}
			slices.SortFunc(members, func(a, b metadata.Property) int { return strings.Compare(a.Name, b.Name) })
			r.Shapes = append(r.Shapes, metadata.Shape{Key: outer.Shape, Properties: members})
		}
		inner = outer
	}
	slices.SortFunc(r.Shapes, func(a, b metadata.Shape) int { return strings.Compare(a.Key, b.Key) })
	operation := func(has bool, body *metadata.Property) *metadata.Operation {
		if !has {
			return nil
		}
		return &metadata.Operation{Body: body}
	}
	r.Put, r.Patch, r.Delete = operation(s.HasPut, &inner), operation(s.HasPatch, &inner), operation(s.HasDelete, nil)
	if s.HasPut && s.HasPatch && !s.InPatch {
		r.Patch.Body = &metadata.Property{Kind: metadata.KindObject, Shape: "none"}
	}
	return r
}

// body returns one with a value, or none, at the path, and other values beside it.
func (s Subject) body(value any, beside jsonvalue.Object, live bool) jsonvalue.Object {
	o := jsonvalue.AsObject(put(nil, s.Path, jsonvalue.Clone(value)))
	for _, path := range jsonvalue.Names(beside) {
		apart := !wirepath.Covers(path, s.Path) && !wirepath.Covers(s.Path, path)
		if apart && (live || s.Writable == nil || s.Writable(path)) {
			put(o, path, beside[path])
		}
	}
	return o
}

// put stores a value at a path, in the one item of each array and map on the way.
// It returns the container, which it makes if need be.
func put(container any, path string, value any) any {
	if path == "" {
		return value
	}
	steps, _ := wirepath.Split(path)
	rest := strings.TrimPrefix(path[len(steps[0]):], ".")
	if steps[0] == wirepath.Items {
		items := append(jsonvalue.AsArray(container), nil)[:1]
		if items[0] = put(items[0], rest, value); items[0] == nil {
			return []any{}
		}
		return items
	}
	o, name := jsonvalue.AsObject(container), wirepath.Unescape(steps[0])
	if o == nil {
		o = jsonvalue.Object{filler: true}
	}
	if steps[0] == wirepath.Values {
		delete(o, filler)
		name = "key"
	}
	if o[name] = put(o[name], rest, value); o[name] == nil {
		delete(o, name)
	}
	return o
}
