package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// The values of onChange.
const (
	onUpdate      = "update"
	onReplace     = "replace"
	onRefuse      = "refuse"
	onConditional = "conditional"
	onReadOnly    = "readOnly"
)

// A tally counts what the planner made of some sample changes.
type tally struct {
	replaced, refused bool
	// spared is set when one value can become another without either.
	spared bool
	// refusal is the reason of one of the refusals.
	refusal, warning string
}

func count(outcomes []effect.Outcome) (t tally) {
	for _, o := range outcomes {
		switch o.Action {
		case lifecycle.ActionReplace:
			t.replaced = true
		case lifecycle.ActionRefuse:
			t.refused, t.refusal = true, o.Reason
		case lifecycle.ActionUpdate, lifecycle.ActionNoop:
			t.spared, t.warning = t.spared || o.Alters(), cmp.Or(t.warning, o.Warning)
		}
	}
	return t
}

// decide asks the planner what a change does at some places of one path, and words the facts that lead to it.
func (p *property) decide(r *resolve.Resource, b *resolve.Behavior, verb update, places []*specs.Place) {
	var outcomes []effect.Outcome
	for _, at := range places {
		outcomes = append(outcomes, r.Subject(b, at).Outcomes()...)
	}
	all := count(outcomes)
	switch p.Warning = all.warning; {
	case !all.replaced && !all.refused:
		p.OnChange = onUpdate
	case all.spared:
		p.OnChange = onConditional
	case all.replaced:
		p.OnChange = onReplace
	default:
		p.OnChange = onRefuse
	}
	guarded := false
	for _, f := range b.Deciding(p.Path) {
		if f.Guards() || !guarded {
			p.origin = factOrigin(f)
		}
		guarded = guarded || f.Guards()
		p.word(r, b, f, places)
	}
	if bare := count(alone(r, b, places[0])); p.OnChange != onUpdate && (bare.replaced || bare.refused) {
		if !guarded {
			p.origin = verb.origin
		}
		if verb.Verb == metadata.VerbPatch {
			p.note("The PATCH body cannot carry it.")
		}
	}
}

// alone returns what the planner makes of changes when some facts are the only ones that decide.
func alone(r *resolve.Resource, b *resolve.Behavior, at *specs.Place, facts ...resolve.Fact) []effect.Outcome {
	only := *b
	only.Facts = append(slices.DeleteFunc(slices.Clone(b.Facts), func(f resolve.Fact) bool { return f.Decides(true) }), facts...)
	if facts != nil {
		only.Update = r.Baseline.Update
	}
	return r.Subject(&only, at).Outcomes()
}

// word says what one deciding fact leads to, where the value of onChange does not say it all.
func (p *property) word(r *resolve.Resource, b *resolve.Behavior, f resolve.Fact, places []*specs.Place) {
	i := slices.IndexFunc(places, f.HoldsAt)
	if i < 0 || !f.Guards() && f.Kind != metadata.FactWarn {
		return
	}
	own, action := count(alone(r, b, places[i], f)), onRefuse
	switch {
	case f.Kind == metadata.FactInstruction:
		p.Reason = "Only creation reads it and no GET shows it. Adding or dropping it is no change."
	case f.Kind == metadata.FactWarn, !own.replaced && !own.refused:
		action = "warn"
	case own.replaced:
		action = onReplace
	}
	if extra, ok := strings.CutPrefix(own.refusal, cmp.Or(f.Reason, "The value can be set only when the resource is created.")+" "); ok && f.Kind == metadata.FactForceNew && !own.replaced {
		p.note(extra)
	}
	condition := f.ConditionWords()
	if f.Source == metadata.SourceRule {
		condition = "" // A location is replaced by any real change.
	}
	if slices.ContainsFunc(places, func(at *specs.Place) bool { return !f.HoldsAt(at) }) && p.OnChange == onConditional {
		condition = strings.TrimSpace(condition + " in the variant " + strings.Join(f.Variants, "/"))
	}
	if condition != "" {
		p.Conditions = append(p.Conditions, action+" "+condition)
	}
}
