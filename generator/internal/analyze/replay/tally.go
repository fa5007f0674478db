package replay

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// votes holds what one recording says or, once others are added, what they all say, in whatever order.
type votes struct {
	// file is the one recording.
	file    citation
	tallies map[claim]*tally
	// against counts the recordings that made each objection.
	against map[counterclaim]int
	skips   map[skip]int
	writes  int
}

func newVotes(name, link string) *votes {
	return &votes{citation{name: name, link: link}, map[claim]*tally{}, map[counterclaim]int{}, map[skip]int{}, 0}
}

// A topic is what recordings can agree or disagree about, in all the versions of a type.
type topic struct{ typ, name, path, variant string }

// A claim is a finding that recordings vote for.
type claim struct {
	*check
	topic
}

// A counterclaim speaks against the claims on a topic whose check heeds its objection.
type counterclaim struct {
	objection
	topic
}

// A tally holds the votes for one claim.
type tally struct {
	claim
	// recordings counts those that voted, and divided those of them that also objected. Opposed counts the others
	// that objected, once all are added up.
	recordings, divided, opposed int
	// sure is set if some vote is not doubtful.
	sure          bool
	citations     []citation
	kinds, values few
	// places holds where the claim shows in each resource, or nil for the whole resource.
	places map[*subject]*specs.Place
	// score, if set, words the votes in the place of the counts.
	score string
}

type citation struct {
	name, link string
	entry      int
	// method and status are those of a write that failed. The status is 0 if it failed after it was accepted.
	method string
	status int
}

// few is a sorted set that keeps only its first members.
type few []string

const maxFew, maxCitations = 16, 3

func (f *few) add(members ...string) {
	all := slices.Compact(slices.Sorted(slices.Values(append(*f, members...))))
	*f = all[:min(len(all), maxFew+1)]
}

func (f few) has(member string) bool { return slices.Contains(f, member) }

// showable reports whether the set has lost no member, and has none that is hidden.
func (f few) showable() bool { return len(f) <= maxFew && !f.has(hiddenValue) }

// raw returns the members, which are JSON already, for a draft.
func (f few) raw() (all []json.RawMessage) {
	for _, member := range f {
		all = append(all, json.RawMessage(member))
	}
	return all
}

// hiddenValue stands among a vote's values for one that must not be shown.
const hiddenValue = "?"

func (t *trial) vote(v vote) {
	c := claim{cmp.Or(v.check, t.running), topic{t.Type, t.name, "", v.variant}}
	if v.at != nil {
		c.path = v.at.Path
	}
	one := &tally{claim: c, sure: !v.doubtful && c.path != editedByHand, kinds: few{v.kind}, values: v.values}
	one.places = map[*subject]*specs.Place{t.subject: v.at}
	if t.votes.tallies[c] == nil {
		one.recordings, one.citations = 1, []citation{t.votes.file}
		one.citations[0].entry = cmp.Or(v.entry, t.entry)
		if t.outcome == failed && one.citations[0].entry == t.entry {
			one.citations[0].method, one.citations[0].status = t.method, t.failure.status
		}
	}
	t.votes.tallies[c] = t.votes.tallies[c].add(one)
}

func (t *trial) object(o objection, path, variant string) {
	t.votes.against[counterclaim{o, topic{t.Type, t.name, path, variant}}] = 1
}

// add adds the votes of one recording.
func (v *votes) add(one *votes) {
	v.writes += one.writes
	for s, n := range one.skips {
		v.skips[s] += n
	}
	for c := range one.against {
		v.against[c]++
	}
	for c, t := range one.tallies {
		t.divided = one.against[counterclaim{c.against, c.topic}]
		v.tallies[c] = v.tallies[c].add(t)
	}
}

// add adds a tally to one that may be nil, and returns the sum.
func (t *tally) add(other *tally) *tally {
	if t == nil {
		t = &tally{claim: other.claim, places: map[*subject]*specs.Place{}}
	}
	t.recordings, t.divided, t.sure = t.recordings+other.recordings, t.divided+other.divided, t.sure || other.sure
	t.citations = append(t.citations, other.citations...)
	slices.SortStableFunc(t.citations, func(a, b citation) int { return strings.Compare(a.name, b.name) })
	t.citations = slices.CompactFunc(t.citations, func(a, b citation) bool { return a.name == b.name })
	t.citations = t.citations[:min(len(t.citations), maxCitations)]
	t.kinds.add(other.kinds...)
	t.values.add(other.values...)
	for s, at := range other.places {
		// Of the variants that share a path, the first in the spec stands for all.
		old := t.places[s]
		if old == nil || cmp.Or(cmp.Compare(at.Pos.File, old.Pos.File), at.Pos.Line-old.Pos.Line) < 0 {
			t.places[s] = at
		}
	}
	return t
}
