package patch

import (
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// A survey is what the users of some schemas say to the changes that are proposed.
type survey struct {
	// objections holds a clause for each change that some user's path does not bear out.
	objections map[change]string
	// needs holds the changes that must be made along with another.
	needs map[change][]change
	// unread holds the folders with a resource that cannot be read, and so may use any schema there.
	unread map[string]bool
}

func newSurvey() *survey {
	return &survey{objections: map[change]string{}, needs: map[change][]change{}, unread: map[string]bool{}}
}

// takeSurvey asks every resource of the checkout that reaches a schema to be changed.
func takeSurvey(ctx context.Context, proposals []proposal, src *sources, d pipeline.Driver) (*survey, error) {
	proposed := map[specs.Pos][]change{}
	all := newSurvey()
	for _, pr := range proposals {
		for _, ch := range pr.changes {
			all.needs[ch] = src.copies(ch)
		}
		for _, ch := range all.withNeeds(pr.changes) {
			if !pr.fromSpec && !slices.Contains(proposed[ch.at], ch) {
				proposed[ch.at] = append(proposed[ch.at], ch)
			}
		}
	}
	if len(proposed) == 0 {
		return all, nil
	}
	var entries []specs.Entry
	for _, t := range d.Index.Types {
		entries = append(entries, t.Entries...)
	}
	d.Keep = func(r *specs.Resource) bool { return len(usesOf(r, proposed)) > 0 }
	parts, err := pipeline.Run(ctx, d, entries, func(ns *pipeline.Namespace) (*survey, error) { return surveyNamespace(ns, proposed), nil })
	if err != nil {
		return nil, err
	}
	for _, part := range parts {
		for ch, why := range part.objections {
			all.object(ch, why)
		}
		for ch, needs := range part.needs {
			all.needs[ch] = append(all.needs[ch], needs...)
		}
		for folder := range part.unread {
			all.unread[folder] = true
		}
	}
	for _, b := range d.Index.Broken {
		all.unread[path.Dir(b.File)] = true
	}
	return all, nil
}

func surveyNamespace(ns *pipeline.Namespace, proposed map[specs.Pos][]change) *survey {
	s := newSurvey()
	for _, e := range ns.Unread {
		s.unread[path.Dir(e.Pos.File)] = true
	}
	for _, r := range ns.Unresolved {
		for _, u := range usesOf(r, proposed) {
			for _, ch := range u.changes {
				s.object(ch, fmt.Sprintf("%s has the same schema, and its overrides are faulty in some version", r.Type))
			}
		}
	}
	for _, r := range ns.Resources {
		for _, u := range usesOf(r.Resource, proposed) {
			for _, ch := range u.changes {
				if s.objections[ch] == "" {
					s.ask(r, u, ch, proposed)
				}
			}
		}
	}
	return s
}

// ask tries a change at each path of a body that leads to its schema.
func (s *survey) ask(r *resolve.Resource, u *uses, ch change, proposed map[specs.Pos][]change) {
	complete := u.each(ch.at, func(at *specs.Place) bool {
		var why string
		if ch.fix.Corrects() {
			why = objectionToCorrection(r, at, ch.fix, u.body != r.Body())
		} else if !at.ReadOnly {
			why = objectionAt(r, at, ch.fix)
		}
		for _, need := range inPatchBody(r.Resource, at.Path, ch.fix) {
			if !slices.Contains(proposed[need.at], need) && why == "" {
				why = "stands in a PATCH body that would contradict the annotation"
			}
			s.needs[ch] = append(s.needs[ch], need)
		}
		if why == unknown {
			s.object(ch, fmt.Sprintf("the schema also serves %s of %s, where the fact is not known to hold for every version and id", at.Path, r.Type))
		} else if why != "" {
			s.object(ch, fmt.Sprintf("%s of %s %s", at.Path, r.Type, why))
		}
		return why == ""
	})
	if !complete {
		s.object(ch, fmt.Sprintf("%s reaches the schema by endless paths", r.Type))
	}
}

// object keeps the first objection to a change.
func (s *survey) object(ch change, why string) {
	if s.objections[ch] == "" {
		s.objections[ch] = why
	}
}

// withNeeds returns the changes, and all that they need, once each.
func (s *survey) withNeeds(changes []change) (all []change) {
	for queue := slices.Clip(changes); len(queue) > 0; queue = queue[1:] {
		if !slices.Contains(all, queue[0]) {
			all, queue = append(all, queue[0]), append(queue, s.needs[queue[0]]...)
		}
	}
	return all
}

// objection returns the first objection to any of the changes, or "".
func (s *survey) objection(changes []change) string {
	for _, ch := range changes {
		if s.objections[ch] != "" {
			return s.objections[ch]
		}
		if s.unread[path.Dir(ch.at.File)] {
			return "a spec in the same folder cannot be read, and may share the schema"
		}
	}
	return ""
}
