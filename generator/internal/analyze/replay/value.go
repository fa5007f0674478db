package replay

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
)

// keyOf returns the key under which an object has a member. Clients and services do not mind a name's case.
func keyOf(o object, name string) (string, bool) {
	if _, ok := o[name]; ok {
		return name, true
	}
	found, ok := "", false
	for key := range o {
		if strings.EqualFold(key, name) && (!ok || key < found) {
			found, ok = key, true
		}
	}
	return found, ok
}

func member(o object, name string) any {
	if key, ok := keyOf(o, name); ok {
		return o[key]
	}
	return nil
}

func text(o object, name string) string {
	s, _ := member(o, name).(string)
	return s
}

// vacant reports whether a value is absent, or one that a service is free to leave out.
func vacant(value any) bool {
	switch value := value.(type) {
	case object:
		for _, inner := range value {
			if !vacant(inner) {
				return false
			}
		}
		return true
	case []any:
		return len(value) == 0
	}
	return value == nil || value == "" || value == false || value == json.Number("0")
}

// spelling is equal for two scalars that differ only in case, spaces or JSON type. It is "" for any other value.
func spelling(value any) string {
	switch value := value.(type) {
	case nil, object, []any:
		return ""
	case json.Number:
		if f, err := value.Float64(); err == nil && strings.ContainsAny(string(value), ".eE") {
			return strconv.FormatFloat(f, 'f', -1, 64)
		}
	}
	return strings.ToLower(strings.ReplaceAll(fmt.Sprint(value), " ", ""))
}

// holds reports whether a live value has all that a sent one has. Arrays may be in any order.
func holds(live, sent any) bool {
	switch sent := sent.(type) {
	case object:
		o, _ := live.(object)
		for name, inner := range sent {
			if inner != nil && !holds(member(o, name), inner) {
				return false
			}
		}
		return true
	case []any:
		items, _ := live.([]any)
		return len(items) == len(sent) && !slices.ContainsFunc(sent, func(want any) bool {
			return !slices.ContainsFunc(items, func(item any) bool { return holds(item, want) })
		})
	}
	return spelling(live) == spelling(sent) || live == nil && vacant(sent)
}

// valuesAt returns all the values that a body has at a wire path.
func valuesAt(body object, path string) []any {
	steps, _ := wirepath.Split(path)
	values := []any{body}
	for _, step := range steps {
		var next []any
		for _, value := range values {
			o, _ := value.(object)
			switch items, _ := value.([]any); step {
			case wirepath.Items:
				next = append(next, items...)
			case wirepath.Values:
				next = slices.AppendSeq(next, maps.Values(o))
			default:
				next = append(next, member(o, wirepath.Unescape(step)))
			}
		}
		values = slices.DeleteFunc(next, func(value any) bool { return value == nil })
	}
	return values
}

// identity returns what tells an item from the others of its array, or "" for an object with no name and no id.
func identity(item any) string {
	o, ok := item.(object)
	if !ok {
		return spelling(item)
	}
	if name := text(o, "name"); name != "" {
		return strings.ToLower(path.Base(name))
	}
	return strings.ToLower(text(o, "id"))
}

// valueAt returns the value that a body has at a place outside any array or map, or nil.
func valueAt(body object, at *specs.Place) any {
	if at.Parent == nil {
		return body
	}
	return member(jsonvalue.AsObject(valueAt(body, at.Parent)), at.Name)
}

// mentions reports whether a body has a value at such a place, or a null at it or around it.
func mentions(body object, at *specs.Place) bool {
	outer := valueAt(body, at.Parent)
	_, named := keyOf(jsonvalue.AsObject(outer), at.Name)
	return named || outer == nil && mentions(body, at.Parent)
}

// overlay returns a body with the values of another laid over it.
func overlay(base, over object) object {
	out := object{}
	maps.Copy(out, base)
	for name, value := range over {
		if key, ok := keyOf(base, name); ok {
			name = key
		}
		if inner, ok := value.(object); ok {
			value = overlay(jsonvalue.AsObject(base[name]), inner)
		}
		out[name] = value
	}
	return out
}

var encode = jsonvalue.Encode
