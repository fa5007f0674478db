package specedit

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

var (
	createOnly  = findings.Fix{Key: "x-ms-mutability", Value: `["create","read"]`}
	dropDefault = findings.Fix{Key: "default"}
	required    = findings.Fix{Key: "required", Value: "true"}
	optional    = findings.Fix{Key: "required", Value: "false"}
)

// keyEnd returns the offset of the schema called p.
func keyEnd(text string) int { return strings.Index(text, `"p"`) + len(`"p"`) }

// edit makes some fixes of the schema called p. It requires that undoing them gives the text back.
func edit(t *testing.T, text string, fixes ...findings.Fix) (string, error) {
	t.Helper()
	doc, err := Parse([]byte(text))
	if err != nil {
		return "", err
	}
	defer func() {
		if doc.String() != text {
			t.Errorf("undoing the edits of %q gives %q", text, doc)
		}
	}()
	for _, fix := range fixes {
		e, err := doc.Fix(keyEnd(text), fix)
		if err != nil {
			return "", err
		}
		defer e.Undo()
	}
	return udiff.Apply(text, doc.Changes())
}

func TestEditKeepsFormatting(t *testing.T) {
	tests := []struct {
		name, text string
		fixes      []findings.Fix
		want       string
	}{
		{"upstream's layout",
			"{\n  \"p\": {\n    \"type\": \"string\",\n    \"enum\": [\n      \"a\"\n    ]\n  }\n}\n",
			[]findings.Fix{createOnly},
			"{\n  \"p\": {\n    \"type\": \"string\",\n    \"x-ms-mutability\": [\n      \"create\",\n" +
				"      \"read\"\n    ],\n    \"enum\": [\n      \"a\"\n    ]\n  }\n}\n"},
		{"tabs and CRLF", "{\r\n\t\"p\": {\r\n\t\t\"$ref\": \"x\"\r\n\t}\r\n}", []findings.Fix{createOnly},
			"{\r\n\t\"p\": {\r\n\t\t\"x-ms-mutability\": [\r\n\t\t\t\"create\",\r\n\t\t\t\"read\"\r\n" +
				"\t\t],\r\n\t\t\"$ref\": \"x\"\r\n\t}\r\n}"},
		{"arrays on one line", "{\n \"p\": {\n  \"enum\": [\"a\"]\n }\n}", []findings.Fix{createOnly},
			"{\n \"p\": {\n  \"x-ms-mutability\": [\"create\", \"read\"],\n  \"enum\": [\"a\"]\n }\n}"},
		{"a schema on one line", `{"p": {"type": "string", "title": "}"}}`, []findings.Fix{createOnly},
			`{"p": {"type": "string", "x-ms-mutability": ["create", "read"], "title": "}"}}`},
		{"minified", `{"p":{"type":"string"}}`, []findings.Fix{createOnly},
			`{"p":{"x-ms-mutability":["create","read"],"type":"string"}}`},
		{"an empty schema", `{"p": {}}`, []findings.Fix{createOnly}, `{"p": {"x-ms-mutability": ["create", "read"]}}`},
		{"a value in place of another", `{"p": {"x-ms-mutability": ["update"], "a": 1}}`, []findings.Fix{createOnly},
			`{"p": {"x-ms-mutability": ["create", "read"], "a": 1}}`},
		{"the first key goes", "{\"p\": {\n  \"default\": [\n  ],\n  \"a\": 1\n}}", []findings.Fix{dropDefault},
			"{\"p\": {\n  \"a\": 1\n}}"},
		{"the last key goes with the comma before it", "{\"p\": {\r\n  \"a\": 1,\r\n  \"default\": 2\r\n}}",
			[]findings.Fix{dropDefault}, "{\"p\": {\r\n  \"a\": 1\r\n}}"},
		{"only the schema's own key goes", `{"p": {"items": {"default": 1}, "default": 2, "a": 3}}`,
			[]findings.Fix{dropDefault}, `{"p": {"items": {"default": 1}, "a": 3}}`},
		{"two edits of one schema", `{"p": {"a": 1, "default": 2}}`, []findings.Fix{createOnly, dropDefault},
			`{"p": {"a": 1, "x-ms-mutability": ["create", "read"]}}`},
		{"the last two keys go", `{"p": {"a": 1, "maximum": 3, "default": 2}}`, []findings.Fix{{Key: "maximum"},
			dropDefault}, `{"p": {"a": 1}}`},
		{"the format goes with the type", `{"p": {"type": "integer", "format": "int32"}}`,
			[]findings.Fix{{Key: "type", Value: `"string"`}}, `{"p": {"type": "string"}}`},
		{"any type", `{"p": { "type": "object" }}`, []findings.Fix{{Key: "type"}}, `{"p": {}}`},
		{"x-ms-enum goes with the enum", `{"p": {"a": 1, "enum": ["b"], "x-ms-enum": {}}}`,
			[]findings.Fix{{Key: "enum"}}, `{"p": {"a": 1}}`},
		{"the first required property", `{"a": [{}], "properties": {"p": {}}}`, []findings.Fix{required, createOnly},
			`{"a": [{}], "required": ["p"], "properties": {"p": {"x-ms-mutability": ["create", "read"]}}}`},
		{"another required property", `{"required": ["q"], "properties": {"p": {}}}`, []findings.Fix{required},
			`{"required": ["q", "p"], "properties": {"p": {}}}`},
		{"the last required property", `{"properties": {"p": {}}, "required": ["p"]}`, []findings.Fix{optional},
			`{"properties": {"p": {}}}`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got, err := edit(t, test.text, test.fixes...)
			if err != nil || got != test.want || !json.Valid([]byte(got)) {
				t.Errorf("got %q, %v\nwant %q", got, err, test.want)
			}
		})
	}
}

func TestEditRefuses(t *testing.T) {
	for _, test := range []struct {
		text string
		fix  findings.Fix
		want string
	}{
		{`{"p": {"$ref": "x"}}`, dropDefault, "a definition that it refers to"},
		{`{"p": {"default": 1, "default": 2}}`, dropDefault, "twice"},
		{`{"p": true}`, dropDefault, "not a JSON object"},
		{`{"p": {"default": 1, "unfinished": "a`, dropDefault, "EOF"},
		{`{"p": {"$ref": "x"}}`, findings.Fix{Key: "type", Value: `"string"`}, "a definition that it refers to"},
		{`{"p": {"$ref": "x", "maximum": 1}}`, findings.Fix{Key: "maximum"}, "a definition that it refers to"},
		{`{"p": {"type": "array", "items": {}}}`, findings.Fix{Key: "type", Value: `"string"`}, "its key items"},
		{`{"p": {"type": "string"}}`, findings.Fix{Key: "type", Value: `"array"`}, "its items"},
		{`{"p": {"enum": [1], "x-ms-enum": {"values": []}}}`, findings.Fix{Key: "enum", Value: `[2]`},
			"lists the values too"},
		{`{"properties": {"p": {}}}`, optional, "another schema"},
		{`{"properties": {"p": {}}, "required": true}`, required, "no list"},
		{`{"definitions": {"p": {}}}`, required, "no named property"},
	} {
		if _, err := edit(t, test.text, test.fix); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want an error with %q", test.text, err, test.want)
		}
	}
}

func TestManyFixesOnlyAddLines(t *testing.T) {
	const property = "  \"p\": {\n    \"type\": \"string\"\n  },\n"
	doc, _ := Parse([]byte("{\n" + strings.Repeat(property, 500) + "  \"q\": 1\n}"))
	for i := range 500 {
		if _, err := doc.Fix(2+i*len(property)+keyEnd(property), createOnly); err != nil {
			t.Fatal(err)
		}
	}
	changes := doc.Changes()
	if len(changes) != 500 || slices.ContainsFunc(changes, func(e udiff.Edit) bool { return e.End > e.Start }) {
		t.Errorf("500 fixes give %d changes, or remove text", len(changes))
	}
}

func TestExcerpt(t *testing.T) {
	text := "{\r\n    \"p\": {\r\n      \"description\": \"" + strings.Repeat("é", 100) + "\",\r\n" +
		"      \"a\": 1,\r\n      \"b\": 2,\r\n      \"default\": 3\r\n    }\r\n}"
	var got strings.Builder
	for _, line := range Excerpt([]byte(text), specs.Pos{Line: 2, Offset: keyEnd(text)}, &dropDefault, Size{2, 160}) {
		fmt.Fprintf(&got, "%d%c%s\n", line.Number, line.Op, line.Text)
	}
	want := `2 "p": {
3   "description": "` + strings.Repeat("é", 71) + `…
4   "a": 1,
5-  "b": 2,
6-  "default": 3
0+  "b": 2
7 }
`
	if got.String() != want {
		t.Errorf("got:\n%swant:\n%s", &got, want)
	}
}

func FuzzEdit(f *testing.F) {
	f.Add("{\n  \"a\": [\n    \"b\"\n  ],\n  \"default\": 1\n}")
	f.Add(`{"default" : {} ,"x-ms-mutability":[]}`)
	f.Fuzz(func(t *testing.T, schema string) {
		text := `{"p":` + schema + `}`
		var before map[string]json.RawMessage
		if json.Unmarshal([]byte(schema), &before) != nil {
			return
		}
		for _, fix := range []findings.Fix{createOnly, dropDefault} {
			Excerpt([]byte(text), specs.Pos{Line: 1, Offset: keyEnd(text)}, &fix, Size{2, 160})
			edited, err := edit(t, text, fix)
			if err != nil {
				continue
			}
			var after map[string]map[string]json.RawMessage
			if err := json.Unmarshal([]byte(edited), &after); err != nil {
				t.Fatal(err)
			}
			if got := strings.Join(strings.Fields(string(after["p"][fix.Key])), ""); got != string(fix.Value) {
				t.Fatalf("%s is %q, want %q", fix.Key, got, fix.Value)
			}
			for key, value := range before {
				if key != fix.Key && string(after["p"][key]) != string(value) {
					t.Fatalf("%s changed from %s to %s", key, value, after["p"][key])
				}
			}
		}
	})
}
