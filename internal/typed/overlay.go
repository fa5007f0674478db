package typed

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// View returns what a user sees of the resource with an id: the declared values, which are those of a body, and
// the live ones wherever nothing is declared. Both are results of [Schema.Values].
func (s *Schema) View(id string, declared, live jsonvalue.Object) jsonvalue.Object {
	view := jsonvalue.AsObject(overlay{}.value(s.Attribute, declared, nil, live))
	maps.Copy(view, s.Split(id))
	return view
}

// Declarable returns the live values of an imported resource without the inputs that its state's body has left out
// for being invalid or masked, so that a configuration can be written from them. Inline children stay.
func (s *Schema) Declarable(live, body jsonvalue.Object) jsonvalue.Object {
	return jsonvalue.AsObject(s.Zip(live, body, func(a *Attribute, value, declarable any) any {
		if declarable == nil && !a.Output && !a.foreign {
			return nil
		}
		return value
	}))
}

// Planned returns the view that will follow an apply, with jsonvalue.Unknown for what only the service can tell.
// Config holds the values that the user declares, and was those that the user had declared. Prior is the view until
// now, or nil for a create. Unless moves is set, the apply is known to leave all undeclared values as they are.
func (s *Schema) Planned(config, was, prior jsonvalue.Object, moves bool) jsonvalue.Object {
	return jsonvalue.AsObject(overlay{planning: true, moves: moves}.value(s.Attribute, config, was, prior))
}

// An overlay lays declared values over others.
type overlay struct{ planning, moves bool }

func (o overlay) value(a *Attribute, declared, was, other any) any {
	if a.Nested() == nil {
		return declared
	}
	switch declared := declared.(type) {
	case []any:
		items := make([]any, len(declared))
		was, other := a.pair(declared, jsonvalue.AsArray(was)), a.pair(declared, jsonvalue.AsArray(other))
		for i, item := range declared {
			items[i] = o.value(a.Elem, item, was[i], other[i])
		}
		return items
	case jsonvalue.Object:
		if a.Kind == Object {
			return o.object(a, a.withVariant(declared), jsonvalue.AsObject(was), jsonvalue.AsObject(other))
		}
		entries, other := jsonvalue.Object{}, foldKeys(jsonvalue.AsObject(other))
		for key, entry := range declared {
			entries[key] = o.value(a.Elem, entry, jsonvalue.AsObject(was)[key], other[strings.ToLower(key)])
		}
		return entries
	}
	return declared
}

// foldKeys returns a map under its keys in lower case, since services respell the ids that they have as keys.
func foldKeys(entries jsonvalue.Object) jsonvalue.Object {
	folded := jsonvalue.Object{}
	for _, key := range jsonvalue.Names(entries) {
		folded[strings.ToLower(key)] = entries[key]
	}
	return folded
}

// object takes a nil other for an object that does not exist yet.
func (o overlay) object(a *Attribute, declared, was, other jsonvalue.Object) jsonvalue.Object {
	var picked any
	if a.discriminator != nil {
		if picked = declared[a.discriminator.Name]; picked != nil && !sameText(picked, other[a.discriminator.Name]) {
			was, other = nil, nil
		}
	}
	out := jsonvalue.Object{}
	for _, m := range a.Attributes {
		value := other[m.Name]
		switch given := declared[m.Name]; {
		case given != nil && (!m.Output || m.Variant != ""):
			value = o.value(m, given, was[m.Name], value)
		case m.Variant != "" && picked != nil, m.Apart && !m.Output && !m.Filled:
			value = nil
		case !o.planning:
		case was[m.Name] != nil && !m.Output:
			if value = nil; m.Filled {
				value = jsonvalue.Unknown
			}
		case other == nil && !m.WriteOnly,
			o.moves && (m.derived || m.Output && !m.Apart && (value == nil || !m.Stable)):
			value = jsonvalue.Unknown
		case o.moves && m.Kind == Object && value != nil:
			value = o.object(m, jsonvalue.Object{}, nil, jsonvalue.AsObject(value))
		}
		if value != nil {
			out[m.Name] = value
		}
	}
	return out
}

// pair returns for each item of a list the one that stands for it among some others, or nil. Items go by their keys.
// Those without any go with one that has all their values, or else with the one at their own index.
func (a *Attribute) pair(items, others []any) []any {
	key := func(item any) (text string) {
		for _, name := range a.keys {
			if value := jsonvalue.AsObject(item)[name]; value != nil {
				text += strings.ToLower(jsonvalue.Encode(value))
			}
		}
		return text
	}
	free, byKey := slices.Clone(others), map[string][]int{}
	for i, other := range others {
		byKey[key(other)] = append(byKey[key(other)], i)
	}
	paired := make([]any, len(items))
	for i, item := range items {
		k, j := key(item), -1
		switch {
		case k != "" && len(byKey[k]) > 0:
			j, byKey[k] = byKey[k][0], byKey[k][1:]
		case k != "":
		case i < len(free) && free[i] != nil && covers(free[i], item):
			j = i
		default:
			j = slices.IndexFunc(free, func(other any) bool { return other != nil && covers(other, item) })
		}
		if j >= 0 {
			paired[i], free[j] = free[j], nil
		}
	}
	for i, item := range items {
		if paired[i] == nil && key(item) == "" && i < len(free) && !jsonvalue.Contains(item, jsonvalue.Unsendable) {
			paired[i] = free[i]
		}
	}
	return paired
}

// covers reports whether an object has all the scalars that another has.
func covers(whole, part any) bool {
	for name, value := range jsonvalue.AsObject(part) {
		other := jsonvalue.AsObject(whole)[name]
		if jsonvalue.IsScalar(value) && value != other || !covers(other, value) {
			return false
		}
	}
	return true
}

// Zip walks a value beside another, item by item. It returns a copy in which leaf has given each value that has no
// attributes inside it, or is not known.
func (a *Attribute) Zip(value, other any, leaf func(a *Attribute, value, other any) any) any {
	if a.Nested() == nil || !jsonvalue.IsComposite(value) {
		return leaf(a, value, other)
	}
	if items, ok := value.([]any); ok {
		out := slices.Clone(items)
		for i := 0; a.Kind == List && i < len(out); i++ {
			out[i] = a.Elem.Zip(items[i], Path{i}.In(other), leaf)
		}
		return out
	}
	out := maps.Clone(jsonvalue.AsObject(value))
	for name, member := range out {
		inner := cmp.Or(a.Elem, a.Member(name))
		if inner == nil {
			continue
		}
		if out[name] = inner.Zip(member, Path{name}.In(other), leaf); out[name] == nil && a.Kind == Object {
			delete(out, name)
		}
	}
	return out
}

// Filter returns a copy of a value with only the attributes that pass a test.
func (a *Attribute) Filter(value any, keep func(*Attribute) bool) any {
	if items, ok := value.([]any); ok && a.Kind == List {
		out := make([]any, len(items))
		for i, item := range items {
			out[i] = a.Elem.Filter(item, keep)
		}
		return out
	}
	if a.Nested() == nil || !jsonvalue.Is[jsonvalue.Object](value) {
		return value
	}
	out := jsonvalue.Object{}
	for name, member := range jsonvalue.AsObject(value) {
		if inner := cmp.Or(a.Elem, a.Member(name)); inner != nil && keep(inner) {
			out[name] = inner.Filter(member, keep)
		}
	}
	return out
}

// Missing returns an error that joins an [Error] for each required input that some values lack.
// It leaves to the warnings of package lifecycle those that no GET has, of which the specs are often wrong.
func (a *Attribute) Missing(value any, at Path) error {
	var errs []error
	for i, item := range jsonvalue.AsArray(value) {
		if a.Kind == List {
			errs = append(errs, a.Elem.Missing(item, append(slices.Clip(at), i)))
		}
	}
	o := jsonvalue.AsObject(value)
	for _, key := range jsonvalue.Names(o) {
		if a.Kind == Map {
			errs = append(errs, a.Elem.Missing(o[key], append(slices.Clip(at), Key(key))))
		}
	}
	for _, m := range a.Attributes {
		inner := append(slices.Clip(at), m.Name)
		if o != nil && o[m.Name] == nil && m.Required && (m.Hard || m.Sensitive) {
			errs = append(errs, &Error{inner, "is required"})
		} else if o[m.Name] != nil {
			errs = append(errs, m.Missing(o[m.Name], inner))
		}
	}
	return errors.Join(errs...)
}
