package observed

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/overrides"
)

func TestEveryRowIsRead(t *testing.T) {
	var all []Change
	for _, name := range slices.Sorted(maps.Keys(byType())) {
		all = append(all, Of(strings.ToUpper(name))...)
	}
	slices.SortStableFunc(all, func(a, b Change) int { return strings.Compare(a.Type, b.Type) })
	var text strings.Builder
	if err := Write(&text, all); err != nil || len(all) == 0 || text.String() != overrides.Observed {
		t.Errorf("the %d changes that were read do not give the file again: %v", len(all), err)
	}
}
