package typespec

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// The project is laid out as upstream's older ones are, beside the folder that it compiles to.
const (
	sourceFile = "specification/yard/Yard.Management/models.tsp"
	configFile = "specification/yard/Yard.Management/tspconfig.yaml"
	mainFile   = "specification/yard/Yard.Management/main.tsp"
	newest     = "specification/yard/resource-manager/Contoso.Yard/stable/2025-01-01/yard.json"
	oldest     = "specification/yard/resource-manager/Contoso.Yard/preview/2024-01-01-preview/yard.json"

	config = `options:
  "@azure-tools/typespec-autorest":
    emitter-output-dir: "{project-root}/.."
    azure-resource-provider-folder: "resource-manager"
    output-file: "{azure-resource-provider-folder}/{service-name}/{version-status}/{version}/yard.json"
`
	mainText = `import "./models.tsp";
@armProviderNamespace @versioned(Versions) namespace Contoso.Yard;
enum Versions { @doc("One: the first.") v1: "2024-01-01-preview", v2: "2025-01-01" }
`
	plain = `"Shed": {"properties": {"p": {"type": "string"}}}`
)

var createOnly = findings.Fix{Key: findings.KeyMutability, Value: `["create","read"]`}

// trace writes a project with some more files, but no empty one, and traces the first property called p.
func trace(t *testing.T, source, definitions string, more map[string]string) (*Source, error) {
	t.Helper()
	compiled := `{"info": {"x-typespec-generated": []}, "definitions": {` + definitions + `}}`
	root := t.TempDir()
	files := map[string]string{
		configFile: config, mainFile: mainText, sourceFile: source, newest: compiled, oldest: compiled,
	}
	maps.Copy(files, more)
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o777); err != nil {
			t.Fatal(err)
		}
		if text == "" {
			continue
		}
		if err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	tree, err := specs.Open(root)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tree.Close() })
	return Open(tree).Trace(specs.Pos{File: newest, Line: 1, Offset: strings.Index(compiled, `"p"`) + len(`"p"`)})
}

func TestEdit(t *testing.T) {
	const mark = "@visibility(Lifecycle.Create, Lifecycle.Read)"
	for _, test := range []struct {
		name, source, definitions string
		fix                       findings.Fix
		want                      string
	}{
		{"tabs and CRLF", "model Shed {\r\n\tp: string;\r\n}", plain, createOnly,
			"model Shed {\r\n\t" + mark + "\r\n\tp: string;\r\n}"},
		{"commas and quoted names",
			"model Shed { `a b`: Record<string, int32>, #deprecated \"no\"\n\"p\"?: string }", plain, createOnly,
			"model Shed { `a b`: Record<string, int32>, #deprecated \"no\"\n" + mark + "\n\"p\"?: string }"},
		{"look-alikes", `/* model Shed { p: string } */ @doc("""` + "\n}\"\n" + `""") model Shed ` +
			`{ q: { p: string }; p: string }`, plain, createOnly,
			`/* model Shed { p: string } */ @doc("""` + "\n}\"\n" + `""") model Shed { q: { p: string }; ` +
				mark + ` p: string }`},
		{"the project has a Lifecycle", "union Lifecycle {} model Shed { p: string }", plain, createOnly,
			"union Lifecycle {} model Shed { " +
				"@visibility(TypeSpec.Lifecycle.Create, TypeSpec.Lifecycle.Read) p: string }"},
		{"an augment goes",
			"model Shed { p: string }\n#suppress \"a\" \"b\"\n@@maxLength(Contoso.Yard.Shed.p, 3);\n",
			`"Shed": {"properties": {"p": {"maxLength": 3}}}`,
			findings.Fix{Key: "maxLength"}, "model Shed { p: string }\n"},
		{"a pattern keeps its message", `scalar Name extends string; model Shed { @pattern("a", "Why.") p: Name }`,
			`"Shed": {"properties": {"p": {"pattern": "a"}}}`,
			findings.Fix{Key: "pattern", Value: `"b"`},
			`scalar Name extends string; model Shed { @pattern("b", "Why.") p: Name }`},
	} {
		for _, bom := range []string{"", "\uFEFF"} {
			more := map[string]string{configFile: bom + config, mainFile: bom + mainText}
			s, err := trace(t, bom+test.source, test.definitions, more)
			if err != nil {
				t.Fatalf("%s: %v", test.name, err)
			}
			e, err := s.Edit(test.fix)
			got := test.source[:e.Start] + e.New + test.source[e.End:]
			if err != nil || got != test.want || len(s.Copies) != 2 {
				t.Errorf("%s: got %q, %v, and %d copies\nwant %q", test.name, got, err, len(s.Copies), test.want)
			}
		}
	}
}

func TestDoubtLeavesTheSourceAlone(t *testing.T) {
	const shed = "model Shed { p: string }"
	const marked = `"Shed": {"properties": {"p": {"x-ms-mutability": ["read", "update"]}}}`
	for _, test := range []struct {
		source, definitions string
		more                map[string]string
		want                string
	}{
		{shed, plain, map[string]string{configFile: ""}, "no TypeSpec project"},
		{shed, plain, map[string]string{configFile: "options: ["}, "tspconfig.yaml:1"},
		{"", plain, nil, "models.tsp: cannot be read"},
		{"\nmodel Shed { p: string", plain, nil, "models.tsp:2 has a bracket that is not closed"},
		{shed, plain, map[string]string{oldest: ""}, "version 2024-01-01-preview"},
		{shed, plain, map[string]string{"specification/dock/Dock/tspconfig.yaml": "emit: []",
			"specification/dock/Dock/main.tsp": `import "../../yard/Yard.Management";`}, "imports"},
		{shed + " namespace Old { " + shed + " }", plain, nil, "may be its source"},
		{shed + ` @clientName("Shed") model Hut { p: string }`, plain, nil, "both Shed.p and Hut.p"},
		{`model Shed { @renamedFrom(Versions.v2, "q") p: string }`, plain, nil, "another name"},
		{"model Shed is Library.Merged<A, B>;", plain, nil, "the template Merged"},
		{"model Shed { q: string }", plain, nil, "out of date"},
		{"model Hut { /** Another. */ p: string }", plain, nil, "for sure"},
		{shed, `"Shed": {"properties": {"q": {"properties": {"p": {}}}}}`, nil, "no property of a named model"},
		{shed, marked, nil, "comes from elsewhere"},
		{"model Shed { @visibility(Lifecycle.Read) p: string }", plain, nil, "out of date"},
		{`model Shed { @visibility("read", "update") p: string }`, marked, nil, "more than Swagger"},
		{shed + " model Hut { ...Shed } @@visibility(Hut.p, Lifecycle.Read);", plain, nil, "more than one decorator"},
	} {
		s, err := trace(t, test.source, test.definitions, test.more)
		if err == nil {
			_, err = s.Edit(createOnly)
		}
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want an error with %q", test.source, err, test.want)
		}
	}
}

func TestCopies(t *testing.T) {
	s, err := trace(t, "model Shed { /** A\n * part. */ p: string } model Hut { ...Shed } "+
		"model Pond { /** A part. */ p: string }",
		`"Shed": {"properties": {"p": {"description": "A\npart."}}}, `+
			`"Hut": {"properties": {"p": {"description": "A\npart."}}}, `+
			`"Pond": {"properties": {"p": {"description": "A part."}}}, `+
			`"FromATemplate": {"properties": {"p": {"description": "A part."}}}`, nil)
	if err != nil {
		t.Fatal(err)
	}
	if len(s.Copies) != 4 || len(s.Doubtful) != 2 {
		t.Errorf("got %d copies and %d doubtful, want Shed's and Hut's, and the template's, in two versions",
			len(s.Copies), len(s.Doubtful))
	}
}

func FuzzRead(f *testing.F) {
	f.Add(mainText + "alias A = B & { ...C; @d(1,) e?: F<G>[] = #[] }; @@h(A.e);")
	f.Fuzz(func(_ *testing.T, text string) {
		if tokens, err := scan("a.tsp", []byte(text)); err == nil {
			all := newDeclarations()
			all.read(&file{"a.tsp", []byte(text)}, tokens, nil)
			all.attachAugments()
		}
	})
}
