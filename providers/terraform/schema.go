package terraform

import (
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/azmend/azmend/internal/provider"
	"github.com/azmend/azmend/internal/typed"
)

// attributes converts the members of an object. The framework's three interfaces for an attribute are one and the same.
func attributes[A schema.Attribute](o *typed.Attribute) map[string]A {
	all := make(map[string]A, len(o.Attributes))
	for _, a := range o.Attributes {
		if !a.Apart || a.Name != provider.Timeouts {
			all[a.Name] = attribute(a).(A)
		}
	}
	return all
}

// markdown keeps the text of a spec from becoming a tag or a link in the pages that are made of a schema.
var markdown = strings.NewReplacer(`\`, `\\`, "<", `\<`, "](", `\](`)

// attribute makes each optional value of the body computed too, so that it shows what the service has filled in.
func attribute(a *typed.Attribute) schema.Attribute {
	required, optional := a.Hard, !a.Hard && !a.Output
	computed := a.Output || optional && (!a.Apart || a.Filled)
	text := markdown.Replace(a.Description)
	if a.Required && !a.Hard {
		text = strings.TrimSpace("Required to create the resource. " + text)
	}
	switch nested := a.Nested(); {
	case a.Kind == typed.Object:
		return schema.SingleNestedAttribute{Attributes: attributes[schema.Attribute](a),
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	case a.Kind == typed.List && nested != nil:
		return schema.ListNestedAttribute{NestedObject: nestedObject(nested),
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	case a.Kind == typed.Map && nested != nil:
		return schema.MapNestedAttribute{NestedObject: nestedObject(nested),
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	case a.Kind == typed.List:
		return schema.ListAttribute{ElementType: typeOf(a.Elem), Sensitive: a.Sensitive,
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	case a.Kind == typed.Set:
		return schema.SetAttribute{ElementType: types.StringType,
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	case a.Kind == typed.Map:
		return schema.MapAttribute{ElementType: typeOf(a.Elem), Sensitive: a.Sensitive,
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	case a.Kind == typed.Integer, a.Kind == typed.Number:
		return schema.NumberAttribute{Sensitive: a.Sensitive,
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	case a.Kind == typed.Boolean:
		return schema.BoolAttribute{Sensitive: a.Sensitive,
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	case a.Kind == typed.JSON && !a.Text:
		return schema.DynamicAttribute{Sensitive: a.Sensitive,
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	default:
		return schema.StringAttribute{Sensitive: a.Sensitive,
			Required: required, Optional: optional, Computed: computed, MarkdownDescription: text}
	}
}

func nestedObject(o *typed.Attribute) schema.NestedAttributeObject {
	return schema.NestedAttributeObject{Attributes: attributes[schema.Attribute](o)}
}

// typeOf returns the type of the elements of a list or a map that are no objects.
func typeOf(a *typed.Attribute) attr.Type {
	switch a.Kind {
	case typed.Integer, typed.Number:
		return types.NumberType
	case typed.Boolean:
		return types.BoolType
	case typed.List:
		return types.ListType{ElemType: typeOf(a.Elem)}
	case typed.Set:
		return types.SetType{ElemType: types.StringType}
	case typed.Map:
		return types.MapType{ElemType: typeOf(a.Elem)}
	}
	return types.StringType
}
