package tests

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// A behaviorCase is one line of a file in testdata/cases. docs/development.md has the format.
type behaviorCase struct {
	ID, Resource                      string
	Flags                             []string
	Old, New, Live, Applied, Original json.RawMessage
	Want                              struct {
		Action                                            []string
		DeleteFirst                                       bool
		Methods                                           []string
		Never                                             string
		Body                                              map[string]any
		Present, Absent                                   []string
		Keeps                                             map[string][]string
		MethodsAnyOf                                      [][]string
		Hides                                             []string
		OrError, OrNothing                                bool
		Error, NoDefault, ExplainHas, Says, URLHas, Alone string
	}
}

// A printedPlan is the JSON output of azmend plan.
type printedPlan struct {
	Action      string
	DeleteFirst bool
	Uncertain   bool
	Changes     []struct{ Path, Where, Effect, Source, Reason string }
	Warnings    []string
	Requests    []struct {
		Method, URL string
		Headers     map[string]string
		Body        map[string]any
	}
}

func readCases(t *testing.T, pattern string) (cases []behaviorCase) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join("testdata", "cases", pattern))
	for _, name := range files {
		for line := range strings.Lines(readFile(t, name)) {
			c := decode[behaviorCase](t, line)
			if keys := decode[struct{ Want map[string]any }](t, line).Want; len(keys) == 0 || slices.ContainsFunc(slices.Collect(maps.Keys(keys)), isUnknownWant) {
				t.Errorf("%s wants nothing, or something that no test checks: %v", c.ID, keys)
			}
			cases = append(cases, c)
		}
	}
	if cases == nil {
		t.Fatalf("no case in %s", pattern)
	}
	return cases
}

func isUnknownWant(key string) bool {
	_, known := reflect.TypeOf(behaviorCase{}.Want).FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, key) })
	return !known
}

// Whether a change replaces or is refused is the difference that loses data, so no case may leave it open.
func TestCasesSayWhetherTheyReplace(t *testing.T) {
	for _, c := range readCases(t, "*.jsonl") {
		if slices.Contains(c.Want.Action, "replace") && len(c.Want.Action) > 1 {
			t.Errorf("%s allows %v", c.ID, c.Want.Action)
		}
	}
}

func TestCasesOnTheCorpus(t *testing.T) {
	specs := needs.Corpus(t)
	ask[struct{}](t, "list", "--specs", specs) // It fills the cache once for all the cases.
	for _, c := range readCases(t, "*.jsonl") {
		t.Run(c.ID, func(t *testing.T) {
			t.Parallel()
			c.check(t, specs)
		})
	}
}

// sampleCases returns the core cases that are about a resource of the sample.
func sampleCases(t *testing.T) []behaviorCase {
	listed := ask[listing](t, "list", "--versions", "all")
	cases := slices.DeleteFunc(readCases(t, "core.jsonl"), func(c behaviorCase) bool {
		return !slices.ContainsFunc(listed.Resources, func(r listedResource) bool { return r.Type+"@"+r.APIVersion == c.Resource })
	})
	if len(cases) < 20 {
		t.Fatalf("the sample has the resources of only %d cases", len(cases))
	}
	return cases
}

func TestCasesOnTheSample(t *testing.T) {
	for _, c := range sampleCases(t) {
		t.Run(c.ID, func(t *testing.T) { c.check(t, filepath.Join(moduleRoot, "specs")) })
	}
}

// plan runs azmend plan on the case's bodies.
func (c behaviorCase) plan(t *testing.T, specs string) result {
	dir, args := t.TempDir(), []string{"plan", c.Resource, "--specs", specs, "--format", "json"}
	for flag, body := range map[string]json.RawMessage{"old": c.Old, "new": c.New, "live": c.Live, "applied": c.Applied, "original": c.Original} {
		if body != nil {
			writeFile(t, filepath.Join(dir, flag), string(body))
			args = append(args, "--"+flag, flag)
		}
	}
	return execute(t, dir, binary, append(args, c.Flags...)...)
}

func (c behaviorCase) check(t *testing.T, specs string) {
	want := c.Want
	if want.NoDefault != "" {
		got := ask[struct{ Properties []map[string]any }](t, "explain", c.Resource, want.NoDefault, "--specs", specs).Properties
		if len(got) != 1 || got[0]["default"] != nil {
			t.Errorf("want one property with no default, got %v", got)
		}
		return
	}
	if want.ExplainHas != "" {
		if got := succeed(t, t.TempDir(), binary, "explain", c.Resource, "--specs", specs, "--format", "json"); !strings.Contains(got, want.ExplainHas) {
			t.Errorf("explain does not say %s:\n%s", want.ExplainHas, got)
		}
		return
	}
	ran := c.plan(t, specs)
	for _, secret := range want.Hides {
		if strings.Contains(ran.stdout+ran.stderr, secret) {
			t.Errorf("the secret %s is shown:\n%s%s", secret, ran.stdout, ran.stderr)
		}
	}
	if want.OrError && ran.status != 0 && ran.stdout == "" && !strings.Contains(ran.stderr, "goroutine") {
		return
	}
	if want.Error != "" {
		if ran.status == 0 || !strings.Contains(ran.stderr, want.Error) {
			t.Errorf("want an error naming %s, got exit %d: %s", want.Error, ran.status, ran.stderr)
		}
		return
	}
	got := decode[printedPlan](t, ran.stdout)
	if !slices.Contains(want.Action, got.Action) || want.DeleteFirst && !got.DeleteFirst || (ran.status != 0) != (got.Action == "refuse") {
		t.Fatalf("want %v, deleteFirst %v; got exit %d\n%s%s", want.Action, want.DeleteFirst, ran.status, ran.stdout, ran.stderr)
	}
	if want.OrNothing && len(got.Requests) == 0 {
		return
	}
	methods, body := []string{}, map[string]any{}
	for _, r := range got.Requests {
		methods, body = append(methods, r.Method), r.Body
	}
	if want.Methods != nil && !slices.Equal(methods, want.Methods) || slices.Contains(methods, want.Never) ||
		got.Action == "update" && (len(methods) == 0 && !got.Uncertain || slices.Contains(methods, "DELETE")) {
		t.Errorf("the %s sends %v", got.Action, methods)
	}
	c.checkRequests(t, got, methods)
	c.checkBody(t, body, slices.Equal(methods, []string{"PATCH"}))
}

func (c behaviorCase) checkRequests(t *testing.T, got printedPlan, methods []string) {
	want, hasURL, alone := c.Want, false, false
	for _, r := range got.Requests {
		properties, _ := r.Body["properties"].(map[string]any)
		hasURL = hasURL || strings.Contains(r.URL, want.URLHas)
		alone = alone || len(r.Body) == 1 && len(properties) == 1 && properties[want.Alone] != nil
	}
	if want.URLHas != "" && !hasURL || want.Alone != "" && !alone ||
		want.MethodsAnyOf != nil && !slices.ContainsFunc(want.MethodsAnyOf, func(one []string) bool { return slices.Equal(one, methods) }) {
		t.Errorf("want %+v, got the requests %+v", want, got.Requests)
	}
	if said := fmt.Sprint(got.Changes, got.Warnings); !strings.Contains(strings.ToLower(said), strings.ToLower(want.Says)) {
		t.Errorf("no reason or warning says %s: %s", want.Says, said)
	}
}

func (c behaviorCase) checkBody(t *testing.T, body map[string]any, patch bool) {
	for path, want := range c.Want.Body {
		if got, _ := valueAt(body, path); !reflect.DeepEqual(got, want) {
			t.Errorf("%s is %v, want %v", path, got, want)
		}
	}
	for _, path := range slices.Concat(c.Want.Present, c.Want.Absent) {
		if _, has := valueAt(body, path); has != slices.Contains(c.Want.Present, path) {
			t.Errorf("the body has %s: %v", path, has)
		}
	}
	for path, want := range c.Want.Keeps {
		value, has := valueAt(body, path)
		if !has && patch {
			continue // A PATCH that leaves the children out keeps them too.
		}
		var names []string
		items, _ := value.([]any)
		for _, item := range items {
			name, _ := item.(map[string]any)["name"].(string)
			names = append(names, name)
		}
		if slices.Sort(names); !slices.Equal(names, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s has the items %v, want %v", path, names, want)
		}
	}
}

// valueAt follows a dotted path, in which a number indexes an array.
func valueAt(value any, path string) (_ any, has bool) {
	for step := range strings.SplitSeq(path, ".") {
		items, _ := value.([]any)
		members, _ := value.(map[string]any)
		if i, err := strconv.Atoi(step); err == nil && i < len(items) {
			value = items[i]
		} else if value, has = members[step]; !has {
			return nil, false
		}
	}
	return value, true
}
