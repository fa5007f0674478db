// Package emitjson renders metadata as the JSON export: a file for each namespace, and their JSON Schema.
package emitjson

import (
	_ "embed"
	"fmt"
	"reflect"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/exportformat"
)

// SchemaFile is in a folder of its own, so that *.json names the namespaces alone.
const SchemaFile = "schema/export.schema.json"

// Schema is the content of SchemaFile. It must not be modified.
//
//go:embed export.schema.json
var Schema []byte

// Header returns the line that the file at a path opens with. It names the file, so that a copy is its maker's to keep.
func Header(name string) string {
	return fmt.Sprintf(`{"$comment": "%s as %s. DO NOT EDIT.",`, exportformat.Marker, name)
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

// Namespace renders the file of one namespace.
func Namespace(name string, resources []*resolve.Resource) []byte {
	meta := resolve.Metadata(name, resources)
	file := &exportformat.File{Format: exportformat.Version, Namespace: *meta, Shapes: meta.Resources[0].Shapes}
	p := printer{notes: notesOf(file, resources)}
	fmt.Fprintf(&p, "%s\n  \"$schema\": %q", Header(FileName(name)), SchemaFile)
	p.members(reflect.ValueOf(file).Elem(), 0, true, ",")
	p.WriteString("\n}\n")
	return p.Bytes()
}
