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
	Name string
	Kind Kind
	// Shape is the key of the shape that lists an object's members.
	Shape string

	Required bool
	// ReadOnly values are never compared and never sent.
	ReadOnly bool
	// WriteOnly values are not returned by a GET.
	WriteOnly bool
	// Secret values, and all that is inside them, are never shown.
	Secret bool

	// Default is the spec's default, if it passes the property's own constraints.
	// A FactDefault on the property's path takes its place.
	Default JSON
	// Keys are the paths, inside an array's item, that x-ms-identifiers names.
	Keys        []string
	Constraints *Constraints
	// Elem describes an array's items, or the members of an object that Shape does not list.
	Elem *Property
}

// Constraints limit a value. Bounds are JSON numbers, kept exact; an empty one is not set.
type Constraints struct {
	Format string
	// Enum lists the values: strings as they are, anything else as JSON text.
	Enum []string
	// OpenEnum is set when the service also accepts values that Enum lacks.
	OpenEnum bool
	// Pattern is set only when Go's regexp package compiles it.
	Pattern string

	Minimum, Maximum                   JSON
	ExclusiveMinimum, ExclusiveMaximum bool
	MultipleOf                         JSON
	MinLength, MaxLength               JSON
	MinItems, MaxItems                 JSON
	UniqueItems                        bool
}

// A Shape lists the members of an object. Shapes refer to each other by key and may form cycles.
type Shape struct {
	Key string
	// Discriminator names the member whose value picks one of Variants.
	Discriminator string
	// Properties are sorted by name and include the inherited ones.
	Properties []Property
	// Variants are sorted by value and include the variants of variants.
	Variants []Variant
}

// A Variant is the shape that an object has for one value of its discriminator.
type Variant struct {
	Value string
	Shape string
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
	if i, ok := sort.Find(len(s.Properties), func(i int) int { return strings.Compare(name, s.Properties[i].Name) }); ok {
		return &s.Properties[i]
	}
	return nil
}
