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
	return cmp.Or(map[Effect]string{Guarded: "refuse (replace with consent)", Warn: "update with a warning"}[e],
		string(e))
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
	s.Behavior.Update, s.HasPut = metadata.Updating{Verb: metadata.VerbPut}, true
	for _, set := range Sets(deciding) {
		s.Behavior.Facts = append(slices.Clip(others), set.Fact)
		if e := s.gravest(); e != Update {
			rules = append(rules, Rule{Set: set, Effect: e})
		} else if set.Guards() || set.Kind == metadata.FactWarn {
			// A condition that only the live state can meet leads to a warning too.
			rules = append(rules, Rule{Set: set, Effect: Warn})
		}
	}
	return rules
}

// onlyUpdates reports whether no fact forbids an update, and the update verb can send it. Most paths are such, and
// planning them would take most of the time of an export.
func (s Subject) onlyUpdates() bool {
	u := s.Behavior.Update
	sendable := u.Verb == metadata.VerbPut || u.Verb == metadata.VerbPatch && (s.InPatch || !s.HasPut)
	return sendable && !slices.ContainsFunc(s.Deciding(), func(f metadata.Fact) bool { return f.Guards() })
}

// gravest returns the effect that says most about the sample changes.
func (s Subject) gravest() Effect {
	if s.onlyUpdates() {
		return Update
	}
	return overall(s.Try(Changes(s)))
}

// A Summary says what the changes at one path do.
type Summary struct {
	Effect Effect
	// Rules hold for the changes that are no plain update. Of several that hold, a refusal wins over a replace.
	Rules []Rule
}

// Summarize plans the sample changes at one path, given a subject for each variant that has it.
func Summarize(subjects ...Subject) (sum Summary) {
	var all []Outcome
	updates := false
	for _, s := range subjects {
		s.Behavior.Facts = s.Facts()
		var outcomes []Outcome
		if !s.onlyUpdates() {
			outcomes = s.Try(Changes(s))
		}
		all = append(all, outcomes...)
		updates = updates || outcomes == nil ||
			slices.ContainsFunc(outcomes, func(o Outcome) bool { return o.Alters() && o.Effect() == Update })
		for _, rule := range s.allRules(overall(outcomes)) {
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
	if sum.Effect = overall(all); sum.Effect != Update && updates {
		sum.Effect = Conditional
	}
	return sum
}

// allRules returns those of the facts and that of the update verb, given what they lead to together.
func (s Subject) allRules(together Effect) []Rule {
	deciding, verbOnly := s.Deciding(), s
	verbOnly.Behavior.Facts = slices.DeleteFunc(s.Facts(), func(f metadata.Fact) bool { return f.Guards() })
	switch {
	case together != Update && deciding == nil:
		return []Rule{{Effect: together}}
	case together != Update && len(deciding) == 1 && verbOnly.onlyUpdates():
		return []Rule{{Set: Sets(deciding)[0], Effect: together}}
	}
	if e := verbOnly.gravest(); e != Update {
		return append(s.Rules(deciding), Rule{Effect: e})
	}
	return s.Rules(deciding)
}
