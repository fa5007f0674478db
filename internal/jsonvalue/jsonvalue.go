// Package jsonvalue works on JSON values as encoding/json decodes them, with exact numbers.
package jsonvalue

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Object is a JSON object. In a cleaned value, a nil Object stands for one that held nothing
// but absent and read-only members: it differs neither from {} nor from no value.
type Object = map[string]any

// A Marker stands in a value for something that Go's JSON values cannot say.
type Marker string

// The markers.
const (
	// Unknown is a value that is not known yet.
	Unknown Marker = "(known after apply)"
	// Hidden takes the place of a secret.
	Hidden Marker = "(sensitive value)"
	// Null is a null that is a value, where nil would mean that there is none.
	Null Marker = "null"
	// Invalid takes the place of an input that JSON cannot express.
	Invalid Marker = "(not JSON)"
)

// Decode returns the value that a text spells, or nil when it spells none.
func Decode[T ~string](text T) any {
	if text == "" {
		return nil
	}
	// What a fact names is decoded for each value that it is compared with, and is mostly a number or a plain word.
	if last := len(text) - 1; last > 0 && text[0] == '"' && text[last] == '"' && IsPlainText(string(text[1:last])) {
		return string(text[1:last])
	}
	if IsNumber(text) {
		return json.Number(text)
	}
	decoder := json.NewDecoder(strings.NewReader(string(text)))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil || strings.TrimSpace(string(text[decoder.InputOffset():])) != "" {
		return nil
	}
	return value
}

// IsPlainText reports whether a text is printable ASCII that needs no escape between double quotes.
func IsPlainText[T string | []byte](text T) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			return false
		}
	}
	return true
}

// Encode returns the compact text of a value. It is empty if JSON cannot express the value.
func Encode(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) != nil {
		return ""
	}
	return strings.TrimSpace(text.String())
}

// Plain converts the outermost level of a Go value to one of JSON's types, or to a Marker.
// A string of a named type that spells Unknown or Hidden is that marker.
func Plain(value any) any {
	switch v := value.(type) {
	case nil, string, bool, Marker, Object, []any:
		return value
	case json.Number:
		if !IsNumber(v) {
			return Invalid
		}
		return value
	case float64:
		if whole := int32(v); float64(whole) == v {
			return json.Number(strconv.Itoa(int(whole)))
		}
	}
	if v := reflect.ValueOf(value); v.Kind() == reflect.String {
		if marker := Marker(v.String()); marker == Unknown || marker == Hidden {
			return marker
		}
	}
	text := Encode(value)
	if text == "" {
		return Invalid
	}
	return Decode(text)
}

// Clone returns a deep copy, in which no object is nil.
func Clone(value any) any {
	return Convert(value, func(m Marker) any { return m })
}

// Convert is Clone with another value in the place of each marker.
func Convert(value any, convert func(Marker) any) any {
	switch value := Plain(value).(type) {
	case Object:
		out := make(Object, len(value))
		for name, member := range value {
			out[name] = Convert(member, convert)
		}
		return out
	case []any:
		out := make([]any, len(value))
		for i, item := range value {
			out[i] = Convert(item, convert)
		}
		return out
	case Marker:
		return convert(value)
	default:
		return value
	}
}

// AsObject returns nil for a value that is no object.
func AsObject(value any) Object {
	o, _ := value.(Object)
	return o
}

// AsArray returns nil for a value that is no array.
func AsArray(value any) []any {
	items, _ := value.([]any)
	return items
}

// Is reports whether a value is of type T.
func Is[T any](value any) bool {
	_, ok := value.(T)
	return ok
}

// IsComposite reports whether a value is an object or an array.
func IsComposite(value any) bool { return Is[Object](value) || Is[[]any](value) }

// IsScalar reports whether there is a value, and it has no parts.
func IsScalar(value any) bool { return value != nil && !IsComposite(value) }

// Vacant reports whether a value is absent or an object with no members.
func Vacant(value any) bool {
	o, ok := value.(Object)
	return value == nil || ok && len(o) == 0
}

// Names returns the sorted names of the members of all the objects.
func Names(objects ...Object) []string {
	var all []string
	for i, o := range objects {
		all = slices.Grow(all, max(len(o)-len(all), 0))
		for name := range o {
			if i == 0 || objects[0][name] == nil { // The objects mostly have the same names.
				all = append(all, name)
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Get follows a route of member names. It returns nil where the route ends early.
func Get(value any, route ...string) any {
	for _, name := range route {
		value = Plain(AsObject(value)[name])
	}
	return value
}

// Set stores a value at the end of a route, and makes the objects on the way.
func Set(o Object, route []string, value any) {
	for _, name := range route[:len(route)-1] {
		if AsObject(o[name]) == nil {
			o[name] = Object{}
		}
		o = AsObject(o[name])
	}
	o[route[len(route)-1]] = value
}

// With returns an object that has a value at the end of a route. It copies the objects on the way, and changes none.
func With(o Object, route []string, value any) Object {
	out := Object{}
	maps.Copy(out, o)
	if out[route[0]] = value; len(route) > 1 {
		out[route[0]] = With(AsObject(o[route[0]]), route[1:], value)
	}
	return out
}
