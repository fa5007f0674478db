package generator_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/tests/needs"
)

// service returns a spec file with one type, whose body is a definition of another folder.
func service(typeName, definition string) string {
	return fmt.Sprintf(`{"swagger": "2.0", "info": {"version": "2024-01-01"}, "paths": {"/providers/%s/{name}": {
		"delete": {},
		"put": {"parameters": [{"in": "body", "name": "body", "schema": {"$ref": "../data-plane/%s.json#/definitions/Body"}}]}
	}}}`, typeName, definition)
}

// twoServices writes two namespaces. No listing has the files of data-plane, so only $refs lead there.
func twoServices(t *testing.T) (dir string, edit func(name, from, to string)) {
	dir = t.TempDir()
	for name, text := range map[string]string{
		"shop/widgets.json":      service("Contoso.Shop/widgets", "widget"),
		"fleet/ships.json":       service("Contoso.Fleet/ships", "ship"),
		"data-plane/widget.json": `{"definitions": {"Body": {"properties": {"size": {"$ref": "size.json#/definitions/Size"}}}}}`,
		"data-plane/size.json":   `{"definitions": {"Size": {"type": "string", "description": "Any."}}}`,
		"data-plane/ship.json":   `{"definitions": {"Body": {"discriminator": "kind", "properties": {"kind": {"type": "string"}}}}}`,
	} {
		put(t, filepath.Join(dir, "specification", name), text)
	}
	put(t, filepath.Join(dir, "mine.yaml"), "overrides:\n")
	return dir, func(name, from, to string) {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		if !strings.Contains(string(text), from) {
			t.Fatalf("%s lacks %q", name, from)
		}
		put(t, filepath.Join(dir, name), strings.Replace(string(text), from, to, 1))
	}
}

func rendered(t *testing.T, config generator.Config) *generator.Output {
	t.Helper()
	o, err := openProject(t, config).Generate(t.Context(), generator.Destination{
		Code: "out", ImportPath: "a.b/out", Export: "json",
	})
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func requireSameOutput(t *testing.T, want, got *generator.Output) {
	t.Helper()
	sameRule := cmp.Comparer(func(a, b *findings.Rule) bool { return a == b })
	if !reflect.DeepEqual(want.Code.Files, got.Code.Files) || !reflect.DeepEqual(want.Export.Files, got.Export.Files) {
		t.Error("the files from the cache differ from those of a run without one")
	}
	if difference := cmp.Diff(want.Findings, got.Findings, sameRule, cmpopts.EquateEmpty()); difference != "" {
		t.Errorf("%.2000s", difference)
	}
}

func cacheEntries(config generator.Config) int {
	entries, _ := os.ReadDir(filepath.Join(config.CacheDir, "results"))
	return len(entries)
}

func TestAnEditCostsItsNamespacesAndGivesWhatAFreshRunDoes(t *testing.T) {
	dir, edit := twoServices(t)
	config := generator.Config{Specs: dir, Overrides: []string{filepath.Join(dir, "mine.yaml")}, CacheDir: t.TempDir()}
	const entry = "overrides:\n  - {resource: Contoso.Shop/widgets, reason: Fixed., forceNew: [size]}\n"
	const boat = `{"definitions": {"Boat": {"allOf": [{"$ref": "../data-plane/ship.json#/definitions/Body"}]}}}`
	var last *generator.Output
	for _, step := range []struct {
		name string
		do   func()
		// redone counts the namespaces that are worked on, for their code and for their export.
		redone int
	}{
		{"the first run", func() {}, 4},
		{"a new override", func() { edit("mine.yaml", "overrides:\n", entry) }, 2},
		{"its reason", func() { edit("mine.yaml", "Fixed.", "Other.") }, 2},
		{"its key", func() { edit("mine.yaml", "forceNew", "refuse") }, 2},
		{"a file two $refs away", func() { edit("specification/data-plane/size.json", "Any.", "Odd.") }, 2},
		{"a new variant, to which nothing refers", func() { edit("specification/fleet/boat.json", "", boat) }, 2},
		{"a child type in a new folder", func() {
			edit("specification/more/parts.json", "", service("Contoso.Shop/widgets/{widget}/parts", "ship"))
		}, 2},
		{"an older namesake in another namespace", func() {
			namesake := strings.Replace(service("Contoso.Shop.Widgets/parts", "ship"), "2024", "2020", 1)
			edit("specification/other/parts.json", "", strings.Replace(namesake, "Widgets/", "Widget/", 1))
		}, 4},
		{"a type that a parameter of another file names", func() {
			edit("specification/data-plane/kinds.json", "",
				`{"parameters": {"Kind": {"in": "path", "name": "kind", "enum": ["tugs"]}}}`)
			edit("specification/fleet/kinds.json", "", strings.Replace(service("Contoso.Fleet/{kind}", "ship"),
				`"delete": {}`, `"parameters": [{"$ref": "../data-plane/kinds.json#/parameters/Kind"}]`, 1))
		}, 2},
		{"that parameter", func() { edit("specification/data-plane/kinds.json", "tugs", "rafts") }, 2},
		{"a typed provider", func() { config.Provider = "pulumi" }, 3},
		{"no catalog", func() { config.NoCatalog = true }, 6},
		{"a selection", func() { config.Select = []string{"Contoso.Shop/widgets"} }, 2},
	} {
		t.Run(step.name, func(t *testing.T) {
			step.do()
			fresh, before := config, cacheEntries(config)
			fresh.CacheDir = ""
			want := rendered(t, fresh)
			requireSameOutput(t, want, rendered(t, config))
			requireSameOutput(t, want, rendered(t, config))
			// The index has an entry too, once its files have rested.
			if redone := cacheEntries(config) - max(before, 1); redone != step.redone && redone != step.redone+1 {
				t.Errorf("%d results are new, not %d", redone, step.redone)
			}
			if last != nil && reflect.DeepEqual(last.Code.Files, want.Code.Files) &&
				reflect.DeepEqual(last.Export.Files, want.Export.Files) {
				t.Error("the step changes nothing, and so shows nothing")
			}
			last = want
		})
	}
}

func TestWhatChangesDuringARunIsNotKept(t *testing.T) {
	dir, edit := twoServices(t)
	config := generator.Config{Specs: dir, CacheDir: t.TempDir()}
	want := rendered(t, generator.Config{Specs: dir})
	p := openProject(t, config)
	// The first run is served by what the index has scanned, and the second reads the file again.
	for _, to := range []generator.Destination{into("out"), {Export: "json"}} {
		if _, err := p.Generate(t.Context(), to); err != nil {
			t.Fatal(err)
		}
		if to.Code != "" {
			edit("specification/data-plane/size.json", "Any.", "Odd.")
		}
	}
	edit("specification/data-plane/size.json", "Odd.", "Any.")
	requireSameOutput(t, want, rendered(t, config))
}

func TestDiffSkipsNoChangeThatOnlyARefReaches(t *testing.T) {
	from, _ := twoServices(t)
	to, edit := twoServices(t)
	edit("specification/data-plane/size.json", "string", "integer")
	if got := changesBetween(t, generator.Config{}, from, to); len(got) != 1 || got[0].Path != "size" {
		t.Errorf("got %+v", got)
	}
}

func TestDiffChecksTheOverridesOfWhatHasNotChanged(t *testing.T) {
	dir, _ := twoServices(t)
	config := generator.Config{Overrides: widgetOverrides(t, "forceNew: [sise]")}
	if _, err := generator.DiffContext(t.Context(), config, dir, dir); !strings.Contains(fmt.Sprint(err), `mean "size"`) {
		t.Errorf("got %v", err)
	}
}

// A namespace that reads beyond its sources is never kept, and diff could miss its changes.
func TestLongEveryNamespaceOfTheCorpusIsKept(t *testing.T) {
	config := generator.Config{Specs: needs.Corpus(t), CacheDir: t.TempDir()}
	want := rendered(t, config)
	if namespaces := len(want.Export.Files) - 1; cacheEntries(config) != 2*namespaces+2 {
		t.Errorf("the cache has %d entries for the index and %d namespaces", cacheEntries(config), namespaces)
	}
	requireSameOutput(t, want, rendered(t, config))
}

// The cache would drop any other field in silence.
func TestAFindingHasOnlyExportedData(t *testing.T) {
	var check func(name string, typ reflect.Type)
	check = func(name string, typ reflect.Type) {
		switch kind := typ.Kind(); {
		case typ == reflect.TypeFor[*findings.Rule]():
		case kind == reflect.Pointer || kind == reflect.Slice:
			check(name, typ.Elem())
		case kind == reflect.Struct && len(name) < 100:
			for field := range typ.Fields() {
				if check(name+"."+field.Name, field.Type); !field.IsExported() {
					t.Fatalf("%s.%s is not exported", name, field.Name)
				}
			}
		case kind != reflect.String && kind != reflect.Int && kind != reflect.Bool:
			t.Fatalf("%s is no plain data", name)
		}
	}
	check("Finding", reflect.TypeFor[findings.Finding]())
}
