package readback_test

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/read/readback"
	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/tests/needs"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestLongGeneratedCodeReadsBackAsItsMetadata(t *testing.T) {
	for name, specs := range map[string]string{"sample": "../../../../specs",
		"contoso": "../../../../tests/testdata/contoso", "corpus": ""} {
		t.Run(name, func(t *testing.T) {
			config := generator.Config{Specs: specs, Versions: "all"}
			if name == "corpus" {
				config.Specs = needs.Corpus(t)
				config.Select = []string{
					"Microsoft.A*", "Microsoft.Container*", "Microsoft.DataFactory", "Microsoft.Sql", "Microsoft.Web",
				}
			}
			p, dir := must(generator.Open(context.Background(), config)), t.TempDir()
			defer p.Close()
			to := generator.Destination{Code: dir, ImportPath: "example.com/out"}
			if err := must(p.Generate(t.Context(), to)).Write(); err != nil {
				t.Fatal(err)
			}
			want, folders := must(p.Metadata(context.Background())), must(readback.Packages(dir))
			if len(folders) != len(want) {
				t.Fatalf("%d packages for %d namespaces", len(folders), len(want))
			}
			byName := map[string]*lc.Namespace{}
			for _, ns := range want {
				byName[ns.Name] = ns
			}
			for _, folder := range folders {
				if got := must(readback.Namespace(folder)); !reflect.DeepEqual(got, byName[got.Name]) {
					t.Fatalf("%s:\n%.3000s", got.Name, cmp.Diff(byName[got.Name], got))
				}
			}
		})
	}
}

// unpack writes the frozen output of metadata version 2, with some text replaced, and returns its one package.
func unpack(t *testing.T, replace ...string) string {
	t.Helper()
	dir := t.TempDir()
	archive := txtar.Parse([]byte(strings.NewReplacer(replace...).Replace(string(must(os.ReadFile(
		"testdata/version2.txtar"))))))
	for i := range archive.Files {
		archive.Files[i].Data = []byte(strings.ReplaceAll(string(archive.Files[i].Data), "\n", "\r\n"))
	}
	if err := txtar.Write(archive, dir); err != nil {
		t.Fatal(err)
	}
	return must(readback.Packages(dir))[0]
}

func TestEachFormOpens(t *testing.T) {
	want := &lc.Namespace{Name: "Contoso.Shop", Resources: []lc.Resource{{
		Type: "Contoso.Shop/widgets", APIVersion: "2024-01-01", Template: "/providers/Contoso.Shop/widgets/{name}",
		Put: &metadata.Operation{Body: &metadata.Property{Kind: metadata.KindObject, Shape: "Widget"},
			LongRunning: true}, Delete: &metadata.Operation{},
		Behavior: metadata.Behavior{
			Update: metadata.Updating{Verb: metadata.VerbPut, Source: metadata.SourceRule},
			Facts: []metadata.Fact{
				{Path: "size", Kind: metadata.FactForceNew, From: `"S"`, Source: metadata.SourceOverride},
			},
		},
		Shapes: []metadata.Shape{
			{Key: "Widget", Properties: []metadata.Property{
				{Name: "size", Kind: metadata.KindString, Constraints: &metadata.Constraints{Enum: []string{"S", "M"}}},
			}},
		},
	}}}
	if difference := cmp.Diff(want, must(readback.Namespace(unpack(t)))); difference != "" {
		t.Error(difference)
	}
}

func TestDamagedCodeIsAnErrorWithItsPlace(t *testing.T) {
	for _, c := range [][3]string{
		{"LongRunning", "Novelty", "resources.go:15:82: metadata.Operation has no field Novelty"},
		{"var limits1a2b3c", "var other", "shapes.go:9:48: limits1a2b3c is not declared"},
		{`= "/providers/Contoso.Shop/widgets/{name}"`, "= widgetsURL_20240101", "refers to itself"},
		{`Kind: "string"`, "Kind: f()", "shapes.go:9:24: this is not a metadata.Kind"},
		{`Kind: "forceNew"`, "Kind: metadata.WhenAdded", "this is not a metadata.FactKind"},
		{`Kind: "forceNew"`, "Kind: " +
			"lc.FactNovel",
			`"novel" is no metadata.FactKind that this release knows; if a newer azmend wrote this, compare with that one`},
		{`Kind: "forceNew"`, `Kind: "novel"`, `"novel" is no metadata.FactKind`},
		{`Kind: "forceNew"`, "Kind: metadata.FactForceNew, When: lc.WhenNovel", `"novel" is no metadata.Condition`},
		{"Shapes:     shapes", "Shapes: widgets_20240101", "is not a []metadata.Shape"},
		{"var shapes", "<<<<<<< HEAD\nvar shapes", "shapes.go:7:1"},
	} {
		folder := unpack(t, c[0], c[1])
		if _, err := readback.Namespace(folder); err == nil || !strings.Contains(err.Error(), c[2]) ||
			!strings.Contains(err.Error(), filepath.Base(folder)) {
			t.Errorf("with %s: got %v, want %s", c[1], err, c[2])
		}
	}
}
