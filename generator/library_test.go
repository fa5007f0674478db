package generator_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/azmend/azmend/generator"
)

func openProject(t *testing.T, config generator.Config) *generator.Project {
	t.Helper()
	p, err := generator.Open(context.Background(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	return p
}

func TestADoneContextStopsEveryCall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := openProject(t, generator.Config{})
	report, err := p.Report(ctx)
	output, errOutput := p.Generate(ctx, into("../out"))
	if err != nil || errOutput != nil {
		t.Fatal(err, errOutput)
	}
	cancel()
	errs := map[string]error{"the patch": report.Write(io.Discard, "patch")}
	_, errs["Open"] = generator.Open(ctx, generator.Config{})
	_, errs["DiffContext"] = generator.DiffContext(ctx, generator.Config{}, "../specs", "../specs")
	_, errs["DiffContext on code"] = generator.DiffContext(ctx, generator.Config{}, "../out", "../out")
	_, errs["Generate"] = p.Generate(ctx, into("out"))
	_, errs["Metadata"] = p.Metadata(ctx)
	_, errs["Report"] = p.Report(ctx)
	_, errs["Suggest"] = p.Suggest(ctx, io.Discard, "low")
	_, errs["Resource"] = p.Resource(ctx, "Microsoft.ContainerInstance/containerGroups")
	_, errs["ChangesSince"] = p.ChangesSince(ctx, p, output)
	for name, err := range errs {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := p.Metadata(context.Background()); err != nil {
		t.Errorf("with another context: %v", err)
	}
}

func TestCancellingStopsARunThatHasBegun(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var namespaces atomic.Int64
	p := openProject(t, generator.Config{Progress: func(stage string, _, _ int) {
		if stage == "resolving resources" {
			namespaces.Add(1)
			cancel()
		}
	}})
	if _, err := p.Generate(ctx, into("out")); !errors.Is(err, context.Canceled) || namespaces.Load() != 1 {
		t.Errorf("after %d namespaces: %v", namespaces.Load(), err)
	}
}

func TestCancellingStopsTheReadingOfSpecs(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var files atomic.Int64
	_, err := generator.Open(ctx, generator.Config{Progress: func(string, int, int) {
		files.Add(1)
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || files.Load() != 1 {
		t.Errorf("after %d files: %v", files.Load(), err)
	}
}

// places returns the place of each FileError, without the file's folder.
func places(t *testing.T, err error) (all []string) {
	t.Helper()
	list := generator.FileErrors(err)
	if first, ok := errors.AsType[*generator.FileError](err); !ok || first != list[0] {
		t.Fatalf("errors.As finds no FileError, or not the first, in: %v", err)
	}
	for _, e := range list {
		all = append(all, fmt.Sprint(filepath.Base(e.File), ":", e.Line, ":", e.Column))
	}
	return all
}

func TestErrorsHaveTheirPlaces(t *testing.T) {
	tree := widgetTree(t, map[string]widgetSpec{
		"2023-01-01": {members: `'size': {STRING}`}, "2024-01-01": {members: `'size': {STRING}`},
	})
	faulty := put(t, filepath.Join(t.TempDir(), "mine.yaml"), `overrides:
  - {resource: Contoso.Shop/widgets, reason: Fixed., forceNow: [size]}
  - {resource: Contoso.Shop/gadgets, reason: Fixed., forceNew: [size]}
  - {resource: Contoso.Shop/widgets, reason: Fixed., forceNew: [sise]}
`)
	_, err := openProject(t,
		generator.Config{Specs: tree, Versions: "all", Overrides: []string{faulty}}).Generate(t.Context(), into("out"))
	if got, want := places(t, err),
		[]string{"mine.yaml:2:54", "mine.yaml:3:16", "mine.yaml:4:65"}; !slices.Equal(got, want) {
		t.Errorf("overrides: got %v, want %v, in:\n%v", got, want, err)
	}

	broken := widgetTree(t, map[string]widgetSpec{"2023-01-01": {members: `'size': {'allOf': 7}`}})
	_, err = generator.DiffContext(context.Background(), generator.Config{}, tree, broken)
	if got, want := places(t, err), []string{"shop.json:2:0"}; !slices.Equal(got, want) { // The $ref that leads to it.
		t.Errorf("specs: got %v, want %v, in:\n%v", got, want, err)
	}

	for members, want := range map[string]string{`'size': {REF Gone'}`: "shop.json:3:0", `'size' 1`: "shop.json:3:53"} {
		_, err := openProject(t, generator.Config{Specs: widgetTree(t,
			map[string]widgetSpec{"2023-01-01": {members: members}})}).Metadata(context.Background())
		if got := places(t, err); !slices.Equal(got, []string{want}) {
			t.Errorf("got %v, want %v, in:\n%v", got, want, err)
		}
	}

	_, err = openProject(t,
		generator.Config{Overrides: []string{put(t, faulty, "overrides:\n\t- a\n")}}).Metadata(context.Background())
	if got, want := places(t, err), []string{"mine.yaml:2:1"}; !slices.Equal(got, want) {
		t.Errorf("syntax: got %v, want %v, in:\n%v", got, want, err)
	}
}

func TestChangesListWhatTheyWrite(t *testing.T) {
	overrides := widgetOverrides(t, "forceNew: [size]")
	project := func(members string) *generator.Project {
		return openProject(t, generator.Config{
			Specs: widgetTree(t, map[string]widgetSpec{"2023-01-01": {members: members}}), Overrides: overrides,
		})
	}
	newer := project(`'size': {STRING, CREATE}, 'color': {STRING, CREATE}`)
	output, err := newer.Generate(t.Context(), into(t.TempDir()))
	if err != nil {
		t.Fatal(err)
	}
	changes, err := newer.ChangesSince(t.Context(), project(`'size': {STRING}, 'color': {STRING}, 'gone': {STRING}`),
		output)
	if err != nil {
		t.Fatal(err)
	}
	var text bytes.Buffer
	var written struct{ Changes []generator.Change }
	err = changes.Write(&text, "json")
	if err = errors.Join(err, json.Unmarshal(text.Bytes(), &written)); err != nil {
		t.Fatal(err)
	}
	if got := changes.List(); len(got) != 3 || got[0].Kind != "becomes-replace" ||
		got[0].Path != "color" || !cmp.Equal(got, written.Changes, cmpopts.IgnoreUnexported(generator.Change{})) {
		t.Errorf("List gives %+v, and the JSON is\n%s", got, &text)
	}
	if got := changes.Obsolete; len(got) != 1 || got[0].Rule != "obsolete-override" || got[0].Path != "size" {
		t.Errorf("Findings gives %+v", got)
	}
}

func TestAFindingSaysWhereItCameFrom(t *testing.T) {
	tree := widgetTree(t, map[string]widgetSpec{"2023-01-01": {members: `'size': {STRING}, 'count': {'type': 'integer', 'default': 'many'},
		'color': {STRING, 'description': 'It cannot be changed after creation.'}`}})
	report, err := openProject(t,
		generator.Config{Specs: tree, Overrides: widgetOverrides(t, "forceNew: [size]")}).Report(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, f := range report.Findings {
		got[f.Path] = string(f.Origin)
	}
	if want := map[string]string{"": "spec", "size": "override", "count": "spec",
		"color": "inference"}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
