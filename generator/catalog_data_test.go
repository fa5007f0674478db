package generator

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

// dataEntries returns the entries that say whether a type holds data, by the type in lower case.
func dataEntries(t *testing.T) map[string][]*override.Entry {
	byType := map[string][]*override.Entry{}
	for _, e := range allCatalogEntries(t) {
		if name := strings.ToLower(e.Resource); hasKey(e, "holdsData") {
			byType[name] = append(byType[name], e)
		}
	}
	return byType
}

// An entry with bounds would leave the next API version unjudged.
func TestCatalogJudgesATypeOnceForAllVersions(t *testing.T) {
	for _, entries := range dataEntries(t) {
		for i, e := range entries {
			if len(e.Versions) > 0 {
				t.Errorf("%s: holdsData stands in an entry with versions", e.Pos)
			}
			for _, other := range entries[:i] {
				if other.Name == e.Name && other.Scope == e.Scope {
					t.Errorf("%s: %s says already whether %s holds data", e.Pos, other.Pos, e.Resource)
				}
			}
		}
	}
}

func canBeReplaced(r *resolve.Resource) bool {
	deletes := func(c resolve.Case) bool { return c.Behavior.Delete.Strategy == metadata.StrategyDelete }
	return r.Behavior.Delete.Strategy == metadata.StrategyDelete || slices.ContainsFunc(r.Cases, deletes)
}

func TestEveryReplaceableTypeSaysWhetherItHoldsData(t *testing.T) {
	p, judged := openCorpus(t, Config{Versions: "all"}), dataEntries(t)
	entries, err := p.pick(p.selection)
	if err != nil {
		t.Fatal(err)
	}
	_, err = run(t.Context(), p, p.driver(), entries, func(ns *pipeline.Namespace) (none struct{}, _ error) {
		unjudged := map[string]bool{}
		for _, r := range ns.Resources {
			if canBeReplaced(r) && judged[strings.ToLower(r.Type)] == nil {
				unjudged[r.Type] = true
			}
		}
		if len(unjudged) > 0 {
			t.Errorf("no entry says whether these hold data: %v", slices.Sorted(maps.Keys(unjudged)))
		}
		return none, nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
