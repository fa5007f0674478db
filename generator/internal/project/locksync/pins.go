package locksync

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/selection"
	"github.com/azmend/azmend/internal/apiversion"
)

// pins returns the API versions that each type is to have at Target. A type that it lacks gets what the config picks.
func (m *Move) pins(older *generator.Project) (map[string][]string, error) {
	r, pins := m.request, m.held(older)
	if !r.Upgrade && r.Retire == nil {
		return pins, nil
	}
	unpinned, err := r.Open(m.Target, nil)
	if err != nil {
		return nil, err
	}
	picked := byLowerName(unpinned.Versions())
	upgraded := maps.Clone(pins)
	if r.Upgrade {
		for name, versions := range pins {
			upgraded[name] = slices.Concat(versions, picked[strings.ToLower(name)])
		}
	}
	if err := retire(upgraded, picked, r.Retire); err != nil || !r.Upgrade {
		return upgraded, err
	}
	// What has gone from the specs cannot be kept, and the diff shows it as removed.
	p, err := r.Open(m.Target, upgraded)
	if err != nil {
		return nil, err
	}
	return p.Versions(), nil
}

// held returns the versions that a provider has had. They include those of the types that were selected after the lock
// was written, since generate has been picking them at the lock's commit.
func (m *Move) held(older *generator.Project) map[string][]string {
	pins := map[string][]string{}
	if leavesSample := m.Was.Commit == "" && m.Target != ""; leavesSample {
		return pins
	}
	if older != nil {
		pins = older.Versions()
	}
	locked := byLowerName(m.request.Config.Pins())
	maps.DeleteFunc(pins, func(name string, _ []string) bool { return locked[strings.ToLower(name)] != nil })
	maps.Copy(pins, m.request.Config.Pins())
	return pins
}

// retire takes the versions that some selectors match out of pins. It leaves each type the version that a lookup with
// no version gives, and those that the config picks, which the next upgrade would bring back. To name one of those
// is an error, and so is a selector that matches no pin.
func retire(pins, picked map[string][]string, selectors []string) error {
	var errs []error
	before := maps.Clone(pins)
	names := slices.Sorted(maps.Keys(pins))
	for _, text := range selectors {
		s, err := selection.Parse(text)
		if err != nil {
			errs = append(errs, fmt.Errorf("--retire: %w", err))
			continue
		}
		matched := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !s.Matches(name) })
		if len(matched) == 0 {
			errs = append(errs,
				fmt.Errorf("--retire %q matches no type in the lock%s", text, prose.Hint(s.Glob, names)))
		} else if !slices.ContainsFunc(matched,
			func(name string) bool { return slices.ContainsFunc(before[name], s.Allows) }) {
			errs = append(errs, fmt.Errorf("--retire %q matches no version in the lock; %s has %s",
				text, matched[0], strings.Join(before[matched[0]], ", ")))
		}
		for _, name := range matched {
			current := slices.MaxFunc(before[name], apiversion.Prefer)
			pins[name] = slices.DeleteFunc(slices.Clone(pins[name]), func(version string) bool {
				var reason string
				switch {
				case slices.ContainsFunc(picked[strings.ToLower(name)],
					func(v string) bool { return strings.EqualFold(v, version) }):
					reason = "the config picks it; change select or versions there"
				case version == current:
					reason = "no newer version is pinned; pass --upgrade too, or take the type out of select"
				}
				if reason != "" && strings.EqualFold(s.Version, version) {
					errs = append(errs, fmt.Errorf("%s@%s cannot be retired, since %s", name, version, reason))
				}
				return reason == "" && s.Allows(version)
			})
		}
	}
	return errors.Join(errs...)
}

func byLowerName(versions map[string][]string) map[string][]string {
	lower := make(map[string][]string, len(versions))
	for name, list := range versions {
		lower[strings.ToLower(name)] = list
	}
	return lower
}
