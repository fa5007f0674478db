package selection

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/apiversion"
)

// Unpinned returns the selection as it would be with no pins.
func (s *Selection) Unpinned() *Selection { return &Selection{selectors: s.selectors, mode: s.mode} }

// pinned reports whether a pin gives the versions of some type that a selector matches.
// Such a selector is not misspelled, and if it picks nothing then lostPins says why.
func (s *Selection) pinned(one Selector) bool {
	for key, p := range s.pins {
		if len(p.versions) > 0 && one.Version == "" && one.Matches(key) {
			return true
		}
	}
	return false
}

// lostPins returns an error for each selected pin whose version the index lacks.
func (s *Selection) lostPins(index *specs.Index) (errs []error) {
	for _, key := range slices.Sorted(maps.Keys(s.pins)) {
		p := s.pins[key]
		selectors := slices.DeleteFunc(slices.Clone(s.selectors), func(one Selector) bool {
			return one.Version != "" || !one.Matches(key)
		})
		if len(selectors) == 0 {
			continue
		}
		var have []string
		remain := "no version of it"
		if t := index.Type(key); t != nil {
			have = t.Versions()
			remain = strings.Join(have, ", ")
		}
		for _, version := range p.versions {
			if containsFold(have, version) {
				continue
			}
			remedy := s.remedy(selectors, index)
			if current := slices.MaxFunc(p.versions, apiversion.Prefer); containsFold(have, current) {
				remedy = fmt.Sprintf("retire it with azmend sync --retire %s@%s", p.name, version)
			}
			errs = append(errs, fmt.Errorf("%s@%s is pinned but has gone from the specs, which have %s; %s",
				p.name, version, remain, remedy))
		}
	}
	return errs
}

// remedy says how to get past a lost pin that some selectors match. An upgrade fails while one of them picks nothing.
func (s *Selection) remedy(selectors []Selector, index *specs.Index) string {
	unpinned := s.Unpinned()
	var unmatched []string
	for _, one := range selectors {
		if !slices.ContainsFunc(matching(one, index),
			func(t *specs.Type) bool { return len(unpinned.versions(one, t.Name, t.Versions())) > 0 }) {
			unmatched = append(unmatched, fmt.Sprintf("%q", one.Text))
		}
	}
	switch len(unmatched) {
	case 0:
		return "move the pin with azmend sync --upgrade"
	case len(s.selectors):
		return "nothing that is selected remains, so select something else, or stay at the lock's commit"
	}
	return fmt.Sprintf("take %s out of select, since nothing is left for it to pick, and run azmend sync",
		strings.Join(unmatched, " and "))
}
