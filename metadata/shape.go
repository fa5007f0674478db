package metadata

import (
	"sort"
	"strings"
)

// JSON is the text of one JSON value. The empty string stands for no value.
type JSON string

// A Kind is the JSON type of a value.
type Kind string

// The kinds. The zero Kind accepts any value.
const (
	KindString  Kind = "string"
	KindInteger Kind = "integer"
	KindNumber  Kind = "number"
	KindBoolean Kind = "boolean"
	KindArray   Kind = "array"
	KindObject  Kind = "object"
)

// A Property describes a value: a member of an object, an array's items, a map's values or a whole body.
// An object with neither Shape nor Elem is free-form.
type Property struct {
	// Name is the name on the wire. It is set for the members of a shape only.
	Name string `json:"name,omitzero"`
	Kind Kind   `json:"kind,omitzero"`
	// Shape is the key of the shape that lists an object's members.
	Shape string `json:"shape,omitzero"`

	Required bool `json:"required,omitzero"`
	// ReadOnly values are never compared and never sent.
	ReadOnly bool `json:"readOnly,omitzero"`
	// WriteOnly values are not returned by a GET.
	WriteOnly bool `json:"writeOnly,omitzero"`
	// Secret values, and all that is inside them, are never shown.
	Secret bool `json:"secret,omitzero"`

	// Default is the spec's default, if it passes the property's own constraints.
	// A FactDefault on the property's path takes its place.
	Default JSON `json:"default,omitzero"`
	// Keys are the paths, inside an array's item, that x-ms-identifiers names.
	Keys        []string     `json:"keys,omitzero"`
	Constraints *Constraints `json:"constraints,omitzero"`
	// Elem describes an array's items, or the members of an object that Shape does not list.
	Elem *Property `json:"elem,omitzero"`

	// ClientName is the member's x-ms-client-name, if that is another than Name.
	ClientName string `json:"clientName,omitzero"`
	// Flatten is x-ms-client-flatten: users see the members of this object in its place.
	Flatten bool `json:"flatten,omitzero"`
	// ClientDefault is the x-ms-client-default of a required member: what is sent where the inputs have no value.
	ClientDefault JSON `json:"clientDefault,omitzero"`
	// Description is the spec's. The export has it, and generated code that only plans does not.
	Description string `json:"description,omitzero"`
}

// Constraints limit a value. Bounds are JSON numbers, kept exact; an empty one is not set.
type Constraints struct {
	Format string `json:"format,omitzero"`
	Enum   Enum   `json:"enum,omitzero"`
	// OpenEnum is set when the service also accepts values that Enum lacks.
	OpenEnum bool `json:"openEnum,omitzero"`
	// Pattern is set only when Go's regexp package compiles it.
	Pattern string `json:"pattern,omitzero"`

	Minimum          JSON `json:"minimum,omitzero"`
	Maximum          JSON `json:"maximum,omitzero"`
	ExclusiveMinimum bool `json:"exclusiveMinimum,omitzero"`
	ExclusiveMaximum bool `json:"exclusiveMaximum,omitzero"`
	MultipleOf       JSON `json:"multipleOf,omitzero"`
	MinLength        JSON `json:"minLength,omitzero"`
	MaxLength        JSON `json:"maxLength,omitzero"`
	MinItems         JSON `json:"minItems,omitzero"`
	MaxItems         JSON `json:"maxItems,omitzero"`
	UniqueItems      bool `json:"uniqueItems,omitzero"`
}

// An Enum lists the values of a property: strings as they are, anything else as JSON text.
type Enum []string

// A Shape lists the members of an object. Shapes refer to each other by key and may form cycles.
type Shape struct {
	Key string `json:"key,omitzero"`
	// Discriminator names the member whose value picks one of Variants.
	Discriminator string `json:"discriminator,omitzero"`
	// Properties are sorted by name and include the inherited ones.
	Properties []Property `json:"properties,omitzero"`
	// Variants are sorted by value and include the variants of variants.
	Variants []Variant `json:"variants,omitzero"`
}

// A Variant is the shape that an object has for one value of its discriminator.
type Variant struct {
	Value string `json:"value,omitzero"`
	Shape string `json:"shape,omitzero"`
}

// FindShape returns the shape with a key, among shapes that are sorted by key, or nil.
func FindShape(shapes []Shape, key string) *Shape {
	if i, ok := sort.Find(len(shapes), func(i int) int { return strings.Compare(key, shapes[i].Key) }); ok {
		return &shapes[i]
	}
	return nil
}

// Property returns the member with a name, or nil.
func (s *Shape) Property(name string) *Property {
	if i, ok := sort.Find(len(s.Properties), func(i int) int {
		return strings.Compare(name,
			s.Properties[i].Name)
	}); ok {
		return &s.Properties[i]
	}
	return nil
}
