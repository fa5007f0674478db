package replay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// A ballot holds what one recording says or, once others are added to it, what they all say.
// Its size is bounded by the specs, and adding gives the same result in any order.
type ballot struct {
	// name and link are those of the one recording.
	name, link string

	tallies map[motion]*tally
	denials map[objection]bool
	// against counts the recordings that made each objection.
	against map[objection]int
	writes  int
	skips   map[skipReason]*skipped
}

// A motion is a finding that recordings vote for.
type motion struct {
	rule *findings.Rule
	topic
}

// An objection speaks against the motions on a topic whose check has that denial.
type objection struct {
	denial
	topic
}

// A tally holds the votes for one motion.
type tally struct {
	motion
	// recordings counts those that voted, and sure those with a vote that is not doubtful.
	recordings, sure int
	// divided counts those that also objected, which are not counted against.
	divided   int
	citations []citation
	kinds     few
	values    few
	places    map[*subject]*specs.Place
	// against is set when all is counted.
	against int
}

// A site is a resource in which a motion shows. Its place is nil for the whole resource.
type site struct {
	*subject
	at *specs.Place
}

type citation struct {
	name, link string
	entry      int
}

// maxCitations is how many recordings a finding cites.
const maxCitations = 3

// few is a sorted set that keeps only its first members.
type few []string

const maxFew = 16

func (f *few) add(members ...string) {
	*f = append(*f, members...)
	slices.Sort(*f)
	*f = slices.Compact(*f)
	*f = (*f)[:min(len(*f), maxFew+1)]
}

// whole reports whether the set has lost no member.
func (f few) whole() bool { return len(f) <= maxFew }

func (f few) has(member string) bool { return slices.Contains(f, member) }

func newBallot(name, link string) *ballot {
	return &ballot{
		name: name, link: link,
		tallies: map[motion]*tally{}, denials: map[objection]bool{}, against: map[objection]int{}, skips: map[skipReason]*skipped{},
	}
}

func (t *trial) cast(v vote) {
	m := motion{v.rule, t.topic("", v.variant)}
	if v.at != nil {
		m.path = v.at.Path
	}
	one := t.ballot.tallies[m]
	if one == nil {
		cited := citation{t.ballot.name, t.ballot.link, cmp.Or(v.entry, t.entry)}
		one = &tally{motion: m, recordings: 1, citations: []citation{cited}, places: map[*subject]*specs.Place{}}
		t.ballot.tallies[m] = one
	}
	if !v.doubtful && !isEdited(m.path) {
		one.sure = 1
	}
	one.kinds.add(v.kind)
	one.values.add(v.values...)
	one.place(t.subject, v.at)
}

// place notes where a motion shows. Of the variants that share a path, it keeps the first in the spec.
func (t *tally) place(s *subject, at *specs.Place) {
	if known := t.places[s]; known == nil || cmp.Or(strings.Compare(at.Pos.File, known.Pos.File), at.Pos.Line-known.Pos.Line) < 0 {
		t.places[s] = at
	}
}

// add adds the ballot of one recording.
func (b *ballot) add(one *ballot) {
	b.writes += one.writes
	for reason, s := range one.skips {
		b.skipped(reason).add(s)
	}
	for o := range one.denials {
		b.against[o]++
	}
	for m, t := range one.tallies {
		if one.denials[objection{checkOf(m.rule).denial, m.topic}] {
			t.divided = 1
		}
		sum := b.tallies[m]
		if sum == nil {
			b.tallies[m] = t
			continue
		}
		sum.recordings, sum.sure, sum.divided = sum.recordings+1, sum.sure+t.sure, sum.divided+t.divided
		sum.citations = append(sum.citations, t.citations...)
		slices.SortFunc(sum.citations, func(a, b citation) int { return strings.Compare(a.name, b.name) })
		sum.citations = sum.citations[:min(len(sum.citations), maxCitations)]
		sum.kinds.add(t.kinds...)
		sum.values.add(t.values...)
		for s, at := range t.places {
			sum.place(s, at)
		}
	}
}

func checkOf(rule *findings.Rule) *check {
	return checks[slices.IndexFunc(checks, func(c *check) bool { return c.rule == rule })]
}
