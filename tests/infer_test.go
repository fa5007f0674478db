package tests

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/overrides"
	"github.com/azmend/azmend/tests/needs"
)

func findingsOf(t *testing.T, args ...string) []reportedFinding {
	t.Helper()
	return ask[struct{ Findings []reportedFinding }](t, append([]string{"report"}, args...)...).Findings
}

// TestScore counts a property as called create-only when explain says so, or a finding of at least medium confidence
// covers it. These are the labels that the weights were fitted to; the fit's own test leaves namespaces out.
func TestScore(t *testing.T) {
	common := []string{"--specs", needs.Corpus(t), "--no-catalog"}
	labels := map[string]map[string]bool{}
	selectors := slices.Clone(common)
	for line := range strings.Lines(readFile(t, needs.Env(t, "AZMEND_LABELS"))) {
		l := decode[struct{ ResourceType, APIVersion, Path, Label string }](t, line)
		resource := strings.ToLower(l.ResourceType + "@" + l.APIVersion)
		if l.Label == "conditional" {
			continue
		}
		if labels[resource] == nil {
			labels[resource], selectors = map[string]bool{}, append(selectors, "--select", resource)
		}
		labels[resource][l.Path] = l.Label == "forceNew"
	}
	covered := map[string][]string{}
	for _, f := range findingsOf(t, selectors...) {
		for _, version := range f.APIVersions {
			if resource := strings.ToLower(f.Type + "@" + version); f.Rule == "missing-create-only" && f.Confidence != "low" {
				covered[resource] = append(covered[resource], f.Path)
			}
		}
	}
	project, err := generator.Open(context.Background(), generator.Config{Specs: needs.Corpus(t), NoCatalog: true})
	if err != nil {
		t.Fatal(err)
	}
	defer project.Close()
	var called, actual, right float64
	for resource, truth := range labels {
		for _, p := range explained(t, project, resource, slices.Sorted(maps.Keys(truth))) {
			call := p.OnChange == "replace" || p.OnChange == "refuse" ||
				slices.ContainsFunc(covered[resource], func(outer string) bool { return wirepath.Covers(outer, p.Path) })
			count := map[bool]float64{true: 1}
			called, actual, right = called+count[call], actual+count[truth[p.Path]], right+count[call && truth[p.Path]]
		}
	}
	precision, recall := right/called, right/actual
	if t.Logf("precision %.3f, recall %.3f", precision, recall); !(precision >= 0.75 && recall >= 0.60) {
		t.Error("that is below precision 0.75 at recall 0.60")
	}
}

type explainedPath struct{ Path, OnChange string }

func explained(t *testing.T, project *generator.Project, resource string, paths []string) []explainedPath {
	t.Helper()
	var text strings.Builder
	r, err := project.Resource(context.Background(), resource, paths...)
	if err == nil {
		err = r.Explain(&text, "json", paths)
	}
	if err != nil {
		t.Fatal(err)
	}
	return decode[struct{ Properties []explainedPath }](t, text.String()).Properties
}

// onSampleAndCorpus runs a test on the small trees and, where there is one, on the checkout.
func onSampleAndCorpus(t *testing.T, test func(t *testing.T, specs string)) {
	t.Run("sample", func(t *testing.T) { test(t, filepath.Join(moduleRoot, "specs")) })
	t.Run("contoso", func(t *testing.T) { test(t, filepath.Join(moduleRoot, "tests", "testdata", "contoso")) })
	t.Run("corpus", func(t *testing.T) { test(t, needs.Corpus(t)) })
}

func TestLongFindingsDoNotDependOnTheSelection(t *testing.T) {
	onSampleAndCorpus(t, func(t *testing.T, specs string) {
		// rows lists the findings of each resource. Evidence is left out where a finding may take it from a newer version.
		rows := func(evidence bool, args ...string) map[string][]string {
			all := map[string][]string{}
			for _, f := range findingsOf(t, append(args, "--specs", specs, "--no-catalog")...) {
				if !evidence {
					f.Evidence = nil
				}
				for _, version := range f.APIVersions {
					resource := f.Type + "@" + version
					all[resource] = append(all[resource], fmt.Sprintln(f.Rule, f.Path, f.Confidence, f.Summary, f.Evidence))
					slices.Sort(all[resource])
				}
			}
			return all
		}
		same := func(part, whole map[string][]string) {
			t.Helper()
			if len(part) == 0 {
				t.Fatal("there are no findings")
			}
			for resource, got := range part {
				if !slices.Equal(got, whole[resource]) {
					t.Errorf("%s has\n%s\nand in a wider selection\n%s", resource, got, whole[resource])
				}
			}
		}
		every := rows(false, "--versions", "all")
		same(rows(false), every)
		scattered := func(among map[string][]string) (args []string) {
			for i, resource := range slices.Sorted(maps.Keys(among)) {
				if i%(len(among)/40+2) == 0 {
					args = append(args, "--select", resource)
				}
			}
			return args
		}
		same(rows(false, scattered(every)...), every)
		newest := rows(true)
		same(rows(true, scattered(newest)...), newest)
	})
}

func TestNoGuessStandsAgainstAnObservation(t *testing.T) {
	seen := map[string][]string{}
	args := []string{"--specs", needs.Corpus(t), "--no-catalog", "--versions", "all"}
	for line := range strings.Lines(strings.ToLower(overrides.Observed)) {
		if columns := strings.Split(line, "\t"); !strings.HasPrefix(line, "#") {
			if seen[columns[0]] == nil {
				args = append(args, "--select", columns[0])
			}
			seen[columns[0]] = append(seen[columns[0]], columns[1])
		}
	}
	guesses := 0
	for _, f := range findingsOf(t, args...) {
		if f.Rule != "missing-create-only" {
			continue
		}
		guesses++
		for _, changed := range seen[strings.ToLower(f.Type)] {
			if path := strings.ToLower(f.Path); wirepath.Covers(path, changed) || wirepath.Covers(changed, path) {
				t.Errorf("%s %s is guessed create-only, and %s was seen to change", f.Type, f.Path, changed)
			}
		}
	}
	if guesses == 0 {
		t.Error("there are no guesses")
	}
}

func TestLongDraftsLoadAndSettleTheirFindings(t *testing.T) {
	onSampleAndCorpus(t, func(t *testing.T, specs string) {
		dir := t.TempDir()
		common := []string{"--specs", specs, "--versions", "all"}
		drafts := succeed(t, dir, binary, append([]string{"suggest", "--min-confidence", "low"}, common...)...)
		if !strings.Contains(drafts, "forceNew:") {
			t.Fatalf("there is no draft in:\n%s", drafts)
		}
		writeFile(t, filepath.Join(dir, "drafts.yaml"), drafts)
		// A guess may be left only where no selector tells a version's templates apart.
		shared, resources := map[string]bool{}, ask[listing](t, append([]string{"list"}, common...)...).Resources
		for i, r := range resources[1:] {
			shared[r.Type] = shared[r.Type] || resources[i].Type == r.Type && resources[i].APIVersion == r.APIVersion
		}
		confirmed := 0
		for _, f := range findingsOf(t, append(common, "--overrides", filepath.Join(dir, "drafts.yaml"))...) {
			drafted := slices.ContainsFunc(f.Evidence, func(line string) bool { return strings.HasPrefix(line, "Inferred and not verified.") })
			text, _ := json.Marshal(f)
			switch {
			case drafted && f.Rule == "obsolete-override":
				t.Errorf("a draft adds nothing: %s", text)
			case drafted:
				confirmed++
			case f.Rule == "missing-create-only" && f.Confidence != "confirmed" && !shared[f.Type]:
				t.Errorf("a guess is left: %s", text)
			}
		}
		if confirmed == 0 {
			t.Error("no draft took effect")
		}
	})
}
