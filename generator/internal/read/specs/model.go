// Package specs reads a checkout of azure-rest-api-specs into resources.
//
// Reading has two steps. Index scans every file once and lists what is there. Load then decodes
// only what the bodies of the wanted resources reach, and links it into a graph that may have cycles.
// A $ref is never expanded in place, never fetched and never followed out of the checkout.
package specs

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/metadata"
)

// A Pos is a place in a spec file.
type Pos struct {
	// File is relative to the checkout's root, with forward slashes.
	File string
	Line int
	// Offset is where the key of the member ends, in bytes of the file's UTF-8 text without a byte order mark.
	Offset int
}

func (p Pos) String() string {
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Errorf returns a *textfile.Error at the place.
func (p Pos) Errorf(format string, args ...any) error {
	return &textfile.Error{File: p.File, Line: p.Line, Err: fmt.Errorf(format, args...)}
}

// An Entry names a resource and says where it is declared.
type Entry struct {
	Type, Version, Template string
	// Declared is the key under "paths". It differs from Template where a type segment is an enum parameter.
	Declared string
	Pos      Pos
	// HasPut is false for a resource that only PATCH writes.
	HasPut bool
}

// Namespace returns the part of the type before the first slash.
func (e Entry) Namespace() string {
	namespace, _, _ := strings.Cut(e.Type, "/")
	return namespace
}

// A Resource is an ARM type at one API version on one URL template, as the spec has it.
type Resource struct {
	Entry
	// Names lists the names that the resource can have. It is empty when the name is free.
	Names []string
	// Parameters are those of the template that have constraints.
	Parameters []metadata.Property
	// An operation is nil when the spec lacks it.
	Put, Patch, Get, Delete *Operation
	// Actions are the POSTs that only read, sorted by name. [Resource.LoadActions] sets them.
	Actions []Action

	tree *Tree
}

// Body returns the body that creates the resource, or nil when there is none.
func (r *Resource) Body() *Property {
	if r.Put != nil {
		return r.Put.Body
	}
	return r.Patch.Body
}

// PatchBody returns the body of the PATCH, or nil when there is none.
func (r *Resource) PatchBody() *Property {
	if r.Patch == nil {
		return nil
	}
	return r.Patch.Body
}

// An Operation is one HTTP method on a template.
type Operation struct {
	Pos Pos
	ID  string
	// Description joins the summary and the description.
	Description string
	// Body is the request's body, and for a GET the response's. It may be nil.
	Body *Property
	// Answer is the response's body. It is read for a GET and a POST alone, and may be nil.
	Answer *Property
	// Statuses are the documented status codes, sorted.
	Statuses []string

	// Parameters are those of the query and the headers, but for api-version.
	Parameters []Parameter
	// Query and Headers hold, encoded, the required ones for which the spec has a value.
	Query, Headers       string
	IfMatch, IfNoneMatch bool
	LongRunning          bool
	FinalStateVia        string
}

// A Parameter is a query parameter or a header.
type Parameter struct {
	Name string
	// In is "query" or "header".
	In   string
	Enum []string
	// Needed is set when the parameter is required, and the spec has no value for it.
	Needed bool
}

// Needs returns the names of the needed parameters in the query or the headers.
func (op *Operation) Needs(in string) (names []string) {
	for _, p := range op.Parameters {
		if p.Needed && p.In == in {
			names = append(names, p.Name)
		}
	}
	return names
}

// A Property is one use of a schema: a member of an object, an array's items, a map's values or a body.
// Keys beside a $ref, but for type, have already won over the target's. Properties are shared and must not be modified.
type Property struct {
	Name        string
	Pos         Pos
	Description string
	Kind        metadata.Kind
	// StrayKind is a type beside the $ref that is not its target's, and so does not count.
	StrayKind metadata.Kind

	Required bool
	// ReadOnly is set by readOnly and by an x-ms-mutability of read alone.
	ReadOnly bool
	// Secret is set by x-ms-secret and by the format "password".
	Secret     bool
	Mutability Mutability
	// HidesDefault is set when the default stands beside a $ref whose target has one too.
	HidesDefault bool
	// Default is as the spec has it, valid or not. A null default is none.
	Default     metadata.JSON
	Identifiers []string
	Constraints *metadata.Constraints

	// These are x-ms-client-name, x-ms-client-flatten and, if it is a scalar, x-ms-client-default.
	ClientName    string
	Flatten       bool
	ClientDefault metadata.JSON

	// Object is nil unless the value is an object with named members.
	Object *Object
	// Elem describes an array's items or a map's values.
	Elem *Property
	// Via lists the schemas inside other definitions that the $ref leads through, and whose annotations it so takes.
	Via []Pos
}

// Mutability is the set that x-ms-mutability gives. The empty set means that there is no annotation.
type Mutability uint8

// The members of a Mutability.
const (
	Create Mutability = 1 << iota
	Read
	Update
)

// CreateOnly reports whether the set has create and lacks update.
func (m Mutability) CreateOnly() bool { return m&(Create|Update) == Create }

// UpdateOnly reports whether the set has update and lacks create.
func (m Mutability) UpdateOnly() bool { return m&(Create|Update) == Update }

// Unreadable reports whether there is an annotation and it lacks read.
func (m Mutability) Unreadable() bool { return m != 0 && m&Read == 0 }

// An Object lists named members, with allOf flattened.
type Object struct {
	// Name is the definition's, followed for an inline schema by the members that lead to it.
	Name string
	Pos  Pos
	// Properties are sorted by name.
	Properties    []*Property
	Discriminator string
	// Variants are sorted by value and include the variants of variants.
	Variants []Variant

	// edges remembers those of an object with variants.
	edges atomic.Pointer[[]Edge]
}

// A Variant is the object that one value of a discriminator picks.
type Variant struct {
	Value  string
	Object *Object
}

// Property returns the named member, or nil. It does not look into variants.
func (o *Object) Property(name string) *Property {
	if o == nil {
		return nil
	}
	if i, ok := o.search(name); ok {
		return o.Properties[i]
	}
	return nil
}

func (o *Object) search(name string) (int, bool) {
	return slices.BinarySearchFunc(o.Properties, name, func(p *Property, name string) int {
		return strings.Compare(p.Name, name)
	})
}
