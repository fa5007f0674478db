package replay

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// The variants of keptValue. Any other is the value that was kept, which may only be the service's default.
const wasReset, notDefault = "reset", "not the default"

var keptValue = &check{
	rule: findings.KeptValue, against: "it was reset", weigh: weighMerges,
	run: func(t *trial) {
		if t.method != http.MethodPut || !t.readable() {
			return
		} else if t.previous == nil && t.before == nil { // What a create leaves out and its GET has is a default.
			t.eachOmitted(t.latest.body, func(at *specs.Place, value any) {
				t.object(t.running.against, at.Path, show(at, value))
			})
		}
		judged := map[string]bool{}
		for w := t.previous; w != nil; w = w.previous {
			t.eachOmitted(w.sent, func(at *specs.Place, value any) {
				if !judged[at.Path] && w.outcome == succeeded && !t.guarded(at.Path) {
					t.judgeOmitted(at, value, w)
				}
				judged[at.Path] = true
			})
		}
	},
	conclude: func(t *tally, s *subject) (string, string, any) {
		const summary = "A PUT that leaves it out keeps it, so removing it does nothing."
		switch {
		case !s.updatesByPut() || s.has("", metadata.FactMerges) || s.has(t.path, metadata.FactOnRemove):
			return "", "", nil
		case t.path == "":
			return "A PUT keeps the values that it leaves out, so removing one does nothing.", "merges", true
		case len(t.values) != 1 || !t.values.showable():
			return summary, "", nil
		}
		return summary, "onRemove", object{t.path: t.values.raw()[0]}
	},
}

// resetValue has no votes of its own. It gets those of keptValue, where they speak against merges.
var resetValue = &check{
	rule: findings.ResetValue,
	conclude: func(_ *tally, s *subject) (string, string, any) {
		if !s.has("", metadata.FactMerges) {
			return "", "", nil
		}
		return "A PUT resets most of the values that it leaves out.", "merges", false
	},
}

// eachOmitted visits the scalars, arrays and maps of a body that the write does not mention.
func (t *trial) eachOmitted(body object, call func(*specs.Place, any)) {
	visit(t.root, body, func(at *specs.Place, value any) bool {
		foreign := t.has(at.Path, metadata.FactPreserve, metadata.FactKeep, metadata.FactOwned, metadata.FactDerived)
		if foreign || isEnvelope(at) {
			return false
		} else if at.Object == nil && at.Parent != nil && !mentions(t.sent, at) {
			call(at, value)
		}
		return at.Object != nil
	})
}

// mentions reports whether a body has a value at a place, or a null at it or around it.
func mentions(body object, at *specs.Place) bool {
	outer := valueAt(body, at.Parent)
	_, named := keyOf(jsonvalue.AsObject(outer), at.Name)
	return named || outer == nil && mentions(body, at.Parent)
}

// judgeOmitted votes on what the write did to a value that an earlier one had set.
func (t *trial) judgeOmitted(at *specs.Place, value any, setBy *write) {
	var unset *state // The resource as it was before any write mentioned the value.
	for w := setBy; w != nil; w = w.previous {
		if unset = cmp.Or(w.settled, unset); mentions(w.sent, at) {
			unset = w.before
		}
	}
	switch after := valueAt(t.latest.body, at); {
	case !holds(after, value) && t.before != nil && !t.before.echoed && holds(valueAt(t.before.body, at), value):
		top := at // A service that merges may still take an inner object as a whole.
		for strings.Count(top.Path, ".") > 1 {
			top = top.Parent
		}
		t.vote(vote{at: at, variant: wasReset, doubtful: mentions(t.sent, top)})
	case after == nil || !holds(after, value):
	case unset != nil && !holds(valueAt(unset.body, at), value):
		t.vote(vote{at: at, variant: notDefault, values: []string{removal(at, value, valueAt(unset.body, at))}})
	case unset == nil && !vacant(value) && encode(value) != string(at.Default):
		// A flag or a word of an enum is often set to what it would be anyway.
		doubt := at.Default == "" && show(at, value) != hiddenValue && at.Kind != metadata.KindInteger
		t.vote(vote{at: at, variant: show(at, value), values: []string{removal(at, value, nil)}, doubtful: doubt})
	}
}

// removal returns, as JSON, what undoes a kept value, given what the resource had at first if that is known.
func removal(at *specs.Place, kept, first any) string {
	if at.Path == "identity.type" {
		return `"None"`
	}
	empty := map[metadata.Kind]string{
		metadata.KindArray: "[]", metadata.KindObject: "{}", metadata.KindBoolean: encode(kept == false),
	}
	return cmp.Or(empty[at.Kind], string(at.Default), show(at, first))
}

// weighMerges returns a tally for the whole type, in which each path has one vote. Unless the type merges, it also
// returns one for each path that is kept.
func weighMerges(all []*tally) []*tally {
	var kept, reset []*tally
	for _, onPath := range groups(all, func(t *tally) string { return t.path }) {
		var keeps, resets *tally
		for _, t := range onPath {
			if t.variant == wasReset {
				resets = t
			} else if t.opposed+t.divided == 0 {
				keeps = keeps.add(t)
			}
		}
		if opposed := cmp.Or(resets, &tally{}).recordings; keeps != nil && keeps.recordings > opposed {
			keeps.opposed, kept = opposed, append(kept, keeps)
		} else if resets != nil {
			reset = append(reset, resets)
		}
	}
	wholeType := func(c *check, paths, others []*tally) (sum *tally) {
		for _, t := range paths {
			sum = sum.add(t)
		}
		for s := range sum.places {
			sum.places[s] = nil
		}
		sum.check, sum.path, sum.recordings, sum.opposed = c, "", len(paths), len(others)
		sum.score = fmt.Sprintf("Kept: %s. Reset: %s.", listPaths(kept), listPaths(reset))
		return sum
	}
	if len(kept) > len(reset) {
		return []*tally{wholeType(all[0].check, kept, reset)}
	} else if len(reset) > len(kept) {
		return append(slices.Clip(kept), wholeType(resetValue, reset, kept))
	}
	return kept
}

func listPaths(tallies []*tally) string {
	var list []string
	for _, t := range tallies {
		list = append(list, fmt.Sprintf("%s (%s)", t.path, prose.Count(t.recordings, "recording")))
	}
	return cmp.Or(strings.Join(list, ", "), "nothing")
}
