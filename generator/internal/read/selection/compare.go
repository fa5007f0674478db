package selection

import (
	"errors"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// Among returns those of a type's versions that are selected, in their order.
// Unlike Pick it has no errors, as suits one side of a comparison, which may lack what the other has.
func (s *Selection) Among(name string, have []string) []string {
	var picked []string
	for _, one := range s.selectors {
		if len(have) > 0 && one.Matches(name) {
			picked = append(picked, s.versions(one, name, have)...)
		}
	}
	return slices.DeleteFunc(slices.Clone(have), func(v string) bool { return !slices.Contains(picked, v) })
}

// Readable returns the faults of the broken files that may hold a selected resource.
func (s *Selection) Readable(index *specs.Index) error {
	var errs []error
	for _, b := range index.Broken {
		if s.touches(b, index) {
			errs = append(errs, b.Err())
		}
	}
	return errors.Join(errs...)
}

// Unmatched returns the selectors that pick nothing from some types, which are given with their versions.
func (s *Selection) Unmatched(types map[string][]string) (unmatched []string) {
	for _, one := range s.selectors {
		found := false
		for name, have := range types {
			found = found || one.Matches(name) && len(s.versions(one, name, have)) > 0
		}
		if !found {
			unmatched = append(unmatched, one.Text)
		}
	}
	return unmatched
}
