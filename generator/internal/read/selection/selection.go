// Package selection picks the resources of a run from the index of a spec tree.
package selection

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/apiversion"
)

// The modes that pick versions where a selector names none.
const (
	newest = "newest"
	stable = "stable"
	all    = "all"
)

// A Selection is a set of selectors, and a way to pick versions.
type Selection struct {
	selectors []Selector
	mode      string
	// pins is keyed by type in lower case.
	pins map[string]pin
}

type pin struct {
	name     string
	versions []string
}

// New parses selectors of the form GLOB[@VERSION]. No selector selects all.
// Pins give the versions of some types, in place of the mode.
func New(selectors []string, mode string, pins map[string][]string) (*Selection, error) {
	s := &Selection{mode: strings.ToLower(mode), pins: map[string]pin{}}
	if s.mode == "" {
		s.mode = newest
	}
	if modes := []string{newest, stable, all}; !slices.Contains(modes, s.mode) {
		return nil,
			fmt.Errorf("versions must be newest, stable or all, not %q; to name one version, select TYPE@VERSION", mode)
	}
	for name, versions := range pins {
		s.pins[strings.ToLower(name)] = pin{name, versions}
	}
	if len(selectors) == 0 {
		selectors = []string{"*"}
	}
	for _, text := range selectors {
		one, err := Parse(text)
		if err != nil {
			return nil, err
		}
		s.selectors = append(s.selectors, one)
	}
	return s, nil
}

// Covers reports whether a selector matches the name of a type, which need not exist.
func (s *Selection) Covers(name string) bool {
	return slices.ContainsFunc(s.selectors, func(one Selector) bool { return one.Matches(name) })
}

// Selectors returns the selectors, which must not be modified.
func (s *Selection) Selectors() []Selector { return s.selectors }

// Pick returns the selected entries in the index's order. It is an error when a selector
// matches nothing, a pinned version has gone, or a broken file may hold a selected resource.
func (s *Selection) Pick(index *specs.Index) ([]specs.Entry, error) {
	if err := s.Readable(index); err != nil {
		return nil, err
	}
	if len(index.Types) == 0 {
		return nil, noResource(index)
	}
	var errs []error
	picked := map[*specs.Type][]string{}
	for _, one := range s.selectors {
		types := matching(one, index)
		found := false
		for _, t := range types {
			versions := s.versions(one, t.Name, t.Versions())
			picked[t] = append(picked[t], versions...)
			found = found || len(versions) > 0
		}
		if !found && !s.pinned(one) {
			errs = append(errs, miss(one, types, index))
		}
	}
	errs = append(errs, s.lostPins(index)...)
	var entries []specs.Entry
	for _, t := range index.Types {
		for _, e := range t.Entries {
			if slices.Contains(picked[t], e.Version) {
				entries = append(entries, e)
			}
		}
	}
	return entries, errors.Join(errs...)
}

func matching(s Selector, index *specs.Index) []*specs.Type {
	if !s.Literal() {
		return slices.DeleteFunc(slices.Clone(index.Types), func(t *specs.Type) bool { return !s.Matches(t.Name) })
	}
	if t := index.Type(s.Glob); t != nil {
		return []*specs.Type{t}
	}
	return nil
}

// versions picks from the versions that a type has.
func (s *Selection) versions(one Selector, name string, have []string) []string {
	keep := func(wanted func(string) bool) []string {
		return slices.DeleteFunc(slices.Clone(have), func(v string) bool { return !wanted(v) })
	}
	pinned := s.pins[strings.ToLower(name)].versions
	switch {
	case one.Version != "":
		return keep(func(v string) bool { return strings.EqualFold(v, one.Version) })
	case pinned != nil:
		return keep(func(v string) bool { return containsFold(pinned, v) })
	case s.mode == stable:
		return keep(apiversion.Stable)
	case s.mode == all:
		return have
	}
	return []string{slices.MaxFunc(have, apiversion.Prefer)}
}

func containsFold(list []string, s string) bool {
	return slices.ContainsFunc(list, func(item string) bool { return strings.EqualFold(item, s) })
}

func miss(s Selector, types []*specs.Type, index *specs.Index) error {
	switch {
	case len(types) == 1:
		return fmt.Errorf("%q selects no version; %s has %s",
			s.Text, types[0].Name, strings.Join(types[0].Versions(), ", "))
	case len(types) > 1:
		return fmt.Errorf("%q selects no version of the %d types that it matches", s.Text, len(types))
	}
	names := index.Names()
	if strings.HasSuffix(s.Glob, "/*") {
		for i, t := range index.Types {
			names[i] = t.Entries[0].Namespace() + "/*"
		}
	}
	return fmt.Errorf("%q matches no resource type%s", s.Text, prose.Hint(s.Glob, slices.Compact(names)))
}

// Only returns the selection of one type at one version. An empty version means the one that this
// selection names or pins for the type, or else the newest.
func (s *Selection) Only(name, version string, index *specs.Index) (*Selection, error) {
	if !strings.Contains(name, "/") || strings.ContainsAny(name, "*?") {
		return nil, fmt.Errorf(
			"%q is not a resource type such as Microsoft.Storage/storageAccounts; azmend list shows them", name)
	}
	if t := index.Type(name); t != nil && version == "" {
		var picked []string
		for _, one := range s.selectors {
			if one.Matches(name) {
				picked = append(picked, s.versions(one, name, t.Versions())...)
			}
		}
		if len(picked) > 0 {
			version = slices.MaxFunc(picked, apiversion.Prefer)
		}
	}
	one := Selector{Text: strings.TrimSuffix(name+"@"+version, "@"), Glob: name, Version: version}
	only := &Selection{mode: newest, selectors: []Selector{one}}
	if version == "" {
		only.pins = s.pins
	}
	return only, nil
}

// Admits reports whether a selector matches a type and names that version or none. The mode and the pins do not count.
func (s *Selection) Admits(name, version string) bool {
	return slices.ContainsFunc(s.selectors, func(one Selector) bool {
		return one.Matches(name) && one.Allows(version)
	})
}
