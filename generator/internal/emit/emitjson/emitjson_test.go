package emitjson

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/internal/constants"
	"github.com/azmend/azmend/internal/exportformat"
	"github.com/azmend/azmend/metadata"
)

// A node is a part of the schema.
type node struct {
	Ref         string           `json:"$ref"`
	Defs        map[string]*node `json:"$defs"`
	Description string
	Type        string
	Const       json.RawMessage
	Enum        []string
	OneOf       []*node
	Items       *node
	Properties  map[string]*node
}

func (n *node) values() []string {
	values := slices.Clone(n.Enum)
	for _, one := range n.OneOf {
		values = append(values, strings.Trim(string(one.Const), `"`))
	}
	return slices.Sorted(slices.Values(values))
}

func sorted[T ~string](values []T) (texts []string) {
	for _, value := range values {
		texts = append(texts, string(value))
	}
	slices.Sort(texts)
	return texts
}

// The tests of package export validate real files. This one finds what no file happens to have.
func TestTheSchemaHasEveryFieldAndConstant(t *testing.T) {
	var root node
	if err := json.Unmarshal(Schema, &root); err != nil || !bytes.HasPrefix(Schema, []byte(Header(SchemaFile))) {
		t.Fatalf("the schema must be JSON that opens with %s (error: %v)", Header(SchemaFile), err)
	}
	if got := string(root.Properties["format"].Const); got != fmt.Sprint(exportformat.Version) {
		t.Errorf("the schema is for format %s", got)
	}
	notes := []string{"$comment", "$schema"}
	for _, f := range exportformat.Fields(reflect.TypeFor[exportformat.Note]()) {
		notes = append(notes, f.Key)
	}
	seen := map[reflect.Type]bool{}
	var walk func(path string, typ reflect.Type, n *node)
	walk = func(path string, typ reflect.Type, n *node) {
		if n.Ref != "" {
			n = root.Defs[strings.TrimPrefix(n.Ref, "#/$defs/")]
		}
		want := map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "boolean", reflect.Slice: "array", reflect.Struct: "object"}[typ.Kind()]
		switch {
		case typ.Kind() == reflect.Pointer:
			walk(path, typ.Elem(), n)
		case typ == reflect.TypeFor[metadata.JSON]():
		case constants.Of(typ) != nil || typ.Kind() == reflect.String && typ.PkgPath() != "":
			if got, want := n.values(), sorted(constants.Of(typ)); want == nil || !slices.Equal(got, want) {
				t.Errorf("%s has the values %q in export.schema.json, and %q in package constants", path, got, want)
			}
		case n.Type != want:
			t.Errorf("%s is of type %q in export.schema.json, not %q", path, n.Type, want)
		case want == "array" && n.Items != nil:
			walk(path+"[]", typ.Elem(), n.Items)
		case want == "object" && !seen[typ]:
			seen[typ] = true
			rest := maps.Clone(n.Properties)
			for _, f := range exportformat.Fields(typ) {
				if member := rest[f.Key]; member == nil || member.Description == "" {
					t.Errorf("export.schema.json does not describe %s.%s", path, f.Key)
				} else {
					walk(path+"."+f.Key, typ.FieldByIndex(f.Index).Type, member)
				}
				delete(rest, f.Key)
			}
			for key := range rest {
				if !slices.Contains(notes, key) {
					t.Errorf("export.schema.json has %s.%s, which no export does", path, key)
				}
			}
		}
	}
	walk("", reflect.TypeFor[exportformat.File](), &root)

	for name, want := range map[string][]string{"form": sorted(metadata.Forms), "evidence": sorted(override.Grades)} {
		if got := root.Defs[name].values(); !slices.Equal(got, want) {
			t.Errorf("%s has the values %q in export.schema.json, not %q", name, got, want)
		}
	}
	for name, typ := range map[string]reflect.Type{"call": reflect.TypeFor[metadata.Call](), "parameters": reflect.TypeFor[metadata.Parameters]()} {
		var want []string
		for f := range typ.Fields() {
			want = append(want, strings.TrimSuffix(f.Tag.Get("json"), ",omitempty"))
		}
		if got := slices.Sorted(maps.Keys(root.Defs[name].Properties)); !slices.Equal(got, sorted(want)) {
			t.Errorf("%s has the keys %q in export.schema.json, not %q", name, got, want)
		}
	}
}

func TestFileNamesStayInTheirFolder(t *testing.T) {
	for namespace, want := range map[string]string{"Microsoft.DBforMySQL": "microsoft.dbformysql.json", `..\a:"%`: "%2E.%5Ca%3A%22%25.json"} {
		if got := FileName(namespace); got != want {
			t.Errorf("%s is in %s, not %s", namespace, got, want)
		}
	}
}
