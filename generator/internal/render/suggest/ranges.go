package suggest

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
)

// Ranges returns ranges that hold the wanted versions and no other of the known ones, which are oldest first.
// One that reaches the newest version stays open, since what holds today mostly holds in the next version.
// A version that an overrides file cannot spell is left out.
func Ranges(wanted, known []string) []string {
	var ranges []string
	has := func(i int) bool {
		if i == len(known) || !slices.Contains(wanted, known[i]) {
			return false
		}
		_, err := override.ParseRange(known[i])
		return err == nil
	}
	for first := 0; first < len(known); first++ {
		if !has(first) {
			continue
		}
		last := first
		for has(last + 1) {
			last++
		}
		switch last {
		case len(known) - 1:
			ranges = append(ranges, ">="+known[first])
		case first:
			ranges = append(ranges, known[first])
		default:
			ranges = append(ranges, ">="+known[first]+", <="+known[last])
		}
		first = last
	}
	return ranges
}
