package plantest

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// refreshed returns the state after a create of the old body and a refresh. An answer of the wrong shape is not taken
// in.
func (s scenario) refreshed(applied, live object) *lifecycle.State {
	state, err := s.r.Written(lifecycle.Inputs{New: s.old}, applied)
	if errors.Is(err, lifecycle.ErrMalformed) {
		state, err = s.r.Written(lifecycle.Inputs{New: s.old}, nil)
	}
	if err != nil {
		s.fail("no state: %v", err)
	}
	next, err := s.r.Refreshed(state, live)
	if errors.Is(err, lifecycle.ErrMalformed) {
		return state
	} else if err != nil {
		s.fail("no refresh: %v", err)
	}
	return next
}

func refreshFindsNoDrift(s scenario) {
	s.live = s.shuffled(s.old)
	refreshed := s.refreshed(nil, s.live).Body()
	for _, c := range s.plan(refreshed, s.old, s.live).Changes {
		if !s.ordered(c.Path) {
			s.fail("the refreshed inputs are %s", text(refreshed))
		}
	}
}

// garbled returns a copy of a body in which some values have another type, or are gone.
func (s scenario) garbled(body object) object {
	junk := []any{nil, "", "***", json.Number("0"), true, []any{}, []any{"junk", object{"name": "junk"}},
		object{"junk": "junk"}}
	out := object{"name": "n"}
	for _, name := range slices.Sorted(maps.Keys(body)) {
		out[name] = rewrite(body[name], func(value any) any {
			if s.oneIn(12) {
				return rapid.SampledFrom(junk).Draw(s.t, "junk")
			}
			return value
		})
	}
	return out
}

func refreshIsHarmless(s scenario) {
	for _, live := range []object{s.live, s.garbled(s.live)} {
		for _, applied := range []object{nil, s.old, s.new} {
			refreshed := s.refreshed(applied, live).Body()
			for _, seen := range []object{live, nil} {
				plan, err := s.r.Plan(lifecycle.Inputs{Old: refreshed, New: s.old, Live: seen,
					OptIn: []string{lifecycle.OptInReplace}})
				if err == nil && plan.Action != lifecycle.ActionNoop && plan.Action != lifecycle.ActionUpdate ||
					err != nil && seen == nil {
					s.fail("against %s since %s, the inputs are %s and the plan is %s: %v", text(live), text(applied),
						text(refreshed), text(plan), err)
				}
			}
		}
	}
}

func importNeverReplaces(s scenario) {
	state, err := s.r.Imported("", s.live)
	if err != nil {
		s.fail("no import: %v", err)
	}
	plan, err := s.r.Plan(lifecycle.Inputs{State: state, New: s.new, OptIn: []string{lifecycle.OptInReplace}})
	if err != nil || plan.Action == lifecycle.ActionReplace || plan.MayReplace {
		s.fail("the plan is %s: %v", text(plan), err)
	}
}

func nothingSinceIsNoDrift(s scenario) {
	for _, live := range []object{s.live, s.garbled(s.live)} {
		if refreshed := s.refreshed(live, live).Body(); text(refreshed) != text(s.old) {
			s.fail("against %s the inputs are %s", text(live), text(refreshed))
		}
	}
}

// changeSinceShows alters one declared text outside of arrays. That shows as an update or, where none can undo it, as a
// warning.
func changeSinceShows(s scenario) {
	var paths []string
	var collect func(path string, o object)
	collect = func(path string, o object) {
		for _, name := range slices.Sorted(maps.Keys(o)) {
			if inner, ok := o[name].(object); ok {
				collect(wirepath.Member(path, name), inner)
			} else if _, ok := o[name].(string); ok &&
				!slices.Contains([]string{"id", "name", "etag", "eTag", "provisioningState"}, name) {
				paths = append(paths, wirepath.Member(path, name))
			}
		}
	}
	if collect("", s.old); paths == nil {
		return
	}
	path := rapid.SampledFrom(paths).Draw(s.t, "path")
	if strings.HasPrefix(path, "systemData") || slices.ContainsFunc(s.r.Behavior.Facts, func(f metadata.Fact) bool {
		outer, _, _ := strings.Cut(f.Path, wirepath.Values)
		return f.Kind == metadata.FactOwned && wirepath.Covers(outer, path)
	}) {
		return
	}
	s.live = rewriteBody(s.old, func(value any) any { return value })
	parent, last := reach(s.live, path)
	parent[last] = "elsewhere"
	plan, err := s.r.Plan(lifecycle.Inputs{State: s.refreshed(s.old, s.live), New: s.old})
	if err != nil || plan.Action == lifecycle.ActionNoop &&
		!strings.Contains(text(plan.Warnings), "drift is left alone") {
		s.fail("the change at %s does not show: %s, %v", path, text(plan), err)
	}
}
