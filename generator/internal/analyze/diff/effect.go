package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/metadata"
)

// shift says what it means that a change, which had one effect, now has another.
// A replace that waits for consent is destructive after an update: the only way to make the change loses data.
func shift(was, is effect.Effect) verdict {
	switch {
	case was == is || was == "" || is == "":
		return verdict{}
	case is == effect.Replace:
		return verdict{becomesReplace, Destructive, "now replaces"}
	case is == effect.Guarded && was == effect.Update:
		return verdict{becomesReplace, Destructive, "is now refused, and replaces with consent"}
	case is == effect.Update:
		return verdict{becomesUpdate, Info, "is now an update"}
	case is.Planned() != was.Planned():
		return verdict{becomesRefuse, Breaking, "is now refused"}
	}
	return verdict{handlingChanged, Info, "is still refused, for another reason"}
}

// worstShift plans the same changes on both sides. It returns the worst that has become of one, or the zero verdict.
func worstShift(before, after effect.Subject) (worst verdict) {
	changes := effect.Changes(before, after)
	was, is := before.Try(changes), after.Try(changes)
	edits := map[verdict][]string{}
	for i, c := range changes {
		v := shift(was[i].Effect(), is[i].Effect())
		if v.kind == "" {
			continue
		}
		if worst.kind == "" || cmp.Or(severityRank(v.severity)-severityRank(worst.severity),
			kindRank(v.kind)-kindRank(worst.kind)) < 0 {
			worst = v
		}
		switch {
		case c.Old == nil:
			edits[v] = append(edits[v], "setting it")
		case c.New == nil:
			edits[v] = append(edits[v], "dropping it")
		default:
			edits[v] = append(edits[v], "some change of it")
		}
	}
	if worst.kind != "" {
		slices.Sort(edits[worst])
		worst.detail = strings.Join(slices.Compact(edits[worst]), " or ") + " " + worst.detail
	}
	return worst
}

// compareEffects is worstShift, worded by the deciding facts that only one side has, if there are such.
func compareEffects(before, after effect.Subject) verdict {
	v, was, is := worstShift(before, after), before.Deciding(), after.Deciding()
	lost, gained := ruleWords(before, except(was, is)), ruleWords(after, except(is, was))
	if lost == gained {
		return v
	}
	v = cmp.Or(v, verdict{kind: handlingChanged, severity: Info})
	if v.detail = lostAndGained(lost, gained); len(except(was, is)) == len(was) {
		v.detail = cmp.Or(lost, "update") + " → " + cmp.Or(gained, "update")
	}
	return v
}

// except returns the facts that others lack, whatever their source and reason.
func except(facts, others []metadata.Fact) []metadata.Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f metadata.Fact) bool {
		return slices.ContainsFunc(others, func(g metadata.Fact) bool {
			return f.Same(&g) && f.KeptIfDropped == g.KeptIfDropped
		})
	})
}

// ruleWords words what some deciding facts lead to, as sets. It is empty if that is a plain update.
func ruleWords(s effect.Subject, deciding []metadata.Fact) string {
	var words []string
	for _, rule := range s.Rules(deciding) {
		words = append(words, rule.Words())
	}
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(words))), "; ")
}

func lostAndGained(lost, gained string) string {
	return strings.TrimPrefix(prefixed("; now: ", gained)+prefixed("; no longer: ", lost), "; ")
}

// weighDefault makes a change of a default destructive if some edit now replaces, as writing out the old default may.
func weighDefault(v verdict, before, after effect.Subject) verdict {
	if worstShift(before, after).severity == Destructive {
		v.severity, v.detail = Destructive, v.detail+", on a path that replaces"
	}
	return v
}
