// Package emitjson renders metadata as the JSON export: a file for each namespace, and their JSON Schema.
package emitjson

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// SchemaFile is in a folder of its own, so that *.json names the namespaces alone.
const SchemaFile = "schema/export.schema.json"

// Schema is the content of SchemaFile. It must not be modified.
//
//go:embed export.schema.json
var Schema []byte

// Header returns the line that the file at a path opens with. It names the file, so that a copy is its maker's to keep.
func Header(name string) string {
	return fmt.Sprintf(`{"$comment": "%s as %s. DO NOT EDIT.",`, export.Marker, name)
}

// FileName returns the name of a namespace's file: the namespace in lower case, with %XX for each byte that is
// no letter, digit, hyphen, underscore or inner dot.
func FileName(namespace string) string {
	var name strings.Builder
	for i, c := range []byte(strings.ToLower(namespace)) {
		if 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_' || c == '.' && i > 0 {
			name.WriteByte(c)
		} else {
			fmt.Fprintf(&name, "%%%02X", c)
		}
	}
	return name.String() + ".json"
}

// A file is what follows the header.
type file struct {
	Schema string `json:"$schema"`
	Format int    `json:"format"`
	*lifecycle.Namespace
	Shapes []metadata.Shape `json:"shapes,omitzero"`
}

// Namespace renders the file of one namespace, whose resources must all have the same Shapes.
func Namespace(ns *lifecycle.Namespace) ([]byte, error) {
	text, err := File(Header(FileName(ns.Name)), file{SchemaFile, export.Format, ns, ns.Resources[0].Shapes})
	if err != nil {
		return nil, fmt.Errorf("exporting %s: %w", ns.Name, err)
	}
	return text, nil
}

// File renders the members of an object after a header, which opens the object.
func File(header string, object any) ([]byte, error) {
	line, err := json.Marshal(object, json.Deterministic(true),
		json.WithMarshalers(typedEnums()), jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true),
		jsontext.AllowInvalidUTF8(true), jsontext.PreserveRawStrings(true))
	if err != nil {
		return nil, err
	}
	text := breakLines(jsontext.NewDecoder(bytes.NewBuffer(line)), make([]byte, 0, len(line)*5/4), "", "\n")
	return append(append([]byte(header), text[len("{"):]...), '\n'), nil
}

// typedEnums gives each value of an enum its JSON type back, which the metadata leaves to the property's kind.
func typedEnums() *json.Marshalers {
	var kind metadata.Kind
	return json.JoinMarshalers(
		json.MarshalToFunc(func(_ *jsontext.Encoder, p *metadata.Property) error {
			kind = p.Kind
			return errors.ErrUnsupported // The property is then written as usual.
		}),
		json.MarshalToFunc(func(enc *jsontext.Encoder, enum metadata.Enum) error {
			values := make([]any, len(enum))
			for i, text := range enum {
				values[i] = text
				if value := jsontext.Value(text); kind != metadata.KindString && value.Compact() == nil &&
					string(value) == text && value.Kind() != '"' {
					values[i] = value
				}
			}
			return json.MarshalEncode(enc, values)
		}))
}
