package compat

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/azmend/azmend/tests/needs"
)

// corrected gives the ids of the release's cases for which its plan was wrong, each with what was wrong.
// They are left out, since the right result may be an error, on which the release's planner stops.
var corrected = map[string]string{
	"svc-ml-compute-size":      "The DELETE of its replace lacked underlyingResourceAction, which the spec requires.",
	"svc-storage-acls-removed": "It listed a change of bypass, which stays as it is, and none of virtualNetworkRules, which it sends.",
}

// A planCase is one of the behavior cases that the release came with.
type planCase struct {
	ID, Resource   string
	Old, New, Live json.RawMessage
	Want           struct{ Action []string }
}

// A plan is what the release's planner prints, but for the wording of reasons and warnings.
type plan struct {
	Action      string
	DeleteFirst bool
	Changes     []struct{ Path, Effect string }
	Requests    []struct {
		Method, URL string
		Headers     map[string]string
		Body        map[string]any
	}
}

// planCases returns the release's cases that expect a plan for a type at a version, but for the corrected ones.
func planCases(t *testing.T, release version) (cases []planCase) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(release.root, "tests", "testdata", "cases", "*.jsonl"))
	for _, name := range files {
		for line := range strings.Lines(read(t, name)) {
			var c planCase
			if check(t, json.Unmarshal([]byte(line), &c)); c.Want.Action != nil && !strings.HasPrefix(c.Resource, "/") && corrected[c.ID] == "" {
				cases = append(cases, c)
			}
		}
	}
	return cases
}

// A provider is a Go module with the release's planner as its program.
type provider struct {
	dir   string
	cases []planCase
}

func newProvider(t *testing.T, release version, cases []planCase) provider {
	t.Helper()
	if len(cases) < 20 {
		t.Fatalf("only %d cases were found", len(cases))
	}
	t.Logf("%d cases", len(cases))
	p := provider{t.TempDir(), cases}
	input, err := json.Marshal(cases)
	check(t, err)
	write(t, filepath.Join(p.dir, "cases.json"), string(input))
	write(t, filepath.Join(p.dir, "main.go"), read(t, release.root, "tests", "testdata", "planner", "main.go"))
	return p
}

func (p provider) generate(t *testing.T, by version, args ...string) {
	t.Helper()
	run(t, p.dir, by.binary, append([]string{"generate", "--package", "example.com/provider/out"}, args...)...)
}

// plans compiles the provider against the lifecycle of a version, and runs it.
func (p provider) plans(t *testing.T, runtime version) (plans []plan) {
	t.Helper()
	write(t, filepath.Join(p.dir, "go.mod"), fmt.Sprintf(
		"module example.com/provider\n\ngo 1.26.0\n\nrequire github.com/azmend/azmend v0.0.0\n\nreplace github.com/azmend/azmend => %q\n", runtime.root))
	check(t, json.Unmarshal([]byte(run(t, p.dir, "go", "run", ".")), &plans))
	return plans
}

func (p provider) requirePlans(t *testing.T, runtime version, want []plan) {
	t.Helper()
	for i, got := range p.plans(t, runtime) {
		// Newly generated code guards a create against overwriting, where the spec offers that. The release did not.
		for _, request := range got.Requests {
			if got.Action != "update" && request.Method == "PUT" && request.Headers["If-None-Match"] == "*" {
				delete(request.Headers, "If-None-Match")
			}
		}
		if difference := cmp.Diff(want[i], got); difference != "" {
			t.Errorf("%s is planned differently (-release +now); if the release was wrong, add the case to corrected:\n%s", p.cases[i].ID, difference)
		}
	}
}

func TestSampleCodeOfTheReleasePlansTheSame(t *testing.T) {
	release, current := versions(t)
	var listed struct {
		Resources []struct{ Type, APIVersion string }
	}
	check(t, json.Unmarshal([]byte(run(t, t.TempDir(), release.binary, "list", "--versions", "all", "--format", "json")), &listed))
	p := newProvider(t, release, slices.DeleteFunc(planCases(t, release), func(c planCase) bool {
		return !slices.ContainsFunc(listed.Resources, func(r struct{ Type, APIVersion string }) bool { return r.Type+"@"+r.APIVersion == c.Resource })
	}))
	p.generate(t, release, "--versions", "all")
	p.requirePlans(t, current, p.plans(t, release))
}

// The release's catalog has every key of its overrides format, so it stands in for a user's files.
func TestCodeAndOverridesOfTheReleasePlanTheSameOnTheCorpus(t *testing.T) {
	args := []string{"--specs", needs.Corpus(t), "--no-catalog"}
	release, current := versions(t)
	p := newProvider(t, release, planCases(t, release))
	args = append(args, "--overrides", filepath.Join(release.root, "overrides"))
	for _, c := range p.cases {
		args = append(args, "--select", c.Resource)
	}
	p.generate(t, release, args...)
	want := p.plans(t, release)
	t.Run("code", func(t *testing.T) { p.requirePlans(t, current, want) })
	t.Run("overrides", func(t *testing.T) {
		check(t, os.CopyFS(filepath.Join(p.dir, "before"), os.DirFS(filepath.Join(p.dir, "out"))))
		p.generate(t, current, args...)
		p.requirePlans(t, current, want)
		run(t, p.dir, current.binary, "diff", "--from", "before", "--to", "out", "--fail-on", "destructive")
	})
}
