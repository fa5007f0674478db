package plantest

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

type object = map[string]any

// secretMark is in every secret string that a drawer makes, and in nothing else.
const secretMark = "s3cr3t"

// A drawer draws valid bodies for one resource. It reads the shapes itself,
// so that a fault in how lifecycle reads them does not cancel out.
type drawer struct {
	t *rapid.T
	r *lifecycle.Resource
	// readOnly is set to draw read-only members too, as a GET has them.
	readOnly bool
	serial   *int
}

// A slot is a place of a body that a drawer fills.
type slot struct {
	prop   *metadata.Property
	path   string
	depth  int
	secret bool
	facts  []metadata.Fact
}

func (s slot) inner(prop *metadata.Property, step string) slot {
	inner := slot{prop, wirepath.Append(s.path, step), s.depth + 1, s.secret || prop.Secret, s.facts}
	for _, f := range s.facts {
		if f.Path == inner.path && f.If == "" {
			inner.secret = (inner.secret || f.Kind == metadata.FactSecret) && f.Kind != metadata.FactPublic
		}
	}
	return inner
}

func (d drawer) oneIn(n int) bool {
	return rapid.IntRange(1, n).Draw(d.t, "odds") == n
}

// vary returns a body that is like another, with some values changed, added and dropped. From nil it draws a new one.
func (d drawer) vary(body object) object {
	op := d.r.Put
	if op == nil {
		op = d.r.Patch
	}
	if op.Body == nil || op.Body.Kind != metadata.KindObject {
		return object{}
	}
	varied, _ := d.object(slot{prop: op.Body, secret: op.Body.Secret, facts: d.r.Behavior.Facts}, body).(object)
	return varied
}

// value returns a variation of a value, a new one for nil, or nil if it finds no valid one.
func (d drawer) value(s slot, was any) any {
	switch s.prop.Kind {
	case metadata.KindObject:
		o, _ := was.(object)
		return d.object(s, o)
	case metadata.KindArray:
		items, _ := was.([]any)
		return d.array(s, items)
	}
	if was != nil && !d.oneIn(3) {
		return was
	}
	return d.scalar(s)
}

func (d drawer) shape(key string) metadata.Shape {
	if i := slices.IndexFunc(d.r.Shapes, func(s metadata.Shape) bool { return s.Key == key }); i >= 0 {
		return d.r.Shapes[i]
	}
	return metadata.Shape{}
}

func (d drawer) object(s slot, was object) any {
	out, shape := object{}, d.shape(s.prop.Shape)
	for len(shape.Variants) > 0 && out[shape.Discriminator] == nil {
		i := slices.IndexFunc(shape.Variants, func(v metadata.Variant) bool {
			return v.Value == was[shape.Discriminator]
		})
		if i < 0 || d.oneIn(8) {
			i, was = rapid.IntRange(0, len(shape.Variants)-1).Draw(d.t, "variant"), nil
		}
		out[shape.Discriminator] = shape.Variants[i].Value
		shape = d.shape(shape.Variants[i].Shape)
	}
	for i := range shape.Properties {
		prop := &shape.Properties[i]
		if inner := s.inner(prop, wirepath.Escape(prop.Name)); out[prop.Name] == nil &&
			d.wants(inner, was, len(shape.Properties)) {
			out[prop.Name] = d.value(inner, was[prop.Name])
		}
	}
	if s.prop.Elem != nil && len(shape.Properties) == 0 && s.depth < maxDepth {
		for _, name := range []string{"k1", "k2", "k.3"} {
			if has := was[name] != nil; has != d.oneIn(3) {
				out[name] = d.value(s.inner(s.prop.Elem, wirepath.Values), was[name])
			}
		}
	}
	maps.DeleteFunc(out, func(_ string, value any) bool { return value == nil })
	return out
}

const maxDepth = 7

// wants decides whether an object has a member. It favours those that facts are about.
func (d drawer) wants(s slot, was object, siblings int) bool {
	switch {
	case s.prop.ReadOnly && !d.readOnly, s.depth > maxDepth:
		return false
	case was[s.prop.Name] != nil:
		return !d.oneIn(10)
	case was != nil && !s.prop.ReadOnly:
		return d.oneIn(4 + 2*siblings)
	case s.path == "properties":
		return !d.oneIn(10)
	case s.prop.Secret, slices.ContainsFunc(d.r.Behavior.Facts,
		func(f metadata.Fact) bool { return wirepath.Covers(s.path, f.Path) }):
		return d.oneIn(2)
	}
	return d.oneIn(1 + s.depth + siblings/4)
}

func (d drawer) array(s slot, was []any) any {
	if s.prop.Elem == nil {
		return nil
	}
	inner, out := s.inner(s.prop.Elem, wirepath.Items), []any{}
	add := func(was any) {
		item := d.value(inner, was)
		if item != nil && !slices.ContainsFunc(out,
			func(other any) bool { return strings.EqualFold(text(other), text(item)) }) {
			out = append(out, item)
		}
	}
	for _, item := range was {
		if !d.oneIn(6) {
			add(item)
		}
	}
	for range 3 {
		if s.depth < maxDepth && (was == nil && !d.oneIn(3) || d.oneIn(10)) {
			add(nil)
		}
	}
	if c := s.prop.Constraints; c != nil && (!within(len(out), c.MinItems, c.MaxItems) ||
		c.UniqueItems && inner.prop.Kind == metadata.KindObject && len(out) > 1) {
		return nil
	}
	return out
}

func (d drawer) scalar(s slot) any {
	c := s.prop.Constraints
	if c == nil {
		c = &metadata.Constraints{}
	}
	switch kind := s.prop.Kind; {
	case len(c.Enum) > 0 && kind == metadata.KindString:
		return fitting(rapid.SampledFrom(c.Enum).Draw(d.t, "enum"), c)
	case len(c.Enum) > 0 || c.MultipleOf != "":
		return nil
	case kind == metadata.KindBoolean:
		return rapid.Bool().Draw(d.t, "bool")
	case kind == metadata.KindInteger || kind == metadata.KindNumber:
		least, _ := strconv.Atoi(string(c.Minimum))
		n := least + rapid.IntRange(0, 3).Draw(d.t, "number")
		if !within(n, c.Minimum, c.Maximum) || c.ExclusiveMinimum && !within(n-1, c.Minimum, "") ||
			c.ExclusiveMaximum && !within(n+1, "", c.Maximum) {
			return nil
		}
		return json.Number(strconv.Itoa(n))
	case s.secret:
		*d.serial++
		return fitting(fmt.Sprintf("%s%d", secretMark, *d.serial), c)
	}
	return fitting(rapid.SampledFrom([]string{"alpha", "bravo", "charlie", "delta", "echo"}).Draw(d.t, "string"), c)
}

// fitting returns a string if it meets the constraints, and otherwise nil.
func fitting(value string, c *metadata.Constraints) any {
	if !within(len(value), c.MinLength, c.MaxLength) {
		return nil
	}
	if c.Pattern != "" && !regexp.MustCompile(c.Pattern).MatchString(value) {
		return nil
	}
	return value
}

func within(n int, least, most metadata.JSON) bool {
	low, lowErr := json.Number(least).Float64()
	high, highErr := json.Number(most).Float64()
	return (lowErr != nil || float64(n) >= low) && (highErr != nil || float64(n) <= high)
}

// rewrite returns a deep copy of a value in which edit has had its say on each part, innermost first.
func rewrite(value any, edit func(any) any) any {
	switch value := value.(type) {
	case object:
		out := object{}
		for _, name := range slices.Sorted(maps.Keys(value)) {
			out[name] = rewrite(value[name], edit)
		}
		return edit(out)
	case []any:
		out := make([]any, len(value))
		for i, item := range value {
			out[i] = rewrite(item, edit)
		}
		return edit(out)
	}
	return edit(value)
}

func rewriteBody(body object, edit func(any) any) object {
	out, _ := rewrite(body, edit).(object)
	return out
}

// shuffled returns a copy of a body with the items of each array in another order.
func (d drawer) shuffled(body object) object {
	return rewriteBody(body, func(value any) any {
		if items, ok := value.([]any); ok && len(items) > 1 {
			return rapid.Permutation(items).Draw(d.t, "order")
		}
		return value
	})
}

func text(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}
