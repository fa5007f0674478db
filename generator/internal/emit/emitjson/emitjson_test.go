package emitjson

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/generator/internal/read/override"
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

// declaredConstants returns the constants in the source of package metadata, by the name of their type.
func declaredConstants(t *testing.T) map[string][]string {
	declared := map[string][]string{}
	names, _ := filepath.Glob("../../../../metadata/*.go")
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 && spec.Names[0].IsExported() {
				typ, typed := spec.Type.(*ast.Ident)
				if literal, ok := spec.Values[0].(*ast.BasicLit); ok && typed {
					value, _ := strconv.Unquote(literal.Value)
					declared[typ.Name] = append(declared[typ.Name], value)
				}
			}
		}
	}
	return declared
}

// The tests of package export validate real files. This one finds what no file happens to have.
func TestTheSchemaHasEveryFieldAndConstant(t *testing.T) {
	var root node
	if err := json.Unmarshal(Schema, &root); err != nil || !bytes.HasPrefix(Schema, []byte(Header(SchemaFile))) {
		t.Fatalf("the schema must be JSON that opens with %s (error: %v)", Header(SchemaFile), err)
	}
	if got := string(root.Properties["format"].Const); got != fmt.Sprint(export.Format) {
		t.Errorf("the schema is for format %s", got)
	}
	constants := declaredConstants(t)
	seen := map[reflect.Type]bool{}
	var walk func(path string, typ reflect.Type, n *node)
	walk = func(path string, typ reflect.Type, n *node) {
		if n.Ref != "" {
			n = root.Defs[strings.TrimPrefix(n.Ref, "#/$defs/")]
		}
		want := map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "boolean",
			reflect.Slice: "array", reflect.Struct: "object"}[typ.Kind()]
		switch {
		case typ.Kind() == reflect.Pointer:
			walk(path, typ.Elem(), n)
		case typ == reflect.TypeFor[metadata.JSON]():
		case typ.Kind() == reflect.String && typ.PkgPath() != "":
			if got, want := n.values(), sorted(constants[typ.Name()]); !slices.Equal(got, want) {
				t.Errorf("%s has the values %q in export.schema.json, and %q in package metadata", path, got, want)
			}
			constant := reflect.New(typ).Interface().(encoding.TextUnmarshaler)
			for _, value := range append(n.values(), "novel") {
				if err := constant.UnmarshalText([]byte(value)); (err != nil) != (value == "novel") {
					t.Errorf("reading %q at %s gives the error %v", value, path, err)
				}
			}
		case n.Type != want:
			t.Errorf("%s is of type %q in export.schema.json, not %q", path, n.Type, want)
		case want == "array" && n.Items != nil:
			walk(path+"[]", typ.Elem(), n.Items)
		case want == "object" && !seen[typ]:
			seen[typ] = true
			rest := maps.Clone(n.Properties)
			for _, f := range reflect.VisibleFields(typ) {
				key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
				if f.Anonymous || key == "-" {
					continue
				}
				if member := rest[key]; member == nil || member.Description == "" {
					t.Errorf("export.schema.json does not describe %s.%s, or the field has no json tag", path, f.Name)
				} else {
					walk(path+"."+key, f.Type, member)
				}
				delete(rest, key)
			}
			for key := range rest {
				if key != "$comment" {
					t.Errorf("export.schema.json has %s.%s, which no export does", path, key)
				}
			}
		}
	}
	walk("", reflect.TypeFor[file](), &root)

	for name, want := range map[string][]string{"form": sorted(metadata.Forms), "evidence": sorted(override.Grades)} {
		if got := root.Defs[name].values(); !slices.Equal(got, want) {
			t.Errorf("%s has the values %q in export.schema.json, not %q", name, got, want)
		}
	}
	for name, typ := range map[string]reflect.Type{"call": reflect.TypeFor[metadata.Call](),
		"parameters": reflect.TypeFor[metadata.Parameters]()} {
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
	for namespace, want := range map[string]string{"Microsoft.DBforMySQL": "microsoft.dbformysql.json",
		`..\a:"%`: "%2E.%5Ca%3A%22%25.json"} {
		if got := FileName(namespace); got != want {
			t.Errorf("%s is in %s, not %s", namespace, got, want)
		}
	}
}
