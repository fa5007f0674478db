package diff

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// subject returns a place of a resource under one of its behaviors, to ask what a change there does.
func subject(r *lifecycle.Resource, b *metadata.Behavior, path string, at occurrence) effect.Subject {
	inPatch := slices.ContainsFunc(table(r.Shapes).find(bodyOf(r.Patch), path, nil), func(at occurrence) bool { return !at.readOnly })
	return effect.Subject{
		Type: r.Type, Path: path, Along: at.along, Variants: at.variants, Behavior: *b,
		Operations: effect.Operations{HasPut: r.Put != nil, HasPatch: r.Patch != nil, HasDelete: r.Delete != nil, InPatch: inPatch},
		Writable:   func(path string) bool { return len(writable(r, path, nil)) > 0 },
	}
}

// subjectAt is subject for the first writable place at a path that has some variants. It fails if there is none.
func subjectAt(r *lifecycle.Resource, b *metadata.Behavior, path string, variants []string) (effect.Subject, bool) {
	places := writable(r, path, variants)
	if len(places) == 0 {
		return effect.Subject{}, false
	}
	slices.SortStableFunc(places, func(a, b occurrence) int { return len(b.variants) - len(a.variants) })
	return subject(r, b, path, places[0]), true
}

// holding returns the facts that hold for a body with some variants.
func holding(facts []metadata.Fact, variants []string) []metadata.Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f metadata.Fact) bool {
		return slices.ContainsFunc(f.Variants, func(v string) bool { return !has(variants, v) })
	})
}

// deciding returns the facts that decide a change to a subject.
func deciding(s effect.Subject) []metadata.Fact {
	narrowed := metadata.Behavior{Facts: holding(s.Behavior.Facts, s.Variants)}
	for i := range narrowed.Facts {
		narrowed.Facts[i].Variants = nil
	}
	return metadata.Deciding(narrowed.Facts, s.Path)
}

func does(action lifecycle.Action) func(effect.Outcome) bool {
	return func(o effect.Outcome) bool { return o.Action == action }
}

// replaces reports whether some change to a subject replaces the resource.
func replaces(s effect.Subject) bool {
	return slices.ContainsFunc(s.Outcomes(), does(lifecycle.ActionReplace))
}

// describeEffect words the facts that keep a change to a subject from being a plain update.
func describeEffect(s effect.Subject, outcomes []effect.Outcome) string {
	var parts []string
	for _, f := range deciding(s) {
		word := map[metadata.FactKind]string{
			metadata.FactForceNew: "replace", metadata.FactRefuse: "refuse", metadata.FactInstruction: "refuse (read at creation only)", metadata.FactWarn: "warn",
		}[f.Kind]
		if word == "replace" && !slices.ContainsFunc(outcomes, does(lifecycle.ActionReplace)) && slices.ContainsFunc(outcomes, does(lifecycle.ActionRefuse)) {
			word = "refuse"
		}
		if word != "" {
			parts = append(parts, word+prefixed(" when ", string(f.When))+prefixed(" for the item ", canonical(f.Item))+
				prefixed(" from ", canonical(f.From))+prefixed(" to ", canonical(f.To))+prefixed(" ", (&metadata.Fact{If: f.If}).ConditionWords()))
		}
	}
	if slices.Sort(parts); parts == nil {
		return "update"
	}
	return strings.Join(slices.Compact(parts), ", ")
}

// compareEffects plans the same changes on both sides, and returns the worst that has become of one, or the zero verdict.
func compareEffects(before, after effect.Subject) verdict {
	changes := effect.Changes(before, after)
	was, is := before.Try(changes), after.Try(changes)
	wasWords, isWords := describeEffect(before, was), describeEffect(after, is)
	grave := func(o effect.Outcome) bool {
		return o.Action == lifecycle.ActionReplace || o.Action == lifecycle.ActionRefuse
	}
	for _, step := range []struct {
		verdict
		applies func(was, is effect.Outcome) bool
	}{
		{verdict{becomesReplace, Destructive, "now replaces too"}, func(_, is effect.Outcome) bool { return is.Action == lifecycle.ActionReplace }},
		{verdict{becomesRefuse, Breaking, "is now refused"}, func(_, is effect.Outcome) bool { return is.Action == lifecycle.ActionRefuse }},
		{verdict{becomesUpdate, Info, "no longer replaces"}, func(was, _ effect.Outcome) bool { return was.Action == lifecycle.ActionReplace }},
		{verdict{becomesUpdate, Info, "is no longer refused"}, func(was, _ effect.Outcome) bool { return grave(was) }},
	} {
		var moves []string
		for i, c := range changes {
			if was[i].Action != is[i].Action && was[i].Action != "" && is[i].Action != "" && step.applies(was[i], is[i]) {
				moves = append(moves, describeMove(c))
			}
		}
		if moves == nil {
			continue
		}
		if slices.Sort(moves); wasWords == isWords {
			step.detail = strings.Join(slices.Compact(moves), " or ") + " the value " + step.detail
		} else {
			step.detail = wasWords + " → " + isWords
		}
		return step.verdict
	}
	if wasWords != isWords {
		return verdict{handlingChanged, Info, wasWords + " → " + isWords}
	}
	return verdict{}
}

func describeMove(c effect.Change) string {
	switch {
	case c.Old == nil:
		return "setting"
	case c.New == nil:
		return "dropping"
	}
	return "changing"
}

// weighDefault makes the change of a default destructive where it makes some edit replace, as writing out the old default now may.
func weighDefault(v verdict, before, after effect.Subject) verdict {
	if v.severity != Destructive && compareEffects(before, after).severity == Destructive {
		v.severity, v.detail = Destructive, v.detail+", on a path that replaces"
	}
	return v
}
