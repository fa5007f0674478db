package patch

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// A survey holds what all the resources that share some schemas make of the proposed changes.
type survey struct {
	// objections holds a clause for each change that is not known to be true at some path.
	objections map[change]string
	// needs holds the changes that must be made along with another.
	needs map[change][]change
	// unread holds the folders with a resource that cannot be read, and so may use any schema there.
	unread map[string]bool
}

// An answer is what one body makes of a change.
type answer struct {
	change
	objection string
	needs     []change
}

// takeSurvey asks every resource of the checkout that reaches a schema to be changed.
// It reads only the folders from which $refs lead there.
func takeSurvey(ctx context.Context, proposals []proposal, src *sources, d pipeline.Driver) (*survey, error) {
	s := &survey{objections: map[change]string{}, needs: map[change][]change{}, unread: map[string]bool{}}
	proposed := map[specs.Pos][]change{}
	var folders []string
	for _, pr := range proposals {
		for _, ch := range pr.changes {
			s.needs[ch] = src.copies(ch)
		}
		for _, ch := range s.withNeeds(pr.changes) {
			if !pr.fromSpec() && !slices.Contains(proposed[ch.at], ch) {
				proposed[ch.at], folders = append(proposed[ch.at], ch), append(folders, path.Dir(ch.at.File))
			}
		}
	}
	type part struct {
		answers []answer
		unread  []specs.Entry
	}
	d.Keep = func(r *specs.Resource) bool { return len(usesOf(r, proposed)) > 0 }
	parts, err := pipeline.Run(ctx, d, d.Index.Reaching(folders), func(ns *pipeline.Namespace) (part, error) {
		return part{askAll(ns, proposed), ns.Unread}, nil
	})
	for _, part := range parts {
		for _, a := range part.answers {
			s.objections[a.change] = cmp.Or(s.objections[a.change], a.objection)
			s.needs[a.change] = append(s.needs[a.change], a.needs...)
		}
		for _, e := range part.unread {
			s.unread[path.Dir(e.Pos.File)] = true
		}
	}
	for _, b := range d.Index.Broken {
		s.unread[path.Dir(b.File)] = true
	}
	return s, err
}

func askAll(ns *pipeline.Namespace, proposed map[specs.Pos][]change) (answers []answer) {
	for _, r := range ns.Unresolved {
		for _, u := range usesOf(r, proposed) {
			why := r.Type + " has the same schema, and its overrides are faulty in some version"
			answers = append(answers, answer{change: u.change, objection: why})
		}
	}
	for _, r := range ns.Resources {
		for _, u := range usesOf(r.Resource, proposed) {
			answers = append(answers, ask(r, u, proposed))
		}
	}
	return answers
}

// ask tries a change at each path of a body that leads to its schema.
func ask(r *resolve.Resource, u use, proposed map[specs.Pos][]change) answer {
	a := answer{change: u.change}
	places, complete := u.places()
	for _, at := range places {
		why := objectionAt(r, at, u.fix, u.body != r.Body())
		for _, need := range inPatchBody(r.Resource, at.Path, u.fix) {
			if a.needs = append(a.needs, need); !slices.Contains(proposed[need.at], need) {
				why = cmp.Or(why, "stands in a PATCH body that would contradict the annotation")
			}
		}
		if why == unknown {
			a.objection = fmt.Sprintf("the schema also serves %s of %s, where %s", at.Path, r.Type, why)
			return a
		} else if why != "" {
			a.objection = fmt.Sprintf("%s of %s %s", at.Path, r.Type, why)
			return a
		}
	}
	if !complete {
		a.objection = r.Type + " reaches the schema by endless paths"
	}
	return a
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
func (s *survey) objection(changes []change) (why string) {
	for _, ch := range changes {
		if why = cmp.Or(why, s.objections[ch]); s.unread[path.Dir(ch.at.File)] {
			return cmp.Or(why, "a spec in the same folder cannot be read, and may share the schema")
		}
	}
	return why
}
