package terraform

import (
	"encoding/json"
	"maps"
	"math/big"
	"reflect"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/azmend/azmend/internal/jsonvalue"
)

type object = jsonvalue.Object

// valuesOf converts the value of a whole schema. It returns nil for null.
func valuesOf(whole tftypes.Value) object { return jsonvalue.AsObject(toJSON(whole, false)) }

// toJSON leaves out the attributes that are null, unless the value is dynamic: there a null may be a value.
func toJSON(value tftypes.Value, dynamic bool) any {
	switch {
	case !value.IsKnown():
		return jsonvalue.Unknown
	case value.IsNull():
		return nil
	}
	switch t := value.Type().(type) {
	case tftypes.Object, tftypes.Map:
		attributes, isObject := t.(tftypes.Object)
		out := object{}
		for name, member := range as[map[string]tftypes.Value](value) {
			isDynamic := isObject && attributes.AttributeTypes[name].Is(tftypes.DynamicPseudoType)
			inner := toJSON(member, dynamic || isDynamic)
			if inner != nil || dynamic || !isObject {
				out[name] = inner
			}
		}
		return out
	case tftypes.List, tftypes.Set, tftypes.Tuple:
		items := []any{}
		for _, item := range as[[]tftypes.Value](value) {
			items = append(items, toJSON(item, dynamic))
		}
		return items
	}
	switch {
	case value.Type().Is(tftypes.Number):
		return json.Number(as[*big.Float](value).Text('f', -1))
	case value.Type().Is(tftypes.Bool):
		return as[bool](value)
	}
	return as[string](value)
}

// as returns the content of a value that is known to be a T.
func as[T any](value tftypes.Value) (content T) {
	_ = value.As(&content)
	return content
}

// wholeOf converts values to those of a schema's type. A dynamic attribute keeps the value that one of some others
// has, if that is the same JSON, because the engine takes a list for a change from a tuple.
func wholeOf(t tftypes.Type, values object, others ...tftypes.Value) tftypes.Value {
	if values == nil {
		return tftypes.NewValue(t, nil)
	}
	members := maps.Clone(as[map[string]tftypes.Value](fromJSON(t, values)))
	for name, kind := range t.(tftypes.Object).AttributeTypes {
		for i := 0; kind.Is(tftypes.DynamicPseudoType) && i < len(others); i++ {
			other, found := as[map[string]tftypes.Value](others[i])[name]
			if found && reflect.DeepEqual(toJSON(other, true), values[name]) {
				members[name] = other
				break
			}
		}
	}
	return tftypes.NewValue(t, members)
}

// fromJSON returns null for a value that does not fit the type. A dynamic one gets the type that a literal would have.
func fromJSON(t tftypes.Type, value any) tftypes.Value {
	if t.Is(tftypes.DynamicPseudoType) {
		t = literalType(value)
	}
	if value == jsonvalue.Unknown {
		return tftypes.NewValue(t, tftypes.UnknownValue)
	}
	var content any
	switch value := value.(type) {
	case string, bool:
		if t.Is(literalType(value)) {
			content = value
		}
	case json.Number:
		const precision = 512 // The engine's own.
		number, _, err := big.ParseFloat(value.String(), 10, precision, big.ToNearestEven)
		if err == nil && t.Is(tftypes.Number) {
			content = number
		}
	case []any:
		content = itemsFromJSON(t, value)
	case object:
		content = membersFromJSON(t, value)
	}
	return tftypes.NewValue(t, content)
}

func itemsFromJSON(t tftypes.Type, items []any) any {
	var kinds []tftypes.Type
	switch t := t.(type) {
	case tftypes.List:
		kinds = slices.Repeat([]tftypes.Type{t.ElementType}, len(items))
	case tftypes.Set:
		kinds = slices.Repeat([]tftypes.Type{t.ElementType}, len(items))
	case tftypes.Tuple:
		kinds = t.ElementTypes
	default:
		return nil
	}
	out := make([]tftypes.Value, len(items))
	for i, item := range items {
		out[i] = fromJSON(kinds[i], item)
	}
	return out
}

func membersFromJSON(t tftypes.Type, members object) any {
	out := map[string]tftypes.Value{}
	switch t := t.(type) {
	case tftypes.Map:
		for key, entry := range members {
			out[key] = fromJSON(t.ElementType, entry)
		}
	case tftypes.Object:
		for name, kind := range t.AttributeTypes {
			out[name] = fromJSON(kind, members[name])
		}
	default:
		return nil
	}
	return out
}

func literalType(value any) tftypes.Type {
	switch value := value.(type) {
	case string:
		return tftypes.String
	case bool:
		return tftypes.Bool
	case json.Number:
		return tftypes.Number
	case []any:
		t := tftypes.Tuple{ElementTypes: make([]tftypes.Type, len(value))}
		for i, item := range value {
			t.ElementTypes[i] = literalType(item)
		}
		return t
	case object:
		t := tftypes.Object{AttributeTypes: map[string]tftypes.Type{}}
		for name, member := range value {
			t.AttributeTypes[name] = literalType(member)
		}
		return t
	}
	return tftypes.DynamicPseudoType
}
