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

// What a recording shows must not depend on the metadata that it tests, so values are compared here without any.

type object = jsonvalue.Object

var encode = jsonvalue.Encode

// keyOf returns the key under which an object has a member. Clients and services do not mind a name's case.
func keyOf(o object, name string) (found string, ok bool) {
	if _, ok := o[name]; ok {
		return name, true
	}
	for key := range o {
		if strings.EqualFold(key, name) && (!ok || key < found) {
			found, ok = key, true
		}
	}
	return found, ok
}

func member(value any, name string) any {
	if key, ok := keyOf(jsonvalue.AsObject(value), name); ok {
		return jsonvalue.AsObject(value)[key]
	}
	return nil
}

func text(value any, name string) string {
	s, _ := member(value, name).(string)
	return s
}

// vacant reports whether a value is absent, or one that a service is free to leave out.
func vacant(value any) bool {
	return !jsonvalue.Contains(value, func(v any) bool {
		return len(jsonvalue.AsArray(v)) > 0 || jsonvalue.IsScalar(v) && v != "" && v != false && v != json.Number("0")
	})
}

// spelling is equal for two scalars that differ only in case, spaces or JSON type. It is "" for any other value.
func spelling(value any) string {
	if !jsonvalue.IsScalar(value) {
		return ""
	} else if number, ok := value.(json.Number); ok && strings.ContainsAny(string(number), ".eE") {
		f, _ := number.Float64()
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	return strings.ToLower(strings.ReplaceAll(fmt.Sprint(value), " ", ""))
}

// holds reports whether a live value has all that a sent one has. Arrays may be in any order.
func holds(live, sent any) bool {
	switch sent := sent.(type) {
	case object:
		for name, inner := range sent {
			if inner != nil && !holds(member(live, name), inner) {
				return false
			}
		}
		return true
	case []any:
		items := jsonvalue.AsArray(live)
		return len(items) == len(sent) && !slices.ContainsFunc(sent, func(want any) bool {
			return !slices.ContainsFunc(items, func(item any) bool { return holds(item, want) })
		})
	}
	return spelling(live) == spelling(sent) || live == nil && vacant(sent)
}

// partner finds an item, which is one of some number, in another state of its array: by its name or id, by its
// content, or else as the only one.
func partner(item any, among []any, of int) any {
	identity := func(item any) string {
		if name := text(item, "name"); name != "" {
			return path.Base(name)
		}
		return text(item, "id")
	}
	id := identity(item)
	for _, other := range among {
		if id != "" && strings.EqualFold(identity(other), id) || holds(other, item) {
			return other
		}
	}
	if jsonvalue.Is[object](item) && id == "" && of == 1 && len(among) == 1 {
		return among[0]
	}
	return nil
}

// valuesAt returns all the values that a body has at a wire path, or nil.
func valuesAt(body object, path string) []any {
	steps, _ := wirepath.Split(path)
	values := []any{body}
	for _, step := range steps {
		var next []any
		for _, value := range values {
			if step == wirepath.Items || step == wirepath.Values {
				next = append(next, jsonvalue.AsArray(value)...)
				next = slices.AppendSeq(next, maps.Values(jsonvalue.AsObject(value)))
			} else if inner := member(value, wirepath.Unescape(step)); inner != nil {
				next = append(next, inner)
			}
		}
		values = next
	}
	return values
}

// valueAt returns the value that a body has at a place outside any array or map, or nil.
func valueAt(body object, at *specs.Place) any {
	if at.Parent == nil {
		return body
	}
	return member(valueAt(body, at.Parent), at.Name)
}

// overlay returns a body with the values of another laid over it.
func overlay(base, over object) object {
	out := object{}
	maps.Copy(out, base)
	for name, value := range over {
		if key, ok := keyOf(base, name); ok {
			name = key
		}
		if out[name] = value; jsonvalue.Is[object](value) {
			out[name] = overlay(jsonvalue.AsObject(base[name]), jsonvalue.AsObject(value))
		}
	}
	return out
}
