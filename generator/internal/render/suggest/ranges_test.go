package suggest

import (
	"slices"
	"testing"

	"github.com/azmend/azmend/generator/internal/read/override"
)

var known = []string{"2020-01-01", "2021-01-01-preview", "2021-01-01", "2022-01-01", "2023-01-01-preview"}

func TestRangesHoldExactlyTheWantedVersions(t *testing.T) {
	for subset := 1; subset < 1<<len(known); subset++ {
		var wanted []string
		for i, version := range known {
			if subset>>i&1 == 1 {
				wanted = append(wanted, version)
			}
		}
		all := override.Range{}
		for _, text := range Ranges(wanted, known) {
			r, err := override.ParseRange(text)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, r...)
		}
		if got := slices.DeleteFunc(slices.Clone(known), func(v string) bool { return !all.Contains(v) }); !slices.Equal(got, wanted) {
			t.Errorf("%s holds %v, want %v", all, got, wanted)
		}
	}
}

func TestRangesAreShort(t *testing.T) {
	got := Ranges([]string{known[0], known[1], known[2], known[4]}, known)
	if want := []string{">=2020-01-01, <=2021-01-01", ">=2023-01-01-preview"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := Ranges([]string{"latest"}, []string{"latest"}); got != nil {
		t.Errorf("got %q for a version that no overrides file can spell", got)
	}
}
