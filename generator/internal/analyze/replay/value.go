package replay

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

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

// encode returns a value as JSON, with sorted keys.
func encode[T any](value T) string {
	data, _ := json.Marshal(value) // All values come from JSON.
	return string(data)
}
