package specs

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/go-json-experiment/json/jsontext"
)

// A schema is a Swagger schema as it is written. Numbers stay text, so that none loses precision.
// Hundreds of thousands are held at once, so the keys that few of them have are stored apart.
type schema struct {
	at mark

	Ref                         string
	AllOf                       []*schema
	Type, Description, ReadOnly text
	// Properties are sorted by name.
	Properties []member
	Items      *schema

	// Seldom is never nil in a decoded schema. Limits is nil when there is none.
	Seldom *seldom
	Limits *limits
	// boolean is set when the whole schema is true or false, as additionalProperties may be.
	boolean bool
	// scalar remembers what a schema that leads to no other makes of a property, in whatever file it stands.
	scalar atomic.Pointer[Property]
}

// A member's schema is nil when it is written as null.
type member struct {
	name   string
	schema *schema
}

type seldom struct {
	Required, Mutability, Identifiers         texts
	Discriminator, DiscriminatorValue, Secret text
	Additional                                *schema
	Default                                   jsontext.Value
}

var noneOfThem seldom

type limits struct {
	Enum texts
	// EnumInfo is x-ms-enum.
	EnumInfo *enumInfo

	Format, Pattern, MultipleOf                           text
	Minimum, Maximum, ExclusiveMinimum, ExclusiveMaximum  text
	MinLength, MaxLength, MinItems, MaxItems, UniqueItems text
}

func (s *schema) read(d *decoder, after int) (err error) {
	if d.depth > maxNesting {
		return fmt.Errorf("nested deeper than the limit of %d", maxNesting)
	}
	if s.Seldom == &noneOfThem { // The schema's key stands twice.
		s.Seldom = nil
	}
	s.at = d.mark(after)
	if kind := d.peek(); kind == '{' {
		err = d.object("a schema", func(key []byte, end int) error { return s.readKey(d, key, end) })
	} else {
		s.boolean, err = kind == 't' || kind == 'f', d.skip()
	}
	if s.Seldom == nil {
		s.Seldom = &noneOfThem
	}
	return err
}

func (s *schema) readKey(d *decoder, key []byte, end int) (err error) {
	switch string(key) {
	case "$ref":
		return d.ref(&s.Ref)
	case "allOf":
		return list(d, &s.AllOf, "allOf")
	case "type":
		return d.scalar(&s.Type)
	case "description":
		return d.scalar(&s.Description)
	case "readOnly":
		return d.scalar(&s.ReadOnly)
	case "properties":
		return s.readProperties(d)
	case "items":
		return optional(d, &s.Items, end)
	case "additionalProperties":
		return optional(d, &made(&s.Seldom).Additional, end)
	case "required":
		return d.scalars(&made(&s.Seldom).Required)
	case "discriminator":
		return d.scalar(&made(&s.Seldom).Discriminator)
	case "x-ms-discriminator-value":
		return d.scalar(&made(&s.Seldom).DiscriminatorValue)
	case "x-ms-secret":
		return d.scalar(&made(&s.Seldom).Secret)
	case "x-ms-mutability":
		return d.scalars(&made(&s.Seldom).Mutability)
	case "x-ms-identifiers":
		return d.scalars(&made(&s.Seldom).Identifiers)
	case "default":
		made(&s.Seldom).Default, err = d.value()
		return err
	case "enum":
		return d.scalars(&made(&s.Limits).Enum)
	case "x-ms-enum":
		return optional(d, &made(&s.Limits).EnumInfo, end)
	}
	if limit := limitKeys[string(key)]; limit != nil {
		return d.scalar(limit(made(&s.Limits)))
	}
	return d.skip()
}

var limitKeys = map[string]func(*limits) *text{
	"format":           func(l *limits) *text { return &l.Format },
	"pattern":          func(l *limits) *text { return &l.Pattern },
	"multipleOf":       func(l *limits) *text { return &l.MultipleOf },
	"minimum":          func(l *limits) *text { return &l.Minimum },
	"maximum":          func(l *limits) *text { return &l.Maximum },
	"exclusiveMinimum": func(l *limits) *text { return &l.ExclusiveMinimum },
	"exclusiveMaximum": func(l *limits) *text { return &l.ExclusiveMaximum },
	"minLength":        func(l *limits) *text { return &l.MinLength },
	"maxLength":        func(l *limits) *text { return &l.MaxLength },
	"minItems":         func(l *limits) *text { return &l.MinItems },
	"maxItems":         func(l *limits) *text { return &l.MaxItems },
	"uniqueItems":      func(l *limits) *text { return &l.UniqueItems },
}

// readProperties keeps the last of the members that share a name, as AutoRest does.
func (s *schema) readProperties(d *decoder) error {
	all := append(make([]member, 0, 32), s.Properties...)
	err := d.object("properties", func(name []byte, end int) error {
		var written *schema
		err := optional(d, &written, end)
		all = append(all, member{string(name), written})
		return err
	})
	slices.Reverse(all)
	slices.SortStableFunc(all, func(a, b member) int { return strings.Compare(a.name, b.name) })
	s.Properties = append([]member(nil), slices.CompactFunc(all, func(a, b member) bool { return a.name == b.name })...)
	return err
}

// property returns the schema of a member, or nil.
func (s *schema) property(name string) *schema {
	if i, ok := slices.BinarySearchFunc(s.Properties, name, func(m member, name string) int { return strings.Compare(m.name, name) }); ok {
		return s.Properties[i].schema
	}
	return nil
}

type enumInfo struct{ ModelAsString text }

func (e *enumInfo) read(d *decoder, _ int) error {
	return d.only("x-ms-enum", "modelAsString", &e.ModelAsString)
}

// methods is a path item as it is written.
type methods struct {
	Parameters                    []*parameter
	Put, Patch, Get, Delete, Post *operation
}

func (m *methods) read(d *decoder, _ int) error {
	return d.object("a path item", func(key []byte, end int) error {
		switch string(key) {
		case "parameters":
			return list(d, &m.Parameters, "parameters")
		case "put":
			return optional(d, &m.Put, end)
		case "patch":
			return optional(d, &m.Patch, end)
		case "get":
			return optional(d, &m.Get, end)
		case "delete":
			return optional(d, &m.Delete, end)
		case "post":
			return optional(d, &m.Post, end)
		}
		return d.skip()
	})
}

type operation struct {
	at mark

	ID, Summary, Description, LongRunning, FinalStateVia text
	Parameters                                           []*parameter
	// Statuses are sorted. OK is the only response that is read.
	Statuses []string
	OK       *parameter
}

func (op *operation) read(d *decoder, after int) error {
	op.at = d.mark(after)
	return d.object("an operation", func(key []byte, _ int) error {
		switch string(key) {
		case "operationId":
			return d.scalar(&op.ID)
		case "summary":
			return d.scalar(&op.Summary)
		case "description":
			return d.scalar(&op.Description)
		case "parameters":
			return list(d, &op.Parameters, "parameters")
		case "responses":
			return op.readResponses(d)
		case "x-ms-long-running-operation":
			return d.scalar(&op.LongRunning)
		case "x-ms-long-running-operation-options":
			return d.only("x-ms-long-running-operation-options", "final-state-via", &op.FinalStateVia)
		}
		return d.skip()
	})
}

func (op *operation) readResponses(d *decoder) error {
	err := d.members(func(status []byte, end int) error {
		if op.Statuses = append(op.Statuses, string(status)); string(status) == "200" {
			return optional(d, &op.OK, end)
		}
		return d.skip()
	})
	slices.Sort(op.Statuses)
	op.Statuses = slices.Compact(op.Statuses)
	return err
}

// A parameter also serves for a response, of which only the $ref and the schema matter.
type parameter struct {
	Ref                           string
	Name, In, Required, Default   text
	Pattern, MinLength, MaxLength text
	Enum                          texts
	Schema                        *schema
}

func (p *parameter) read(d *decoder, _ int) error {
	return d.object("a parameter or a response", func(key []byte, end int) error {
		switch string(key) {
		case "$ref":
			return d.ref(&p.Ref)
		case "name":
			return d.scalar(&p.Name)
		case "in":
			return d.scalar(&p.In)
		case "pattern":
			return d.scalar(&p.Pattern)
		case "minLength":
			return d.scalar(&p.MinLength)
		case "maxLength":
			return d.scalar(&p.MaxLength)
		case "required":
			return d.scalar(&p.Required)
		case "default":
			return d.scalar(&p.Default)
		case "enum":
			return d.scalars(&p.Enum)
		case "schema":
			return optional(d, &p.Schema, end)
		}
		return d.skip()
	})
}
