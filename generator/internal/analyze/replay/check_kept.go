package replay

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/metadata"
)

// The variants of keptValue, beside the value that was kept.
const (
	wasReset = "reset"
	// notDefault is for a kept value where the resource had another before any write set it.
	notDefault = "not the default"
)

var keptValue = &check{
	rule: findings.KeptValue, against: "the service fills in the same value by itself", weigh: weighMerges,
	run: func(t *trial) {
		if t.method != http.MethodPut || !t.took() || t.latest == nil {
			return
		}
		if t.previous == nil && t.before == nil {
			t.eachOmitted(t.latest.body, func(at *specs.Place, v any) { t.object(t.running.against, at.Path, show(at, v)) })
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
		return summary, "onRemove", object{t.path: json.RawMessage(t.values[0])}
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
		elsewhere := t.has(at.Path, metadata.FactPreserve, metadata.FactKeep, metadata.FactOwned, metadata.FactDerived)
		if elsewhere || isEnvelope(at.Path) || at.Name == "provisioningState" {
			return false
		}
		if at.Object == nil && at.Parent != nil && !mentions(t.sent, at) {
			call(at, value)
		}
		return at.Object != nil
	})
}

// judgeOmitted votes on what the write did to a value that an earlier one had set.
func (t *trial) judgeOmitted(at *specs.Place, value any, setBy *write) {
	v, after := vote{at: at, variant: show(at, value)}, valueAt(t.latest.body, at)
	var unset *state // The resource as it was before any write mentioned the value.
	for w := setBy; w != nil; w = w.previous {
		if unset = cmp.Or(w.settled, unset); mentions(w.sent, at) {
			unset = w.before
		}
	}
	switch {
	case !holds(after, value):
		if t.before != nil && !t.before.echoed && holds(valueAt(t.before.body, at), value) {
			// A service that merges may still take an inner object as a whole.
			top := at
			for strings.Count(top.Path, ".") > 1 {
				top = top.Parent
			}
			t.vote(vote{at: at, variant: wasReset, doubtful: mentions(t.sent, top)})
		}
		return
	case after == nil:
		return
	case unset != nil && !holds(valueAt(unset.body, at), value):
		v.variant = notDefault
	case unset != nil, vacant(value), encode(value) == string(at.Default):
		return
	default:
		v.doubtful = at.Default == "" && v.variant != hiddenValue && at.Kind != metadata.KindInteger
	}
	// The value that a removal should send.
	empty := map[metadata.Kind]string{metadata.KindArray: "[]", metadata.KindObject: "{}"}[at.Kind]
	switch {
	case at.Kind == metadata.KindBoolean:
		empty = encode(value == false)
	case at.Path == "identity.type":
		empty = `"None"`
	case empty == "" && at.Default == "" && unset != nil:
		empty = show(at, valueAt(unset.body, at))
	}
	v.values = []string{cmp.Or(empty, string(at.Default), hiddenValue)}
	t.vote(v)
}

// weighMerges returns a tally for the whole type and, unless it merges, one for each path that is kept.
func weighMerges(all []*tally) (report []*tally) {
	kept, reset := map[string]*tally{}, map[string]*tally{}
	for _, t := range all {
		if t.variant == wasReset {
			reset[t.path] = t
		} else if t.opposed+t.divided == 0 {
			kept[t.path] = kept[t.path].add(t)
		}
	}
	for path, t := range kept {
		if t.opposed = cmp.Or(reset[path], &tally{}).recordings; t.recordings > t.opposed {
			t.score = fmt.Sprintf("%s for, and %d against, in which it was reset.", count(t.recordings, "recording"), t.opposed)
			delete(reset, path)
		} else {
			delete(kept, path)
		}
	}
	score := fmt.Sprintf("Kept: %s. Reset: %s.", listPaths(kept), listPaths(reset))
	if len(kept) > len(reset) {
		return []*tally{wholeType(all[0].check, kept, len(reset), score)}
	}
	for _, path := range slices.Sorted(maps.Keys(kept)) {
		report = append(report, kept[path])
	}
	if len(reset) > len(kept) {
		report = append(report, wholeType(resetValue, reset, len(kept), score))
	}
	return report
}

// wholeType adds up the tallies of some paths, each of which then has one vote.
func wholeType(c *check, paths map[string]*tally, opposed int, score string) (sum *tally) {
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		sum = sum.add(paths[path])
	}
	for s := range sum.places {
		sum.places[s] = nil
	}
	sum.check, sum.path, sum.recordings, sum.opposed, sum.score = c, "", len(paths), opposed, score
	return sum
}

func listPaths(paths map[string]*tally) string {
	var list []string
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		list = append(list, fmt.Sprintf("%s (%s)", path, count(paths[path].recordings, "recording")))
	}
	return cmp.Or(strings.Join(list, ", "), "nothing")
}
