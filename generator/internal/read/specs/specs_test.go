package specs

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const things = "/providers/Contoso.Lab/things/{name}"

// spec returns a file with some paths and definitions, each given without its braces.
func spec(paths, definitions string) string {
	return `{"swagger": "2.0", "info": {"version": "2024-01-01"}, "paths": {` + paths +
		`}, "definitions": {` + definitions + `}}`
}

// thing returns a file with one resource, whose body is the definition Thing.
func thing(definitions string) string {
	return spec(`"`+things+`": {"put": {"parameters": [{"in": "body", "schema": {"$ref": "#/definitions/Thing"}}]}}`,
		definitions)
}

func indexOf(t testing.TB, files map[string]string) (*Tree, *Index) {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	tree := OpenFS(fsys)
	index, err := tree.Index(context.Background(), "", func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	return tree, index
}

// body loads the body of the only resource of some files.
func body(t *testing.T, files map[string]string) (*Place, error) {
	t.Helper()
	tree, index := indexOf(t, files)
	if len(index.Types) != 1 {
		t.Fatalf("want one type, got %v; broken: %v", index.Names(), index.Broken)
	}
	loaded, err := tree.Load(index.Types[0].Entries)
	if err != nil {
		return nil, err
	}
	return Root(loaded[0].Body()), nil
}

func TestProperties(t *testing.T) {
	root, err := body(t, map[string]string{
		"a/stable/thing.json": thing(`
			"Thing": {
				"allOf": [{"$ref": "../../common/types.json#/definitions/Base"}],
				"required": ["inherited"],
				"properties": {
					"sibling": {"$ref": "#/definitions/Marked", "x-ms-mutability": ["update", "read", "create"], "readOnly": false},
					"target": {"$ref": "#/definitions/Marked"},
					"wrapped": {"allOf": [{"$ref": "#/definitions/Marked"}], "default": "b"},
					"escaped": {"$ref": "#/definitions/List%5Bstring%5D"},
					"bare": {"$ref": "#/definitions/List[string]"},
					"pointer": {"$ref": "#/definitions/Thing/properties/a.b"},
					"a.b": {"type": "integer", "maximum": 9223372036854775807, "default": null},
					"map": {"additionalProperties": {"$ref": "#/definitions/Thing"}},
					"lookahead": {"type": "string", "pattern": "^(?!x)", "format": "password"},
					"readAlone": {"type": "string", "x-ms-mutability": ["read"]},
					"pet": {"$ref": "#/definitions/Pet"}
				}
			},
			"Marked": {"type": "string", "readOnly": true, "x-ms-mutability": ["read", "create"], "default": "a"},
			"List[string]": {"type": "array", "items": {"type": "string"}},
			"Pet": {"discriminator": "kind", "properties": {"kind": {"type": "string"}}},
			"Dog": {"allOf": [{"$ref": "#/definitions/Pet"}], "x-ms-discriminator-value": "dog", "properties": {"bark": {"type": "boolean"}}}`),
		"a/stable/more.json": spec("",
			`"Puppy": {"allOf": [{"$ref": "./thing.json#/definitions/Dog"}], "properties": {"age": {"type": "integer"}}}`),
		"common/types.json": spec("", "\n\n"+`"Base": {"properties": {"inherited": {"type": "string"}}}`),
	})
	if err != nil {
		t.Fatal(err)
	}
	for path, holds := range map[string]func(*Place) bool{
		"sibling": func(p *Place) bool {
			return p.Mutability == Create|Read|Update && !p.ReadOnly && p.Pos.Line == 6
		},
		"target":    func(p *Place) bool { return p.Mutability.CreateOnly() && p.ReadOnly && p.Default == `"a"` },
		"wrapped":   func(p *Place) bool { return p.Kind == "string" && p.Default == `"b"` },
		"escaped[]": func(p *Place) bool { return p.Kind == "string" },
		"bare[]":    func(p *Place) bool { return p.Kind == "string" },
		"pointer":   func(p *Place) bool { return p.Kind == "integer" },
		`a\.b`: func(p *Place) bool {
			return p.Constraints.Maximum == "9223372036854775807" && p.Default == ""
		},
		"map{}.map{}":  func(p *Place) bool { return p.Object == root.Object },
		"lookahead":    func(p *Place) bool { return p.Constraints.Pattern == "" && p.Secret },
		"readAlone":    func(p *Place) bool { return p.ReadOnly },
		"inherited":    func(p *Place) bool { return p.Required && p.Pos.String() == "common/types.json:3" },
		"pet.age":      func(p *Place) bool { return slices.Equal(p.Variants, []string{"Puppy"}) },
		"pet.ba*":      func(p *Place) bool { return p.Path == "pet.bark" && p.Variants != nil },
		"map{}.target": func(p *Place) bool { return !p.Writable() },
	} {
		if found := root.Find(path); len(found) != 1 || !holds(found[0]) {
			t.Errorf("%s is read wrongly", path)
		}
	}
}

func TestTemplates(t *testing.T) {
	const group = "/subscriptions/{s}/resourceGroups/{g}"
	for _, c := range []struct{ paths, types, leftOut string }{
		{paths: `"/{scope}/providers/Contoso.Lab/locks/{name}": {"put": {}}`, types: "Contoso.Lab/locks"},
		{paths: `"` + group + `": {"put": {}}`, types: "Microsoft.Resources/resourceGroups"},
		{paths: `"` + things + `": {"patch": {}}`, types: "Contoso.Lab/things"},
		{paths: `"` + things + `": {"get": {}, "delete": {}}`},
		{paths: `}, "x-ms-paths": {"` + things + `?mode=full": {"put": {}}`, types: "Contoso.Lab/things"},
		{paths: `"` + group + `/providers/Contoso.Lab/hosts/{h}/providers/Contoso.Other/probes/{p}": {"put": {}}`,
			types: "Contoso.Other/probes"},
		{paths: `"` + things +
			`/{kind}/{n}": {"put": {"parameters": [{"in": "path", "name": "kind", "enum": ["A", "MX"]}]}}`,
			types: "Contoso.Lab/things/A Contoso.Lab/things/MX"},
		{paths: `"` + things + `/{kind}/{n}": {"put": {}}`, leftOut: "no usable enum"},
		{paths: `"` + things + `/restart": {"put": {}}`, leftOut: "it is an action"},
		{paths: `"/providers/{namespace}/things/{name}": {"put": {}}`, leftOut: "namespace is the parameter"},
		{paths: `"/upload": {"put": {}}`, leftOut: "names no resource type"},
		{paths: `"` + things + `": {"put": {}}, "/providers/Contoso.Lab/things/{other}": {"put": {}}`,
			types: "Contoso.Lab/things", leftOut: "declared twice"},
	} {
		_, index := indexOf(t, map[string]string{"spec.json": spec(c.paths, "")})
		if got := strings.Join(index.Names(), " "); got != c.types {
			t.Errorf("%s: got the types %q, want %q", c.paths, got, c.types)
		}
		if got := fmt.Sprint(index.LeftOut); (c.leftOut == "") != (index.LeftOut == nil) ||
			!strings.Contains(got, c.leftOut) {
			t.Errorf("%s: left out %s, want %q", c.paths, got, c.leftOut)
		}
	}
}

func TestTypeHasOneSpellingAndTheVersionsOfInfo(t *testing.T) {
	at := func(version, template string) string {
		return strings.Replace(spec(`"`+template+`": {"put": {}}`, ""), "2024-01-01", version, 1)
	}
	_, index := indexOf(t, map[string]string{
		"2020-01-01/a.json":          at("2024-01-01", things),
		"deep/er/b.json":             at("2024-01-01-preview", things),
		"c.JSON":                     at("2023-01-01", strings.ToUpper(things)),
		"2020-01-01/examples/d.json": at("2022-01-01", things),
		"data-plane/e.json":          at("2021-01-01", things),
		"package.json":               `{"name": "no swagger", "paths": []}`,
	})
	if got := fmt.Sprint(index.Names(), index.Types[0].Versions(),
		index.Broken); got != "[Contoso.Lab/things] [2023-01-01 2024-01-01-preview 2024-01-01] []" {
		t.Error(got)
	}
}

func TestSavedFormsReadAlike(t *testing.T) {
	clean := thing("\n" + `"Thing": {"properties": {` + "\n" + `"größe": {"type": "integer"}}}`)
	utf16 := []byte{0xFF, 0xFE}
	for _, r := range clean {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	for form, text := range map[string]string{"clean": clean, "BOM": "\uFEFF" + clean,
		"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "UTF-16": string(utf16)} {
		root, err := body(t, map[string]string{"spec.json": text})
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		if p := root.Object.Property("größe"); p == nil || p.Pos.Line != 3 {
			t.Errorf("%s: got %+v", form, p)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(thing(
		`"Thing": {"discriminator": "k", "properties": {"a": {"items": {"$ref": "#/definitions/Thing/properties/a"}}}}, "B": {"allOf": [{"$ref": "#/definitions/Thing"}]}`))
	f.Add(thing(
		`"Thing": {"allOf": [{"$ref": "#/definitions/Thing"}, null], "additionalProperties": true, "properties": {"a": null}}`))
	f.Add(spec(`"`+things+
		`/{k}/{n}": {"parameters": [null, {"$ref": "#/parameters/k"}], "put": {}, "get": {"responses": {"200": null}}}`,
		""))
	f.Add(`{"swagger": "2.0", "paths": {"/providers/A.B/c/{d}": {"put": null}`)
	f.Fuzz(func(t *testing.T, text string) {
		tree, index := indexOf(t, map[string]string{"spec.json": text})
		for _, b := range index.Broken {
			if !strings.HasPrefix(b.Err().Error(), "spec.json:") {
				t.Errorf("the fault does not name its file: %s", b.Err().Error())
			}
		}
		for _, typ := range index.Types {
			loaded, err := tree.Load(typ.Entries)
			if err != nil {
				if !strings.HasPrefix(err.Error(), "spec.json:") {
					t.Errorf("the fault does not name its file: %v", err)
				}
				continue
			}
			for at := range Root(loaded[0].Body()).Reach() {
				if at.Pos.Line < 1 || at.Pos.Line > 1+strings.Count(text, "\n") && text[0] < 0xFE {
					t.Errorf("%s is said to stand on line %d", at.Path, at.Pos.Line)
				}
			}
		}
	})
}
