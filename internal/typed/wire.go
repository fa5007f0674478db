package typed

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// Body returns the request body that some values declare for the resource with an id. It is nil if nothing of it is
// known yet. The error joins an [Error] for each value that cannot go into a body. Package lifecycle judges the rest.
func (s *Schema) Body(id string, values jsonvalue.Object) (jsonvalue.Object, error) {
	var e encoder
	body := jsonvalue.AsObject(e.value(s.Attribute, values, nil))
	if body == nil {
		return nil, errors.Join(e.errs...)
	}
	for _, route := range s.containers {
		merge(body, wrap(route, jsonvalue.Object{}))
	}
	if s.repeatsName {
		if body["name"] = path.Base(id); id == "" {
			body["name"] = jsonvalue.Unknown
		}
	}
	return body, errors.Join(e.errs...)
}

// An encoder turns values into those of a body.
type encoder struct{ errs []error }

func (e *encoder) fail(at Path, format string, args ...any) {
	e.errs = append(e.errs, &Error{slices.Clone(at), fmt.Sprintf(format, args...)})
}

// value passes on a value of the wrong type as it is.
func (e *encoder) value(a *Attribute, value any, at Path) any {
	switch value := value.(type) {
	case string:
		if !a.Text {
			break
		}
		if !json.Valid([]byte(value)) {
			e.fail(at, "must be JSON text, as jsonencode makes it")
		}
		return jsonvalue.Decode(value)
	case []any:
		if a.Kind == Set {
			return keysToMap(value)
		} else if a.Kind != List {
			break
		}
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = wrap(a.Elem.Route, e.value(a.Elem, item, append(at, i)))
		}
		return items
	case jsonvalue.Object:
		if a.Kind == Object {
			return e.object(a, value, at)
		} else if a.Kind != Map {
			break
		}
		entries := jsonvalue.Object{}
		for key, entry := range value {
			entries[key] = wrap(a.Elem.Route, e.value(a.Elem, entry, append(at, Key(key))))
		}
		return entries
	}
	return value
}

func keysToMap(keys []any) any {
	entries := jsonvalue.Object{}
	for _, key := range keys {
		if text, ok := key.(string); ok {
			entries[text] = jsonvalue.Object{}
		} else if key == jsonvalue.Unknown {
			return key
		}
	}
	return entries
}

func (e *encoder) object(a *Attribute, values jsonvalue.Object, at Path) any {
	out := jsonvalue.Object{}
	values = a.withVariant(values)
	for _, name := range jsonvalue.Names(values) {
		m := a.Member(name)
		if m == nil {
			e.fail(append(at, name), "there is no such input")
		}
		if m == nil || m.Output || m.Apart || values[name] == nil {
			continue
		}
		switch value := wrap(m.Route, e.value(m, values[name], append(at, name))); {
		case value == jsonvalue.Unknown:
			return value
		case value == nil:
		case !jsonvalue.Is[jsonvalue.Object](value):
			e.fail(append(at, name), "must be an object")
		case m.Variant != "" && !sameText(values[a.discriminator.Name], m.Variant):
			e.fail(append(at, name), "cannot go with another variant, or with another %s", a.discriminator.Name)
		default:
			merge(out, value)
		}
	}
	return out
}

// withVariant completes the values of an object that give either its discriminator or its variant with the other one.
func (a *Attribute) withVariant(values jsonvalue.Object) jsonvalue.Object {
	if a.discriminator == nil {
		return values
	}
	values = maps.Clone(values)
	for _, m := range a.Attributes {
		switch picked := values[a.discriminator.Name]; {
		case m.Variant == "":
		case values[m.Name] != nil && (picked == nil || picked == jsonvalue.Unknown):
			values[a.discriminator.Name] = m.Variant
		case values[m.Name] == nil && sameText(picked, m.Variant):
			values[m.Name] = jsonvalue.Object{}
		}
	}
	return values
}

func sameText(a, b any) bool {
	x, isText := a.(string)
	y, alsoText := b.(string)
	return isText && alsoText && strings.EqualFold(x, y)
}

// wrap returns a value inside the objects that a route leads through.
func wrap(route []string, value any) any {
	for i := len(route) - 1; i >= 0 && value != nil; i-- {
		value = jsonvalue.Object{route[i]: value}
	}
	return value
}

// merge adds the members of an object to another, at any depth.
func merge(to jsonvalue.Object, from any) {
	for name, value := range jsonvalue.AsObject(from) {
		if inner := jsonvalue.AsObject(to[name]); inner != nil && jsonvalue.Is[jsonvalue.Object](value) {
			merge(inner, value)
		} else {
			to[name] = jsonvalue.Clone(value)
		}
	}
}

// Values returns the values that a body has. What does not fit its attribute's type is left out.
func (s *Schema) Values(body jsonvalue.Object) jsonvalue.Object {
	return jsonvalue.AsObject(s.decode(jsonvalue.Clone(body)))
}

// decode returns the value of an attribute, given that at the end of its route.
func (a *Attribute) decode(value any) any {
	if value == nil || jsonvalue.Is[jsonvalue.Marker](value) {
		return value
	}
	switch o := jsonvalue.AsObject(value); {
	case a.Text:
		text, _ := json.Marshal(value) // As jsonencode spells it.
		return string(text)
	case a.Kind == JSON:
		return value
	case a.Kind == Object && o != nil:
		return a.decodeObject(o)
	case a.Kind == Set && o != nil:
		return jsonvalue.Plain(append([]string{}, jsonvalue.Names(o)...))
	case a.Kind == Map && o != nil:
		entries := jsonvalue.Object{}
		for key, entry := range o {
			entries[key] = a.Elem.decode(follow(entry, a.Elem.Route))
		}
		return entries
	case a.Kind == List && jsonvalue.Is[[]any](value):
		items := make([]any, len(value.([]any)))
		for i, item := range value.([]any) {
			items[i] = a.Elem.decode(follow(item, a.Elem.Route))
		}
		return items
	}
	return a.scalar(value)
}

// scalar converts a value that a service has given in another type, such as "30" for 30.
func (a *Attribute) scalar(value any) any {
	text, isText := value.(string)
	switch {
	case jsonvalue.IsComposite(value):
		return nil
	case a.Kind == String:
		return fmt.Sprint(value)
	case isText:
		value = jsonvalue.Decode(strings.ToLower(text))
	}
	if jsonvalue.Is[bool](value) && a.Kind == Boolean ||
		jsonvalue.Is[json.Number](value) && (a.Kind == Integer || a.Kind == Number) {
		return value
	}
	return nil
}

func (a *Attribute) decodeObject(o jsonvalue.Object) jsonvalue.Object {
	values := jsonvalue.Object{}
	var variant *Attribute
	for _, m := range a.Attributes {
		if m.Variant != "" && sameText(follow(o, a.discriminator.Route), m.Variant) {
			variant, values[m.Name] = m, m.decodeObject(o)
		}
	}
	// What a variant describes in its own way stands there alone.
	inVariant := func(name string) bool {
		describes := func(m *Attribute) bool { return m.Route[0] == name }
		return variant != nil && slices.ContainsFunc(variant.Attributes, describes)
	}
	for _, m := range a.Attributes {
		var value any
		switch {
		case m.listed != nil:
			rest := maps.Clone(o)
			maps.DeleteFunc(rest, func(name string, value any) bool {
				isName := func(listed string) bool { return strings.EqualFold(listed, name) }
				return value == nil || inVariant(name) || slices.ContainsFunc(m.listed, isName)
			})
			if len(rest) > 0 {
				value = m.decode(rest)
			}
		case m.Route != nil && !inVariant(m.Route[0]):
			value = m.decode(follow(o, m.Route))
		}
		if value != nil {
			values[m.Name] = value
		}
	}
	return values
}

// follow returns the value at the end of a route, whose names a service may have spelled in another case.
func follow(value any, route []string) any {
	for _, name := range route {
		if jsonvalue.Is[jsonvalue.Marker](value) {
			break
		}
		o := jsonvalue.AsObject(value)
		value = o[name]
		for other := range o {
			if value == nil && strings.EqualFold(other, name) {
				value = o[other]
			}
		}
	}
	return value
}
