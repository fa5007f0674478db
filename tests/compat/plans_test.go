package compat

import (
	"encoding/json"
	"fmt"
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
	Want           struct {
		Action []string
		// OrError is set when an error would be right too.
		OrError bool
	}
}

// A plan is what the release's planner prints, but for the wording of reasons and warnings,
// and for the bodies of requests, which now keep more of what others have set.
type plan struct {
	Action      string
	DeleteFirst bool
	Changes     []change
	Requests    []struct{ Method, URL string }
}

type change struct{ Path, Effect string }

// planCases returns the release's cases that expect a plan for a type at a version, but for the corrected ones.
func planCases(t *testing.T, release version) (cases []planCase) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(release.root, "tests", "testdata", "cases", "*.jsonl"))
	for _, name := range files {
		for line := range strings.Lines(read(t, name)) {
			var c planCase
			if check(t, json.Unmarshal([]byte(line), &c)); c.Want.Action != nil && !c.Want.OrError &&
				!strings.HasPrefix(c.Resource, "/") && corrected[c.ID] == "" {
				// An update now needs a GET for its requests.
				if c.Live == nil {
					c.Live = c.Old
				}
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

// use makes the provider take lifecycle from a version.
func (p provider) use(t *testing.T, runtime version) {
	t.Helper()
	write(t, filepath.Join(p.dir, "go.mod"), fmt.Sprintf(
		"module example.com/provider\n\ngo 1.26.0\n\nrequire github.com/azmend/azmend v0.0.0\n\nreplace "+
			"github.com/azmend/azmend => %q\n", runtime.root))
}

// plans generates the provider's code with a version, and runs it.
func (p provider) plans(t *testing.T, v version, args ...string) (plans []plan) {
	t.Helper()
	p.use(t, v)
	p.generate(t, v, args...)
	check(t, json.Unmarshal([]byte(run(t, p.dir, "go", "run", ".")), &plans))
	return plans
}

// A release's catalog has every key of its overrides format, so it stands in for a user's files.
func TestAProviderOfAReleasePlansTheSameOnceItIsGeneratedAgain(t *testing.T) {
	corpus := needs.Corpus(t)
	eachRelease(t, func(t *testing.T, release, current version) {
		p := newProvider(t, release, planCases(t, release))
		args := []string{"--specs", corpus, "--no-catalog", "--overrides", filepath.Join(release.root, "overrides")}
		for _, c := range p.cases {
			args = append(args, "--select", c.Resource)
		}
		want := p.plans(t, release, args...)
		p.use(t, current)
		if said, ok := try(p.dir, "go", "build", "./out/..."); ok || !strings.Contains(said, "runGoGenerateAgain") {
			t.Errorf("of the release's code, the compiler says:\n%.2000s", said)
		}
		for i, got := range p.plans(t, current, args...) {
			// A replace that would lose data now needs consent.
			if want[i].Action == "replace" && got.Action == "refuse" {
				continue
			}
			// A plan may now show more of what it changes.
			got.Changes = slices.DeleteFunc(got.Changes, func(c change) bool {
				return !slices.Contains(want[i].Changes, c)
			})
			if difference := cmp.Diff(want[i], got); difference != "" {
				t.Errorf("%s is planned differently (-release +now); if the release was wrong, "+
					"add the case to corrected:\n%s", p.cases[i].ID, difference)
			}
		}
	})
}
