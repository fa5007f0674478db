package export_test

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/tests/needs"
)

const schemaFile, shopFile = "schema/export.schema.json", "contoso.shop.json"

var shop = generator.Config{Specs: "testdata/shop", Overrides: []string{"testdata/overrides.yaml"}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// withoutNotes removes what the export has beyond the code of a typed provider.
func withoutNotes(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		withoutNotes(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			withoutNotes(v.Index(i))
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.Name == "Citation" || field.Name == "Lock" {
				value.SetZero()
			}
			withoutNotes(value)
		}
	}
}

// exported returns the export of a project, and the metadata that its generated code holds.
func exported(config generator.Config) (fstest.MapFS, []*lifecycle.Namespace) {
	p := must(generator.Open(context.Background(), config))
	defer p.Close()
	folder := fstest.MapFS{}
	for name, content := range must(p.Generate(context.Background(),
		generator.Destination{Export: "json"})).Export.Files {
		folder[name] = &fstest.MapFile{Data: content}
	}
	return folder, must(p.Metadata(context.Background()))
}

func compileSchema(t *testing.T, folder fstest.MapFS) *jsonschema.Schema {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("export.json",
		must(jsonschema.UnmarshalJSON(bytes.NewReader(folder[schemaFile].Data)))); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("export.json")
}

func TestLongAnExportFitsItsSchemaAndLoadsAsItsMetadata(t *testing.T) {
	for name, config := range map[string]generator.Config{
		"shop": shop, "sample": {Versions: "all"}, "contoso": {Specs: "../tests/testdata/contoso", Versions: "all"},
		"corpus": {},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "corpus" {
				config.Specs = needs.Corpus(t)
			}
			config.Provider = "terraform"
			folder, want := exported(config)
			got := must(export.Load(folder))
			if len(got) != len(want) || len(folder) != len(want)+1 {
				t.Fatalf("%d files give %d of %d namespaces", len(folder), len(got), len(want))
			}
			schema := compileSchema(t, folder)
			for _, ns := range want {
				name := strings.ToLower(ns.Name) + ".json"
				got := must(export.LoadFile(folder, name))
				if withoutNotes(reflect.ValueOf(got)); !reflect.DeepEqual(got, ns) {
					t.Fatalf("%s:\n%.3000s", name, cmp.Diff(ns, got))
				}
				if err := schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(folder[name].Data)))); err != nil {
					t.Fatalf("%s: %.3000v", name, err)
				}
			}
		})
	}
}

// Format 1 is promised for good, so testdata/format1.json is never written again.
func TestFormat1StillLoads(t *testing.T) {
	r := must(lifecycle.Lookup([]*lifecycle.Namespace{must(export.LoadFile(os.DirFS("testdata"), "format1.json"))},
		"Contoso.Shop/widgets", ""))
	for next, want := range map[json.Number]lifecycle.Action{"1": lifecycle.ActionRefuse,
		"9007199254740992": lifecycle.ActionUpdate} {
		plan := must(r.Plan(lifecycle.Inputs{
			Old: map[string]any{"label": "1", "count": json.Number("9007199254740993")},
			New: map[string]any{"label": "1", "count": next},
		}))
		if plan.Action != want {
			t.Errorf("to %s the plan is to %s, not %s", next, plan.Action, want)
		}
	}
}

// The file is what an earlier release made of reset.yaml, and is never written again.
func TestAnOlderExportLoadsAsTodaysDoes(t *testing.T) {
	folder, _ := exported(generator.Config{
		Specs: shop.Specs, Overrides: []string{"testdata/reset.yaml"}, NoCatalog: true,
	})
	want, got := must(export.LoadFile(folder, shopFile)),
		must(export.LoadFile(os.DirFS("testdata"), "format1-reset.json"))
	want.Resources[0].Name = "" // That release had no names.
	if difference := cmp.Diff(want, got); difference != "" {
		t.Error(difference)
	}
}

func TestValuesAreJSONAndHaveTheirNotes(t *testing.T) {
	folder, _ := exported(shop)
	for _, want := range []string{
		`"default": 9007199254740993, "constraints": {"enum": [1, 9007199254740993], "openEnum": true, "maximum": 18446744073709551617}`,
		`"multipleOf": 0.10`, `"enum": ["1", "true"]`, `"default": {"a": "<&>", "b": [null]}`,
		`"description": "A \"label\" \\ </script>\n\u0000"`,
		`"description": "A widget."}, "description": "Makes a widget."`,
		`"from": 9007199254740993, "to": 1, "if": {"label": {"not": [null]}}, "source": "override", "reason": "A widget cannot shrink.", ` +
			`"links": ["https://example.com/shrink"], "evidence": "error", "checked": "2025-01-31"}`,
		`"update": {"verb": "PUT", "source": "override", "reason": "The default widget stays.", "links": ["https://example.com/default"], "evidence": "statement"}`,
		`"request": {"method": "POST", "url": "stop"}, "source": "override", "reason": "The default widget stays.", "links": [`,
		`"lock": {"reason": "The default widget stays.", "links": [`,
	} {
		if !strings.Contains(string(folder[shopFile].Data), want) {
			t.Errorf("the export lacks %s:\n%s", want, folder[shopFile].Data)
		}
	}
}

func TestASharedShapeHasTheNewestDescription(t *testing.T) {
	dir, spec := t.TempDir(), string(must(os.ReadFile("testdata/shop/widgets.json")))
	for _, version := range []string{"2023-01-01", "2024-01-01", "2025-01-01-preview"} {
		text := strings.NewReplacer("2024-01-01", version, `A \"label\"`, "Label of "+version).Replace(spec)
		if err := os.WriteFile(filepath.Join(dir, version+".json"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	folder, _ := exported(generator.Config{Specs: dir, Versions: "all"})
	if text := string(folder[shopFile].Data); strings.Count(text, "Label of") != 1 ||
		!strings.Contains(text, "Label of 2024-01-01") {
		t.Error(text)
	}
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	folder, _ := exported(shop)
	want := must(export.Load(folder))
	clean := folder[shopFile].Data
	var indented, compact bytes.Buffer
	if json.Indent(&indented, clean, "", "\t") != nil || json.Compact(&compact, clean) != nil {
		t.Fatal("the export is not JSON")
	}
	folder["package.json"], folder["list.json"] = &fstest.MapFile{Data: []byte(`{"format": 7}`)},
		&fstest.MapFile{Data: []byte(`[1]`)}
	for _, text := range []string{"\uFEFF" + strings.ReplaceAll(string(clean), "\n", "\r\n"),
		indented.String(), compact.String()} {
		folder[shopFile].Data = []byte(text)
		if got, err := export.Load(folder); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v from:\n%s", err, text)
		}
	}
	folder["copy.json"] = folder[shopFile]
	if _, err := export.Load(folder); err == nil ||
		!strings.Contains(err.Error(), "copy.json: Contoso.Shop is also in "+shopFile) {
		t.Errorf("with a copy: %v", err)
	}
	if _, err := export.Load(fstest.MapFS{"package.json": folder["package.json"]}); err == nil ||
		!strings.Contains(err.Error(), "has no file") {
		t.Errorf("with no export: %v", err)
	}
}

func TestWhatIsNotKnownIsAnError(t *testing.T) {
	clean := string(must(os.ReadFile("testdata/format1.json")))
	for _, c := range [][3]string{
		{`"format": 1`, `"novelty": 1, "format": 2`, "a.json: format 2 is newer than this release reads"},
		{`"format": 1,`, ``, "the key format"},
		{`"kind": "refuse"`, `"kind": "novel"`,
			`a.json:22:37: "novel" is no metadata.FactKind that this release knows; if a newer azmend wrote this`},
		{`"kind": "refuse"`, `"kind": "refuse", "when": "novel"`, `"novel" is no metadata.Condition`},
		{`"strategy": "delete"`, `"strategy": "novel"`, `"novel" is no metadata.Strategy`},
		{`"apiVersion"`, `"novelty": 1, "apiVersion"`, `a.json:8:7: json: unknown field "novelty"; if a newer`},
		{`0.10`, `"0.10"`, `the bound "0.10" is no number`},
		{`"value": "xml"`, `"value": "novel"`, `the form "novel"`},
		{`"before":`, `"novelty": 1, "before":`, `the step fact at "" has an unknown value`},
		{`"request": {`, `"request": {"novelty": 1, `, "the delete has a request"},
		{`"kind": "refuse", `, ``, `the fact at "count" has no kind`},
		{`"apiVersion"`, `"type": "A.B/c", "apiVersion"`, `a.json:8:7: "type" is given twice`},
		{`"2024-01-01"`, `2024`, "a.json:8:25: Resources.Resource.apiVersion cannot be a JSON number"},
		{`"path": "count"`, `"path": "z"`, "the facts are not sorted"},
		{`"name": "count"`, `"name": "z"`, "the properties or the variants are not sorted"},
		{`"key": "Widget"`, `"key": "Other"`, `the shape "Widget" is missing`},
		{`  "resources"`, "<<<<<<< HEAD\n" + `"resources"`, "a.json:5:1: the file is not JSON"},
		{clean, clean[:len(clean)/2], "the file is not JSON"},
		{clean, "", "a.json:1:1: the file is not JSON"},
		{"{", "\xff\xfe{\x00", "not in UTF-8"},
	} {
		_, err := export.Load(fstest.MapFS{"a.json": {Data: []byte(strings.Replace(clean, c[0], c[1], 1))}})
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %.40q: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestThePackageNeedsOnlyTheStandardLibrary(t *testing.T) {
	for module := range strings.FieldsSeq(string(must(exec.Command("go", "list", "-deps", "-f",
		"{{with .Module}}{{.Path}}{{end}}", ".").Output()))) {
		if module != "github.com/azmend/azmend" {
			t.Errorf("it needs %s", module)
		}
	}
}

// Whatever loads can be planned on.
func FuzzLoad(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/format1.json")))
	f.Fuzz(func(_ *testing.T, text []byte) {
		ns, err := export.LoadFile(fstest.MapFS{"a.json": {Data: text}}, "a.json")
		if err != nil {
			return
		}
		old := map[string]any{"label": "1", "count": 2, "rate": 1}
		for i := range ns.Resources {
			if plan, err := ns.Resources[i].Plan(lifecycle.Inputs{Old: old,
				New: map[string]any{"label": "true", "count": 1, "rate": 1}}); err == nil {
				_, _ = plan.Requests(old)
			}
		}
	})
}

func TestAnObservedFactOfAnOlderExportBecomesAPath(t *testing.T) {
	const last = `{"path": "rate", "kind": "forceNew", "source": "spec"}`
	text := strings.ReplaceAll(string(must(os.ReadFile("testdata/format1.json"))), last,
		last+`, {"path": "settings", "kind": "observed", "source": "recording"}`)
	got, want := must(export.LoadFile(fstest.MapFS{"a": {Data: []byte(text)}}, "a")),
		must(export.LoadFile(os.DirFS("testdata"), "format1.json"))
	want.Resources[0].Observed = []string{"settings"}
	if difference := cmp.Diff(want, got); difference != "" {
		t.Error(difference)
	}
}
