package replay

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/prose"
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

	writes int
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
	all, otherHosts, mu := newVotes("", ""), 0, sync.Mutex{}
	f.each("replaying recordings", func(name string, r *recording.Recording) {
		v := newVotes(f.cited(name), r.Link)
		for _, w := range follow(r.Exchanges) {
			if s := subjects.find(w); s == nil {
				v.skips[subjects.whyUnknown(w, f.index)]++
			} else {
				v.writes++
				(&trial{write: w, subject: s, votes: v, skipped: map[skipReason]bool{}}).run()
			}
		}
		mu.Lock()
		defer mu.Unlock()
		all.add(v)
		otherHosts += r.OtherHosts
	})
	r := &Result{Resources: subjects.resources, Broken: errors.Join(f.broken...), writes: all.writes}
	r.conclude(all)
	r.Notes = slices.Insert(all.skipNotes(), 0,
		fmt.Sprintf("Replayed %s in %s.", prose.Count(all.writes, "write"), prose.Count(len(f.names), "recording")))
	if otherHosts > 0 {
		requests := prose.Count(otherHosts, "request")
		r.Notes = append(r.Notes, "Skipped "+requests+" to other hosts than Resource Manager.")
	}
	if f.others > 0 {
		r.Notes = append(r.Notes, "Skipped "+prose.Count(f.others, "file")+" in no format of a recording.")
	}
	return r
}

// Empty returns an error that says why, if no write was replayed. Such a run has checked nothing.
func (r *Result) Empty() error {
	if r.writes > 0 {
		return nil
	}
	why := cmp.Or(strings.Join(r.Notes[1:], "\n  "), "The recordings have no PUT, PATCH or DELETE.")
	return errors.New("no write was replayed, so nothing was checked:\n  " + why)
}

func (r *Result) conclude(all *votes) {
	r.settled = map[string][]string{}
	tallies := slices.SortedFunc(maps.Values(all.tallies), func(a, b *tally) int {
		return cmp.Or(slices.Index(checks, a.check)-slices.Index(checks, b.check), a.compare(b.topic))
	})
	for _, t := range tallies {
		t.opposed = all.against[counterclaim{t.against, t.topic}] - t.divided
	}
	for _, ofType := range groups(tallies, func(t *tally) string { return t.rule.Name + t.typ + t.name }) {
		if weigh := ofType[0].weigh; weigh != nil {
			ofType = weigh(ofType)
		}
		for _, t := range ofType {
			r.report(t)
		}
	}
	for c := range all.against {
		if c.objection == changeMade {
			r.settled[c.typ] = append(r.settled[c.typ], c.path)
		}
	}
	findings.Sort(r.Findings)
}

func (t topic) compare(u topic) int {
	return slices.Compare([]string{t.typ, t.name, t.path, t.variant}, []string{u.typ, u.name, u.path, u.variant})
}

// groups cuts sorted tallies into runs with the same key.
func groups(tallies []*tally, key func(*tally) string) (runs [][]*tally) {
	for i, t := range tallies {
		if i == 0 || key(t) != key(tallies[i-1]) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], t)
	}
	return runs
}

// report adds the findings of a tally. They lose a draft that decides a change where an earlier one does.
func (r *Result) report(t *tally) {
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

// decides reports whether a key of an override says what a change does. Two such keys cannot share a path.
func decides(key string) bool {
	return slices.Contains([]string{"forceNew", "refuse", "updatable", "warn"}, key)
}
