package findings

import (
	"testing"

	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

func TestAConditionNamesEachValueOnce(t *testing.T) {
	var facts []resolve.Fact
	for _, from := range []metadata.JSON{"1", "2"} {
		for _, to := range []metadata.JSON{"3", "4", "5", "6"} {
			facts = append(facts, resolve.Fact{Fact: metadata.Fact{When: metadata.WhenValueChanges, From: from, To: to}})
		}
	}
	for most, want := range map[int]string{3: "from 1 or 2 to 3, 4 or 2 others", 4: "from 1 or 2 to 3, 4, 5 or 6"} {
		if got := conditionOf(facts).words(most); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
