package pulumi

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/propertyrpc"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/provider"
	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/internal/typed"
)

type object = jsonvalue.Object

func propertiesOf(s *structpb.Struct) property.Value {
	m, _ := propertyrpc.Unmarshal(s) // The engine has marshalled it with the same package.
	return property.New(m)
}

// valuesOf converts properties, but for the null ones and those of the engine and the provider, which start with __.
func valuesOf(s *structpb.Struct) object {
	values := jsonvalue.AsObject(toJSON(propertiesOf(s), false))
	for name, value := range values {
		if value == nil || strings.HasPrefix(name, "__") {
			delete(values, name)
		}
	}
	return values
}

// marksOf returns the properties with jsonvalue.Hidden for each that is marked as secret.
func marksOf(s *structpb.Struct) object { return jsonvalue.AsObject(toJSON(propertiesOf(s), true)) }

func toJSON(value property.Value, hide bool) any {
	switch {
	case hide && value.Secret():
		return jsonvalue.Hidden
	case value.IsComputed():
		return jsonvalue.Unknown
	case value.IsString():
		return value.AsString()
	case value.IsBool():
		return value.AsBool()
	case value.IsNumber():
		return json.Number(strconv.FormatFloat(value.AsNumber(), 'f', -1, 64))
	case value.IsArray():
		items := []any{}
		for _, item := range value.AsArray().All {
			items = append(items, toJSON(item, hide))
		}
		return items
	case value.IsMap():
		members := object{}
		for name, member := range value.AsMap().All {
			members[name] = toJSON(member, hide)
		}
		return members
	case value.IsNull():
		return nil
	}
	return jsonvalue.Invalid // An asset or an archive.
}

// structOf converts values, and marks as secret what any of some masks hides.
func structOf(values object, masks ...any) *structpb.Struct {
	return propertyrpc.Marshal(fromJSON(values, masks).AsMap())
}

func fromJSON(value any, masks []any) (out property.Value) {
	isHidden := func(mask any) bool { return mask == jsonvalue.Hidden }
	if value != nil && slices.ContainsFunc(masks, isHidden) {
		return fromJSON(value, nil).WithSecret(true)
	}
	inner := func(step any) (all []any) {
		for _, mask := range masks {
			// A service may reorder a list, so what one item hides is hidden in all.
			all = append(append(all, jsonvalue.AsArray(mask)...), typed.Path{step}.In(jsonvalue.AsObject(mask)))
		}
		return slices.DeleteFunc(all, func(mask any) bool { return mask == nil })
	}
	switch value := value.(type) {
	case jsonvalue.Marker:
		out = property.New(property.Computed)
	case string:
		out = property.New(value)
	case bool:
		out = property.New(value)
	case json.Number:
		number, _ := value.Float64()
		out = property.New(number)
	case []any:
		items := make([]property.Value, len(value))
		ofItems := slices.DeleteFunc(inner(nil), func(mask any) bool { return !jsonvalue.Contains(mask, isHidden) })
		for i, item := range value {
			items[i] = fromJSON(item, ofItems)
		}
		out = property.New(items)
	case object:
		members := map[string]property.Value{}
		for name, member := range value {
			members[name] = fromJSON(member, inner(name))
		}
		out = property.New(members)
	}
	return out
}

// report shows the warnings among some diagnostics, and returns the errors. Neither has a text that is marked as secret
// in some properties, for azmend cannot know of all that a program takes for one.
func (s *server) report(urn string, diags provider.Diagnostics, properties ...*structpb.Struct) error {
	var known secret.Known
	for i := 0; len(diags) > 0 && i < len(properties); i++ {
		known.AddHidden(valuesOf(properties[i]), marksOf(properties[i]))
	}
	for i := range diags {
		if diags[i].Text = known.Hide(diags[i].Text); !diags[i].Error {
			s.warn(urn, diags[i].Text)
		}
	}
	return diags.Err()
}
