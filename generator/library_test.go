package generator_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/azmend/azmend/generator"
)

func openProject(t *testing.T, config generator.Config) *generator.Project {
	t.Helper()
	p, err := generator.Open(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	return p
}

func TestADoneContextStopsEveryCall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	lasting := openProject(t, generator.Config{})
	p := lasting.WithContext(ctx)
	report, err := p.Report()
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	errs := map[string]error{"the patch": report.Write(io.Discard, "patch")}
	_, errs["OpenContext"] = generator.OpenContext(ctx, generator.Config{})
	_, errs["DiffContext"] = generator.DiffContext(ctx, generator.Config{}, "../specs", "../specs")
	_, errs["DiffContext on code"] = generator.DiffContext(ctx, generator.Config{}, "../out", "../out")
	_, errs["Generate"] = p.Generate("example.com/out")
	_, errs["Metadata"] = p.Metadata()
	_, errs["List"] = p.List()
	_, errs["Report"] = p.Report()
	_, errs["Suggest"] = p.Suggest(io.Discard, "low")
	_, errs["Resource"] = p.Resource("Microsoft.ContainerInstance/containerGroups")
	_, errs["ChangesSince"] = p.ChangesSince(lasting, "../out")
	for name, err := range errs {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := lasting.Metadata(); err != nil {
		t.Errorf("the project with its own context: %v", err)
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
	if _, err := p.WithContext(ctx).Generate("example.com/out"); !errors.Is(err, context.Canceled) || namespaces.Load() != 1 {
		t.Errorf("after %d namespaces: %v", namespaces.Load(), err)
	}
}

func TestCancellingStopsTheReadingOfSpecs(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var files atomic.Int64
	_, err := generator.OpenContext(ctx, generator.Config{Progress: func(string, int, int) {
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
	tree := widgetTree(t, map[string]widgetSpec{"2023-01-01": {members: `'size': {STRING}`}, "2024-01-01": {members: `'size': {STRING}`}})
	faulty := put(t, filepath.Join(t.TempDir(), "mine.yaml"), `overrides:
  - {resource: Contoso.Shop/widgets, reason: Fixed., forceNow: [size]}
  - {resource: Contoso.Shop/gadgets, reason: Fixed., forceNew: [size]}
  - {resource: Contoso.Shop/widgets, reason: Fixed., forceNew: [sise]}
`)
	_, err := openProject(t, generator.Config{Specs: tree, Versions: "all", Overrides: []string{faulty}}).Generate("example.com/out")
	if got, want := places(t, err), []string{"mine.yaml:2:54", "mine.yaml:3:16", "mine.yaml:4:65"}; !slices.Equal(got, want) {
		t.Errorf("overrides: got %v, want %v, in:\n%v", got, want, err)
	}

	broken := widgetTree(t, map[string]widgetSpec{"2023-01-01": {members: `'size': {'allOf': 7}`}})
	_, err = generator.Diff(generator.Config{}, tree, broken)
	if got, want := places(t, err), []string{"shop.json:2:0"}; !slices.Equal(got, want) { // The $ref that leads to it.
		t.Errorf("specs: got %v, want %v, in:\n%v", got, want, err)
	}

	for members, want := range map[string]string{`'size': {REF Gone'}`: "shop.json:3:0", `'size' 1`: "shop.json:3:53"} {
		_, err := openProject(t, generator.Config{Specs: widgetTree(t, map[string]widgetSpec{"2023-01-01": {members: members}})}).Metadata()
		if got := places(t, err); !slices.Equal(got, []string{want}) {
			t.Errorf("got %v, want %v, in:\n%v", got, want, err)
		}
	}

	_, err = openProject(t, generator.Config{Overrides: []string{put(t, faulty, "overrides:\n\t- a\n")}}).Metadata()
	if got, want := places(t, err), []string{"mine.yaml:2:1"}; !slices.Equal(got, want) {
		t.Errorf("syntax: got %v, want %v, in:\n%v", got, want, err)
	}
}

func TestOutputFilesAreWhatIsWritten(t *testing.T) {
	output, err := openProject(t, generator.Config{}).Generate("example.com/out")
	if err != nil {
		t.Fatal(err)
	}
	clear(output.Files()["lookup.go"]) // It is a copy.
	dir, files := t.TempDir(), output.Files()
	written, err := output.Write(dir)
	if slices.Sort(written); err != nil || !slices.Equal(written, slices.Sorted(maps.Keys(files))) || !generator.IsOutput(dir) {
		t.Fatalf("wrote %v: %v", written, err)
	}
	for name, content := range files {
		if onDisk, _ := os.ReadFile(filepath.Join(dir, name)); !bytes.Equal(onDisk, content) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestChangesListWhatTheyWrite(t *testing.T) {
	overrides := widgetOverrides(t, "forceNew: [size]")
	project := func(members string) *generator.Project {
		return openProject(t, generator.Config{Specs: widgetTree(t, map[string]widgetSpec{"2023-01-01": {members: members}}), Overrides: overrides})
	}
	changes, err := project(`'size': {STRING, CREATE}, 'color': {STRING, CREATE}`).ChangesSince(project(`'size': {STRING}, 'color': {STRING}, 'gone': {STRING}`), "")
	if err != nil {
		t.Fatal(err)
	}
	var text bytes.Buffer
	var written struct{ Changes []generator.Change }
	err = changes.Write(&text, "json")
	if err = errors.Join(err, json.Unmarshal(text.Bytes(), &written)); err != nil {
		t.Fatal(err)
	}
	if got := changes.List(); len(got) != 3 || got[0].Kind != "becomes-replace" || got[0].Path != "color" || !reflect.DeepEqual(got, written.Changes) {
		t.Errorf("List gives %+v, and the JSON is\n%s", got, &text)
	}
	if got := changes.Findings(); len(got) != 1 || got[0].Rule != "obsolete-override" || got[0].Path != "size" {
		t.Errorf("Findings gives %+v", got)
	}
}

func TestAFindingSaysWhereItCameFrom(t *testing.T) {
	tree := widgetTree(t, map[string]widgetSpec{"2023-01-01": {members: `'size': {STRING}, 'count': {'type': 'integer', 'default': 'many'},
		'color': {STRING, 'description': 'It cannot be changed after creation.'}`}})
	report, err := openProject(t, generator.Config{Specs: tree, Overrides: widgetOverrides(t, "forceNew: [size]")}).Report()
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, f := range report.Findings() {
		got[f.Path] = f.Origin
	}
	if want := map[string]string{"": "spec", "size": "override", "count": "spec", "color": "inference"}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
