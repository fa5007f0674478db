package effect

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"github.com/azmend/azmend/metadata"
)

type pair struct{ from, to metadata.JSON }

// pairs returns the changes between some values. An empty list stands for any value.
func pairs(all map[pair]bool, froms, tos []metadata.JSON) {
	for _, from := range append(froms, "")[:max(len(froms), 1)] {
		for _, to := range append(tos, "")[:max(len(tos), 1)] {
			if from != to || from == "" {
				all[pair{from, to}] = true
			}
		}
	}
}

func TestSetsStandForExactlyTheirFacts(t *testing.T) {
	values := rapid.SliceOfDistinct(rapid.SampledFrom([]metadata.JSON{"1", "2", "3", "4", "5"}), rapid.ID)
	rapid.Check(t, func(t *rapid.T) {
		written, claims := map[pair]bool{}, rapid.IntRange(1, 3).Draw(t, "claims")
		for range claims {
			pairs(written, values.Draw(t, "from"), values.Draw(t, "to"))
		}
		var facts []metadata.Fact
		for _, from := range []metadata.JSON{"", "1", "2", "3", "4", "5"} {
			for _, to := range []metadata.JSON{"", "1", "2", "3", "4", "5"} {
				if written[pair{from, to}] {
					facts = append(facts, metadata.Fact{Kind: metadata.FactRefuse, From: from, To: to})
				}
			}
		}
		sets, got := Sets(facts), map[pair]bool{}
		for _, s := range sets {
			pairs(got, s.Froms, s.Tos)
		}
		if !maps.Equal(got, written) || claims == 1 && len(sets) > 1 {
			t.Fatalf("%v became %+v", written, sets)
		}
	})
}
