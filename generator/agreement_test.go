package generator_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/tests/plantest"
)

// An agreedPath is a property of the test's spec, with the values that edits go between and the conditions that suit
// it. The values are written here, apart from the samples that explain and diff use, so that a fault in those does not
// cancel out.
type agreedPath struct {
	path, schema       string
	values, conditions []string
}

var (
	growing = []string{"when: increases", "when: decreases"}
	members = []string{"when: membershipChanges"}
)

var agreedPaths = []agreedPath{
	{"n", `'type': 'integer', 'default': 5`, []string{"1", "3", "5", "7", "9"},
		append([]string{"from: 3", "to: 7", "from: 5, to: 3"}, growing...)},
	{"s", `STRING`, []string{`"1.2"`, `"1.10"`, `"a"`, `"b"`, `"c"`},
		append([]string{"from: a", "from: a, to: b"}, growing...)},
	{"location", `STRING`, []string{`"westus"`, `"uksouth"`}, nil},
	{"on", `'type': 'boolean'`, []string{"true", "false"}, []string{"from: true, to: false", "to: true"}},
	{"o", `'properties': {'a': {STRING}, 'b': {STRING}}`, []string{`{"a":"x"}`, `{"a":"y"}`}, nil},
	{"zones", `'type': 'array', 'items': {STRING}`, []string{`["x"]`, `["y"]`, `["x","y"]`, `["x","z"]`, `["z"]`},
		append([]string{"when: added, item: z", "when: removed, item: z"}, members...)},
	{"disks", `'type': 'array', 'items': {'properties': {'name': {STRING}, 'size': {STRING}}}`,
		[]string{
			`[{"name":"x"}]`, `[{"name":"x","size":"big"}]`, `[{"name":"y"}]`, `[{"name":"x"},{"name":"y"}]`,
			`[{"name":"x"},{"name":"z"}]`, `[{"name":"z"}]`,
		},
		append([]string{"when: membershipChanges, item: {name: z}"}, members...)},
	{"labels", `'additionalProperties': {STRING}`, []string{`{"k":"x"}`, `{"k":"y"}`, `{"k":"x","l":"x"}`}, members},
}

// drawOverrides returns the keys of an entry about one path, and maybe about the whole resource.
func drawOverrides(t *rapid.T, p agreedPath) string {
	conditions := append([]string{"", "", "when: added", "when: removed", "when: valueChanges",
		"if: {kind: big}", "if: {kind: {not: big}}"}, p.conditions...)
	var keys []string
	for _, key := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"forceNew", "refuse", "warn"}),
		0, 2, rapid.ID).Draw(t, "keys") {
		keys = append(keys,
			fmt.Sprintf("%s: [{path: %s, %s}]", key, p.path, rapid.SampledFrom(conditions).Draw(t, "condition")))
	}
	others := []string{"", "", "", "updatable: PATH", "notReturned: PATH", "masked: PATH",
		"owned: [{path: PATH, if: {kind: big}}]", "ignoreCase: PATH", "secret: PATH",
		"defaults: {drop: PATH}", "onRemove: {PATH: " + p.values[0] + "}", "adds: [{path: zones}]",
		"alone: kind", "schema: {PATH: {required: true}}"}
	wholes := []string{"", "", "", "holdsData: true", "holdsData: true",
		"steps: {after: delete, request: DELETE ., optIn: purge}",
		"keepsName: true", "keepsName: {if: {kind: big}}", "delete: skip", "update: none",
		"update: PATCH", "update: PATCH, unpatchable: replace"}
	keys = append(keys, strings.ReplaceAll(rapid.SampledFrom(others).Draw(t, "other"), "PATH", p.path),
		rapid.SampledFrom(wholes).Draw(t, "whole"))
	return strings.Join(slices.DeleteFunc(keys, func(key string) bool { return key == "" }), ", ")
}

// An agreedSide is the spec under some overrides, with the plan for each edit of the path.
type agreedSide struct {
	project *generator.Project
	output  string
	plans   map[string]*lifecycle.Plan
	// replaceable tells whether an edit replaces the resource once the user consents.
	replaceable map[string]bool
	// alterations names the edits from one value to another.
	alterations []string
}

func openSide(t *testing.T, rt *rapid.T, tree string, p agreedPath, keys string) agreedSide {
	project, err := generator.Open(context.Background(), generator.Config{
		Specs: tree, NoCatalog: true, Overrides: widgetOverrides(t, keys),
	})
	if err != nil {
		rt.Fatal(err)
	}
	rt.Cleanup(func() { _ = project.Close() })
	output, err := project.Generate(t.Context(), into(t.TempDir()))
	if err != nil && (strings.Contains(err.Error(), "disagrees") || strings.Contains(err.Error(), "has no DELETE")) {
		rt.Skip(err)
	} else if err != nil {
		rt.Fatal(err)
	}
	s := agreedSide{project: project, output: output.Code.Dir, plans: map[string]*lifecycle.Plan{}}
	r, err := project.Resource(context.Background(), "Contoso.Shop/widgets")
	if errWrite := output.Write(); err != nil || errWrite != nil {
		rt.Fatal(err, errWrite)
	}
	s.replaceable = map[string]bool{}
	for _, kind := range []string{"big", "small"} {
		body := func(value string) map[string]any {
			return map[string]any{"kind": kind, p.path: jsonvalue.Decode(value)}
		}
		for _, old := range append([]string{""}, p.values...) {
			for _, next := range append([]string{""}, p.values...) {
				edit := fmt.Sprintf("%s to %s, of kind %s", old, next, kind)
				if s.plans[edit], err = r.Metadata.Plan(lifecycle.Inputs{Old: body(old),
					New: body(next), Live: body(old)}); err != nil {
					rt.Fatal(err)
				}
				consented, err := r.Metadata.Plan(lifecycle.Inputs{
					Old: body(old), New: body(next), Live: body(old), OptIn: []string{"purge", "replace"},
				})
				s.replaceable[edit] = err == nil && consented.Action == lifecycle.ActionReplace
				if old != next && old != "" && next != "" {
					s.alterations = append(s.alterations, edit)
				}
			}
		}
	}
	return s
}

func (s agreedSide) some(test func(*lifecycle.Plan) bool) bool {
	for _, plan := range s.plans {
		if test(plan) {
			return true
		}
	}
	return false
}

func is(action lifecycle.Action) func(*lifecycle.Plan) bool {
	return func(p *lifecycle.Plan) bool { return p.Action == action }
}

func (s agreedSide) requireExplainAgrees(t *rapid.T, path string) {
	var text bytes.Buffer
	var said struct {
		Replace    struct{ Possible bool }
		Properties []struct {
			OnChange, Warning string
			NeedsConsent      bool
		}
	}
	r, _ := s.project.Resource(context.Background(), "Contoso.Shop/widgets")
	if err := r.Explain(&text, "json", []string{path}); err != nil || json.Unmarshal(text.Bytes(), &said) != nil {
		t.Fatal(err)
	}
	want := "refuse"
	switch replaces := s.some(is(lifecycle.ActionReplace)); {
	case !replaces && !s.some(is(lifecycle.ActionRefuse)):
		want = "update"
	case slices.ContainsFunc(s.alterations, func(edit string) bool {
		return is(lifecycle.ActionUpdate)(s.plans[edit]) || is(lifecycle.ActionNoop)(s.plans[edit])
	}):
		want = "conditional"
	case replaces:
		want = "replace"
	}
	warns := s.some(func(p *lifecycle.Plan) bool {
		return p.Action == lifecycle.ActionUpdate && slices.Contains(p.Warnings, path+": Because.")
	})
	replaceable := slices.Contains(slices.Collect(maps.Values(s.replaceable)), true)
	if said.Properties[0].NeedsConsent && !replaceable || want == "refuse" && said.Replace.Possible != replaceable {
		t.Fatalf("with consent, some plan replaces: %v; explain says %s", replaceable, &text)
	}
	if got := said.Properties[0]; got.OnChange != want || warns && got.Warning == "" {
		t.Fatalf("the plans call for %s, warning %v; explain says %s", want, warns, &text)
	}
}

func TestExplainDiffAndReportSayWhatPlansDo(t *testing.T) {
	plantest.Seed(t, 250)
	rapid.Check(t, func(rt *rapid.T) {
		p := rapid.SampledFrom(agreedPaths).Draw(rt, "path")
		mark := rapid.SampledFrom([]string{"", "", ", CREATE", ", 'x-ms-mutability': ['create']"}).Draw(rt,
			"annotation")
		spec := widgetSpec{members: fmt.Sprintf(`'kind': {STRING}, '%s': {%s%s}`, p.path, p.schema, mark),
			patch: `'kind': {STRING}`,
			verbs: rapid.SampledFrom([]string{"put patch delete", "put patch delete", "put patch"}).Draw(rt, "verbs")}
		if p.path != "zones" {
			spec.members += `, 'zones': {'type': 'array'}`
		}
		tree, keys := widgetTree(t, map[string]widgetSpec{"2024-01-01": spec}), drawOverrides(rt, p)
		before, after := openSide(t, rt, tree, p, drawOverrides(rt, p)), openSide(t, rt, tree, p, keys)
		after.requireExplainAgrees(rt, p.path)

		changes, err := generator.DiffContext(context.Background(), generator.Config{}, before.output, after.output)
		if err != nil {
			rt.Fatal(err)
		}
		newReplace, newRefusal := false, false
		for edit, is := range after.plans {
			was := before.plans[edit].Action
			replaces := is.Action == lifecycle.ActionReplace && was != is.Action
			newRefusal = newRefusal || is.Action == lifecycle.ActionRefuse && was != is.Action
			if newReplace = newReplace || replaces ||
				after.replaceable[edit] && !before.replaceable[edit]; was != is.Action && len(changes.List()) == 0 ||
				replaces && changes.Count("destructive") == 0 {
				rt.Fatalf("%s went from %s to %s, but the diff has %+v", edit, was, is.Action, changes.List())
			}
		}
		wholeChanged := slices.ContainsFunc(changes.List(), func(c generator.Change) bool { return c.Path == "" })
		if !newReplace && !wholeChanged &&
			slices.ContainsFunc(changes.List(), func(c generator.Change) bool { return c.Kind == "becomes-replace" }) {
			rt.Fatalf("no edit has come to replace, but the diff has %+v", changes.List())
		}
		if !newRefusal && !wholeChanged &&
			slices.ContainsFunc(changes.List(), func(c generator.Change) bool { return c.Kind == "becomes-refuse" }) {
			rt.Fatalf("no edit has come to be refused, but the diff has %+v", changes.List())
		}
		requireObsoleteIsIdle(t, rt, tree, p, keys, after)
	})
}

// requireObsoleteIsIdle checks that an entry with one key, if the report calls it obsolete, changes no plan.
func requireObsoleteIsIdle(t *testing.T, rt *rapid.T, tree string, p agreedPath, keys string, with agreedSide) {
	report, err := os.ReadFile(filepath.Join(with.output, "report.md"))
	if err != nil {
		rt.Fatal(err)
	}
	if _, rest, _ := strings.Cut(keys, "}]"); rest != "" || !strings.Contains(keys, "}]") ||
		!bytes.Contains(report, []byte("obsolete-override")) {
		return
	}
	for edit, plan := range openSide(t, rt, tree, p, "").plans {
		if plan.Action != with.plans[edit].Action {
			rt.Fatalf("%s is obsolete, but %s goes from %s to %s", keys, edit, plan.Action, with.plans[edit].Action)
		}
	}
}
