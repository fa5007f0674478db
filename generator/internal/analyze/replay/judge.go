package replay

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/recording"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/wirepath"
)

// A Result is what the recordings show. The zero Result is that of no recordings.
type Result struct {
	Findings []findings.Finding
	// Resources are those that the recordings were held against.
	Resources []*resolve.Resource
	// Notes say what was read, and what was skipped and why.
	Notes []string
	// Broken joins the errors of the files that cannot be read.
	Broken error

	// settled holds, by type, the paths at which recordings show what a change does.
	settled map[string][]string
}

// Settles reports whether a finding is a guess at what a change does, where recordings show it at or inside its path.
func (r *Result) Settles(f findings.Finding) bool {
	return f.Origin == findings.FromInference && f.Draft != nil && decides(f.Draft.Key) &&
		slices.ContainsFunc(r.settled[f.Type], func(path string) bool { return wirepath.Covers(f.Path, path) })
}

// Judge replays the recordings against the subjects.
func (f *Files) Judge(subjects *Subjects) *Result {
	all, otherHosts := newBallot("", ""), 0
	errs := f.each("replaying recordings", func(name string, r *recording.Recording) func() {
		b := newBallot(name, r.Link)
		for _, w := range follow(r.Exchanges) {
			b.writes++
			if s := subjects.find(w); s == nil {
				b.skipUnknown(w, subjects, f.index)
			} else {
				b.skipUnseen(w, s)
				(&trial{write: w, subject: s, ballot: b}).run()
			}
		}
		return func() {
			all.add(b)
			otherHosts += r.OtherHosts
		}
	})
	result := &Result{Resources: subjects.resources, Broken: errors.Join(f.Broken, errors.Join(errs...)), settled: map[string][]string{}}
	result.conclude(all)
	result.Notes = append([]string{fmt.Sprintf("Replayed %s in %s.", count(all.writes, "write"), count(len(f.names), "recording"))}, all.skipNotes()...)
	if otherHosts > 0 {
		result.Notes = append(result.Notes, fmt.Sprintf("Skipped %s to other hosts than Resource Manager.", count(otherHosts, "request")))
	}
	if f.others > 0 {
		result.Notes = append(result.Notes, fmt.Sprintf("Skipped %s in no format of a recording.", count(f.others, "file")))
	}
	return result
}

func (r *Result) conclude(all *ballot) {
	tallies := slices.SortedFunc(maps.Values(all.tallies), func(a, b *tally) int {
		return cmp.Or(slices.Index(checks, checkOf(a.rule))-slices.Index(checks, checkOf(b.rule)),
			slices.Compare([]string{a.typ, a.path, a.name, a.variant}, []string{b.typ, b.path, b.name, b.variant}))
	})
	for _, t := range tallies {
		t.against = all.against[objection{checkOf(t.rule).denial, t.topic}] - t.divided
		found, taken := t.findings(), slices.Contains(r.settled[t.typ], t.path)
		for i, f := range found {
			if f.Draft != nil && decides(f.Draft.Key) {
				if r.settled[t.typ] = append(r.settled[t.typ], t.path); taken {
					found[i].Draft = nil
				}
			}
		}
		r.Findings = append(r.Findings, findings.Merge(found)...)
	}
	for o := range all.against {
		if o.denial == changeMade {
			r.settled[o.typ] = append(r.settled[o.typ], o.path)
		}
	}
	findings.Sort(r.Findings)
}

// decides reports whether a key of an override says what a change does. Two such keys cannot share a path.
func decides(key string) bool {
	return slices.Contains([]string{"forceNew", "refuse", "updatable", "warn"}, key)
}
