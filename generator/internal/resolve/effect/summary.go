package effect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// An Effect is what becomes of some changes.
type Effect string

// The effects.
const (
	Update Effect = "update"
	// Warn is an update of which the plan warns.
	Warn    Effect = "warn"
	Replace Effect = "replace"
	// Guarded is a replace that is refused until the user opts in.
	Guarded Effect = "guarded"
	Refuse  Effect = "refuse"
	// Conditional is the effect of a path at which only some changes are updates.
	Conditional Effect = "conditional"
)

// Effect is empty for a change that cannot be planned. A change that needs no request counts as an update.
func (o Outcome) Effect() Effect {
	switch {
	case o.NeedsConsent:
		return Guarded
	case o.Action == lifecycle.ActionNoop:
		return Update
	}
	return Effect(o.Action)
}

// Planned returns the action of a plan without any opt-in.
func (e Effect) Planned() Effect {
	if e == Guarded {
		return Refuse
	}
	return e
}

// Words returns the effect as explain and diff show it.
func (e Effect) Words() string {
	return cmp.Or(map[Effect]string{Guarded: "refuse (replace with consent)", Warn: "update with a warning"}[e], string(e))
}

// overall returns the effect that says most about some outcomes: a replace hides a refusal, and that an update.
func overall(outcomes []Outcome) Effect {
	for _, e := range []Effect{Replace, Guarded, Refuse} {
		if slices.ContainsFunc(outcomes, func(o Outcome) bool { return o.Effect() == e }) {
			return e
		}
	}
	return Update
}

// A Rule says what becomes of the changes that meet one condition.
type Rule struct {
	// Set has no Kind when the update verb cannot send the change.
	Set
	Effect Effect
	// Only lists the variants that have the rule, if others do not.
	Only []string
}

// Words returns the effect with its condition, as in: refuse from "Premium" to "Basic" or "Standard".
func (r Rule) Words() string {
	words := strings.TrimSpace(r.Effect.Words() + " " + r.Condition())
	if r.Only != nil {
		words += " in the variant " + strings.Join(r.Only, " or ")
	}
	return words
}

// Deciding returns the facts that decide a change to the subject.
func (s Subject) Deciding() []metadata.Fact { return metadata.Deciding(s.Facts(), s.Path) }

// Rules returns what each set of some deciding facts leads to by itself.
func (s Subject) Rules(deciding []metadata.Fact) (rules []Rule) {
	others := slices.DeleteFunc(s.Facts(), func(f metadata.Fact) bool { return f.Decides(true) })
	s.Behavior.Update = metadata.Updating{Verb: metadata.VerbPut}
	s.HasPut = true
	for _, set := range Sets(deciding) {
		if !set.Guards() && set.Kind != metadata.FactWarn {
			continue
		}
		s.Behavior.Facts = append(slices.Clip(others), set.Fact)
		rule := Rule{Set: set, Effect: overall(s.Try(Changes(s)))}
		if rule.Effect == Update { // A condition that only the live state can meet leads to a warning too.
			rule.Effect = Warn
		}
		rules = append(rules, rule)
	}
	return rules
}

// verbRule returns the rule for a path that the update verb cannot send, if the subject is one.
func (s Subject) verbRule() []Rule {
	s.Behavior.Facts = slices.DeleteFunc(s.Facts(), func(f metadata.Fact) bool { return f.Guards() })
	if e := overall(s.Try(Changes(s))); e != Update {
		return []Rule{{Effect: e}}
	}
	return nil
}

// A Summary says what the changes at one path do.
type Summary struct {
	Effect Effect
	// Warning is what a plan warns of for some update, or "".
	Warning string
	// Rules hold for the changes that are no plain update. Of several that hold, a refusal wins over a replace.
	Rules []Rule
}

// Summarize plans the sample changes at one path, given a subject for each variant that has it.
func Summarize(subjects ...Subject) Summary {
	var sum Summary
	var outcomes []Outcome
	for _, s := range subjects {
		deciding := s.Deciding()
		if deciding == nil && s.Behavior.Update.Verb == metadata.VerbPut {
			outcomes = append(outcomes, Outcome{Change: Change{Old: 1, New: 2}, Action: lifecycle.ActionUpdate})
			continue // Most paths are such, and planning them would take most of the time of an export.
		}
		outcomes = append(outcomes, s.Try(Changes(s))...)
		for _, rule := range append(s.Rules(deciding), s.verbRule()...) {
			i := slices.IndexFunc(sum.Rules, func(r Rule) bool { return r.Same(&rule.Fact) && r.Effect == rule.Effect })
			if i < 0 {
				i, sum.Rules = len(sum.Rules), append(sum.Rules, rule)
			}
			sum.Rules[i].Only = append(sum.Rules[i].Only, strings.Join(s.Variants, "/"))
		}
	}
	for i, rule := range sum.Rules {
		if len(rule.Only) == len(subjects) || slices.Contains(rule.Only, "") {
			sum.Rules[i].Only = nil
		}
	}
	sum.Effect = overall(outcomes)
	for _, o := range outcomes {
		if o.Effect() == Update && o.Alters() && sum.Effect != Update {
			sum.Effect = Conditional
		}
		sum.Warning = cmp.Or(sum.Warning, o.Warning)
	}
	return sum
}
