package findings

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

const (
	muchUsed   = "Microsoft.Storage/storageAccounts"
	littleUsed = "Microsoft.Storage/storageAccounts/managementPolicies"
	unused     = "Contoso.Fleet/ships"
)

func TestSortLeadsWithWhatNeedsADecision(t *testing.T) {
	want := []Finding{
		{Rule: ChangedInPlace, Type: unused, Confidence: Recorded, Origin: FromRecording},
		{Rule: RejectedValue, Type: unused, Confidence: Recorded, Origin: FromRecording},
		{Rule: inlineChildren, Type: littleUsed, Confidence: High},
		{Rule: missingCreateOnly, Type: muchUsed, Confidence: High},
		{Rule: missingCreateOnly, Type: littleUsed, Confidence: High},
		{Rule: missingCreateOnly, Type: muchUsed, Confidence: Medium},
		{Rule: missingCreateOnly, Type: unused, Confidence: High},
		{Rule: obsoleteOverride, Type: unused, Confidence: Confirmed, Origin: FromOverride},
		{Rule: RefusedChange, Type: muchUsed, Confidence: Low, Origin: FromRecording},
		{Rule: inlineChildren, Type: muchUsed, Confidence: Confirmed, Origin: FromOverride},
	}
	got := slices.Clone(want)
	slices.Reverse(got)
	Sort(got)
	for i, f := range got {
		if f.Rule != want[i].Rule || f.Type != want[i].Type || f.Confidence != want[i].Confidence {
			t.Errorf("at %d stands %s of %s (%s)", i, f.Rule.Name, f.Type, f.Confidence)
		}
	}
}

func TestSortGathersCausesAndTellsFindingsApart(t *testing.T) {
	guess := func(typ, path string, line int, evidence string) Finding {
		return Finding{Rule: missingCreateOnly, Type: typ, Path: path, Confidence: High, Evidence: []string{evidence},
			Draft: &Draft{Key: "forceNew"}, Sites: []Site{{Pos: specs.Pos{File: "a.json", Line: line}}}}
	}
	all := []Finding{
		guess(muchUsed, "a", 1, "One."), guess(muchUsed, "b", 2, "Two."), guess(muchUsed, "c", 3, "Three."), guess(muchUsed, "d", 4, "Two."),
		guess(unused, "e", 1, "Four."), guess(unused, "f", 5, "Two."), guess(unused, "f", 6, "Five."),
	}
	Sort(all)
	var groups []string
	ids := map[string]bool{}
	for _, f := range all {
		if ids[f.ID] = true; f.Cause == f.ID {
			groups = append(groups, "")
		}
		groups[len(groups)-1] += f.Path
	}
	if diff := cmp.Diff([]string{"ae", "bd", "c", "f", "f"}, groups); diff != "" || len(ids) != len(all) {
		t.Errorf("%d ids for %d findings, in the groups:\n%s", len(ids), len(all), diff)
	}
	alone := []Finding{guess(unused, "e", 99, "Other evidence.")}
	if Sort(alone); alone[0].ID != all[1].ID {
		t.Errorf("the id %s became %s in another report", all[1].ID, alone[0].ID)
	}
}
