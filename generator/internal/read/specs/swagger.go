package specs

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// maxNesting bounds the JSON depth of one definition. Real ones stay under 20.
const maxNesting = 200

// A schema is a Swagger schema as it is written. Numbers stay text, so that none loses precision.
// Hundreds of thousands are held at once, so the keys that few of them have are stored apart.
type schema struct {
	// at is the offset in the blob at which the schema's key ends.
	at int

	Ref         string    `json:"$ref"`
	AllOf       []*schema `json:"allOf"`
	Type        text      `json:"type"`
	Description text      `json:"description"`
	Properties  members   `json:"properties"`
	Items       *schema   `json:"items"`
	ReadOnly    text      `json:"readOnly"`

	// Rare is never nil in a decoded schema. Limits is nil when there is none.
	// The option has two names, since the json/v2 of GOEXPERIMENT=jsonv2 knows only inline in Go 1.26.
	Rare   *rare   `json:",embed,inline"` //nolint:staticcheck // It does not know json/v2's option.
	Limits *limits `json:",embed,inline"` //nolint:staticcheck // The same.

	// boolean is set when the whole schema is true or false, as additionalProperties may be.
	boolean bool
	// scalar remembers what a schema that leads to no other makes of a property, in whatever file it stands.
	scalar atomic.Pointer[Property]
}

type rare struct {
	Required           texts          `json:"required"`
	Additional         *schema        `json:"additionalProperties"`
	Discriminator      text           `json:"discriminator"`
	DiscriminatorValue text           `json:"x-ms-discriminator-value"`
	Secret             text           `json:"x-ms-secret"`
	Mutability         texts          `json:"x-ms-mutability"`
	Identifiers        texts          `json:"x-ms-identifiers"`
	Default            jsontext.Value `json:"default"`
	ClientDefault      jsontext.Value `json:"x-ms-client-default"`
	ClientName         text           `json:"x-ms-client-name"`
	Flatten            text           `json:"x-ms-client-flatten"`
}

var nothingRare rare

type limits struct {
	Format   text  `json:"format"`
	Enum     texts `json:"enum"`
	EnumInfo *struct {
		ModelAsString text `json:"modelAsString"`
	} `json:"x-ms-enum"`
	Pattern          text `json:"pattern"`
	Minimum          text `json:"minimum"`
	Maximum          text `json:"maximum"`
	ExclusiveMinimum text `json:"exclusiveMinimum"`
	ExclusiveMaximum text `json:"exclusiveMaximum"`
	MultipleOf       text `json:"multipleOf"`
	MinLength        text `json:"minLength"`
	MaxLength        text `json:"maxLength"`
	MinItems         text `json:"minItems"`
	MaxItems         text `json:"maxItems"`
	UniqueItems      text `json:"uniqueItems"`
}

func (s *schema) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	if dec.StackDepth() > maxNesting {
		return fmt.Errorf("nested deeper than the limit of %d", maxNesting)
	}
	type fields schema
	*s = schema{at: int(dec.InputOffset())}
	if kind := dec.PeekKind(); kind == '{' {
		err = json.UnmarshalDecode(dec, (*fields)(s))
	} else {
		s.boolean, err = kind == 't' || kind == 'f', dec.SkipValue()
	}
	if s.Rare == nil {
		s.Rare = &nothingRare
	}
	return err
}

// members are sorted by name. One that is written as null is left out.
type members []member

type member struct {
	name   string
	schema *schema
}

// UnmarshalJSONFrom keeps the last of the members that share a name, as AutoRest does.
func (m *members) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if dec.PeekKind() != '{' {
		return json.UnmarshalDecode(dec, new(struct{})) // Only null passes.
	}
	all := make(members, 0, 32)
	_, err := dec.ReadToken()
	for err == nil {
		var token jsontext.Token
		if token, err = dec.ReadToken(); err != nil || token.Kind() == '}' {
			break
		}
		all = append(all, member{token.String(), new(schema)})
		if last := &all[len(all)-1]; dec.PeekKind() == 'n' {
			last.schema, err = nil, dec.SkipValue()
		} else {
			err = last.schema.UnmarshalJSONFrom(dec)
		}
	}
	slices.Reverse(all)
	slices.SortStableFunc(all, func(a, b member) int { return strings.Compare(a.name, b.name) })
	all = slices.CompactFunc(all, func(a, b member) bool { return a.name == b.name })
	*m = slices.Clone(slices.DeleteFunc(all, func(one member) bool { return one.schema == nil }))
	return err
}

// methods is a path item as it is written.
type methods struct {
	Parameters []*parameter `json:"parameters"`
	Put        *operation   `json:"put"`
	Patch      *operation   `json:"patch"`
	Get        *operation   `json:"get"`
	Delete     *operation   `json:"delete"`
	Post       *operation   `json:"post"`
}

type operation struct {
	at int

	ID          text         `json:"operationId"`
	Summary     text         `json:"summary"`
	Description text         `json:"description"`
	Parameters  []*parameter `json:"parameters"`
	Responses   struct {
		OK *parameter `json:"200"`
		// Of the others, only the status codes are read.
		Others map[string]text `json:",embed,inline"` //nolint:staticcheck // As for schema.
	} `json:"responses"`
	LongRunning text `json:"x-ms-long-running-operation"`
	Options     struct {
		FinalStateVia text `json:"final-state-via"`
	} `json:"x-ms-long-running-operation-options"`
}

func (op *operation) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	type fields operation
	op.at = int(dec.InputOffset())
	return json.UnmarshalDecode(dec, (*fields)(op))
}

// A parameter also serves for a response, of which only the $ref and the schema matter.
type parameter struct {
	Ref       string  `json:"$ref"`
	Name      text    `json:"name"`
	In        text    `json:"in"`
	Required  text    `json:"required"`
	Default   text    `json:"default"`
	Pattern   text    `json:"pattern"`
	MinLength text    `json:"minLength"`
	MaxLength text    `json:"maxLength"`
	Enum      texts   `json:"enum"`
	Schema    *schema `json:"schema"`
}
