// Package effect asks the planner what it makes of the changes to one value, so that explain, diff, the report,
// the patch and the flat export all say what a plan does.
//
// A [Subject] is one path of one resource. [Subject.Try] plans sample changes on the smallest resource that has that
// path and its facts. [Summarize] sums up the outcomes, with a [Rule] for each [Set] of facts that decides some.
package effect

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A Subject is one writable path of one resource, in one variant.
type Subject struct {
	Type, Path string
	// Along holds the property at each step of the path. Of a Shape it matters only that there is one,
	// and of an Elem only its Kind.
	Along    []metadata.Property
	Variants []string
	Behavior metadata.Behavior
	Operations
	// Writable reports whether the inputs can have another path. If it is nil, they can have any.
	Writable func(path string) bool
}

// Operations says which a resource has, and whether the PATCH body has a place for a path.
type Operations struct{ HasPut, HasPatch, HasDelete, InPatch bool }

// An Outcome is what a plan makes of a change.
type Outcome struct {
	Change
	// Action is that of the plan if a replace needed no consent. It is empty if the change cannot be planned.
	Action lifecycle.Action
	// NeedsConsent is set for a replace that is refused without opt-ins: the resource may hold data, or must be purged.
	NeedsConsent bool
}

// Try plans some changes, each with a live state that is as the old inputs say.
func (s Subject) Try(changes []Change) []Outcome {
	guarded := s.resource()
	r := *guarded
	r.Behavior.Facts = slices.DeleteFunc(slices.Clone(r.Behavior.Facts), IsGuard)
	outcomes, optIns := make([]Outcome, len(changes)), OptIns(r.Behavior.Facts)
	// Whether a replace needs consent depends only on who calls for it, and on the rest of the body.
	needsConsent := map[string]bool{}
	for i, c := range changes {
		in := s.inputs(c)
		in.OptIn, outcomes[i].Change = optIns, c
		plan, err := r.Plan(in)
		if err != nil {
			continue // The value is of a type that only another subject has.
		}
		if outcomes[i].Action = plan.Action; plan.Action != lifecycle.ActionReplace {
			continue
		}
		key := string(plan.Changes[0].Source) + jsonvalue.Encode(c.Beside)
		if _, known := needsConsent[key]; !known {
			asked, err := guarded.Plan(s.inputs(c))
			needsConsent[key] = err == nil && asked.Action == lifecycle.ActionRefuse
		}
		outcomes[i].NeedsConsent = needsConsent[key]
	}
	return outcomes
}

func (s Subject) inputs(c Change) lifecycle.Inputs {
	return lifecycle.Inputs{
		Old: s.body(c.Old, c.Beside, false), New: s.body(c.New, c.Beside, false), Live: s.body(c.Old, c.Beside, true),
	}
}

// Hidden reports whether plans hide a text at the path, whatever the rest of the body says.
func (s Subject) Hidden() bool {
	const text = "sample"
	r, in := s.resource(), s.inputs(Change{New: s.sample(text)})
	plan, err := r.Plan(in)
	return err == nil && !strings.Contains(jsonvalue.Encode([]any{plan.Changes, r.Redact(in.New)}), text)
}

// Facts returns those that can bear on a change at the path, in the subject's variant.
// A path may be masked under a hundred conditions. All mask it alike, so the first stands for the rest.
func (s Subject) Facts() (facts []metadata.Fact) {
	otherVariant := func(v string) bool {
		return !slices.ContainsFunc(s.Variants, func(own string) bool { return strings.EqualFold(v, own) })
	}
	for _, f := range s.Behavior.Facts {
		related := wirepath.Covers(f.Path, s.Path) || wirepath.Covers(s.Path, f.Path)
		if !related || isIdle(&f) && !purges(f) || slices.ContainsFunc(f.Variants, otherVariant) {
			continue
		}
		masksIf := func(g metadata.Fact) bool { return g.Kind == metadata.FactMasked && g.Path == f.Path && g.If != "" }
		if f.Variants = nil; !masksIf(f) || !slices.ContainsFunc(facts, masksIf) {
			facts = append(facts, f)
		}
	}
	return facts
}

// isIdle reports whether a fact has no bearing on the action of any plan, unless it purges.
var isIdle = metadata.Is(metadata.FactStep, metadata.FactRead, metadata.FactParameter,
	metadata.FactRetry, metadata.FactTimeout)
