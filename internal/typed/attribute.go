// Package typed derives from the metadata what a provider's user sees of a resource: its attributes, with their names
// and types. It knows no engine, and sends nothing.
//
// [Of] gives the [Schema] of a resource in a [Style]. A value of that schema is a JSON value whose objects have the
// attributes' names, with jsonvalue.Unknown for what is not known yet:
//
//	{"name": "net", "parent_id": "/subscriptions/s/resourceGroups/g", "enable_ddos_protection": true}
//
// [Schema.ID] and [Schema.Body] turn such a value into what package lifecycle takes, and [Schema.View] goes back.
package typed

import (
	"slices"
	"strings"
)

// A Style is the way in which an engine's users spell names and ids.
type Style uint8

// The styles.
const (
	// Terraform has names in snake case, an id made of name and parent_id, and free-form JSON as text.
	Terraform Style = iota
	// Pulumi has names in camel case, and an input for each parameter of the URL template.
	Pulumi
)

// A Kind is the type of an attribute.
type Kind string

// The kinds. JSON is any value: one that the spec leaves free, or one that no finite type describes.
const (
	String  Kind = "string"
	Integer Kind = "integer"
	Number  Kind = "number"
	Boolean Kind = "boolean"
	JSON    Kind = "json"
	List    Kind = "list"
	Map     Kind = "map"
	// Set is a sorted list of the keys of a map whose values have nothing to set.
	Set    Kind = "set"
	Object Kind = "object"
)

// An Attribute is a member of an object, the elements of a list or a map, or a whole resource.
type Attribute struct {
	Name string `json:"name,omitzero"`
	Kind Kind   `json:"kind"`
	// Route leads from the JSON value around the attribute to its own. It has several names where an object is
	// flattened, and ends in "id" for a reference to another resource.
	Route []string `json:"route,omitzero"`
	// Variant is set on an object that holds what the object around it has for one value of its discriminator.
	Variant string `json:"variant,omitzero"`
	// Text is set on JSON whose values are written as text.
	Text bool `json:"-"`
	// Apart is set on an attribute that is not in the body, such as a part of the id.
	Apart bool `json:"apart,omitzero"`
	// InID is set on those of them that the id is made of.
	InID bool `json:"inID,omitzero"`

	// Required inputs must be given. An import cannot always give one, so Hard says that it can: the value is
	// neither secret nor missing from a GET.
	Required bool `json:"required,omitzero"`
	Hard     bool `json:"-"`
	// Output is set on all that only the service sets.
	Output bool `json:"output,omitzero"`
	// Stable outputs stay as they are through an update.
	Stable bool `json:"stable,omitzero"`
	// Filled inputs are known to get a value from the service when they have none.
	Filled bool `json:"filled,omitzero"`
	// WriteOnly inputs are not returned by a GET.
	WriteOnly bool `json:"writeOnly,omitzero"`
	// Sensitive is never set on what has attributes of its own, but on each of those.
	Sensitive bool `json:"sensitive,omitzero"`

	Description string `json:"-"`
	// Elem describes the elements of a list or a map.
	Elem *Attribute `json:"elem,omitzero"`
	// Attributes are the members of an object, sorted by name. There is at least one.
	Attributes []*Attribute `json:"attributes,omitzero"`

	// keys name the members that tell the items of a list apart.
	keys []string
	// discriminator is the member whose value picks a variant.
	discriminator *Attribute
	// listed is set on JSON that holds the rest of the object around it, and names the members that are not in it.
	listed []string
	// derived is set on an input that the service works out from others, unless it is given.
	derived bool
	// foreign is set at and inside what may be managed elsewhere, such as inline children.
	foreign bool
	// fallback is the value of a part of the id that is not given.
	fallback string
}

// Member returns the attribute of an object that has a name, or nil.
func (a *Attribute) Member(name string) *Attribute {
	i, ok := slices.BinarySearchFunc(a.Attributes, name, func(m *Attribute, name string) int {
		return strings.Compare(m.Name, name)
	})
	if !ok {
		return nil
	}
	return a.Attributes[i]
}

// Add gives an object more attributes.
func (a *Attribute) Add(members ...*Attribute) {
	a.Attributes = append(a.Attributes, members...)
	slices.SortFunc(a.Attributes, func(x, y *Attribute) int { return strings.Compare(x.Name, y.Name) })
}

// Nested returns the object that the attribute is or has as its elements, or nil.
func (a *Attribute) Nested() *Attribute {
	switch {
	case a.Kind == Object:
		return a
	case a.Elem != nil && a.Elem.Kind == Object:
		return a.Elem
	}
	return nil
}

// Any reports whether the attribute, or one inside it, passes a test.
func (a *Attribute) Any(test func(*Attribute) bool) bool {
	if nested := a.Nested(); nested != nil && !test(a) {
		return slices.ContainsFunc(nested.Attributes, func(m *Attribute) bool { return m.Any(test) })
	}
	return test(a)
}

// HasSecret reports whether the attribute, or one inside it, is sensitive.
func (a *Attribute) HasSecret() bool { return a.Any(func(m *Attribute) bool { return m.Sensitive }) }

// AsOutput returns a copy in which all that is in the body is an output.
func (a Attribute) AsOutput() *Attribute {
	if a.Apart {
		return &a
	}
	a.Output, a.Required, a.Hard, a.Attributes = true, false, false, slices.Clone(a.Attributes)
	for i, m := range a.Attributes {
		a.Attributes[i] = m.AsOutput()
	}
	if a.Elem != nil {
		a.Elem = a.Elem.AsOutput()
	}
	return &a
}
