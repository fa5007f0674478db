package diff

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/metadata"
)

// handling compares the facts about a path that have no say in whether a change is an update.
func handling(before, after effect.Subject) (all []verdict) {
	for _, d := range differences(about(before.Behavior.Facts, after.Path), about(after.Behavior.Facts, after.Path)) {
		v := d.verdict()
		switch {
		case d.kind == metadata.FactPreserve && d.gained == "":
			v = verdict{preserveChanged, Destructive, "an update now deletes the inline children that it does not list"}
		case d.kind == metadata.FactPreserve:
			v.kind, v.severity = preserveChanged, Info
		case d.kind == metadata.FactSecret || d.kind == metadata.FactPublic:
			if !after.Hidden() && (before.Hidden() || d.kind == metadata.FactSecret && d.lost != "") {
				v = verdict{secretRemoved, Breaking, v.detail + ", so plans show it"}
			}
		case d.kind.Traits().Equates && (d.lost != "" || strings.Contains(d.gained, string(metadata.FormExact)) ||
			strings.Contains(d.gained, `"`+string(metadata.FormOrdered))):
			// Values that used to be equal now differ.
			v.severity = Breaking
			if slices.ContainsFunc(effect.Summarize(after).Rules,
				func(r effect.Rule) bool { return r.Effect == effect.Replace }) {
				v.severity, v.detail = Destructive, v.detail+", on a path that replaces"
			}
		}
		all = append(all, v)
	}
	return all
}

// A difference holds the facts of one kind on both sides, and words those that only one side has.
type difference struct {
	kind          metadata.FactKind
	before, after []metadata.Fact
	lost, gained  string
}

func differences(before, after []metadata.Fact) (all []difference) {
	ofKind := func(facts []metadata.Fact, kind metadata.FactKind) (found []metadata.Fact, words []string) {
		for _, f := range facts {
			if f.Kind == kind && f.Words() != "" {
				found, words = append(found, f), append(words, f.Words())
			}
		}
		return found, slices.Compact(slices.Sorted(slices.Values(words)))
	}
	var done []metadata.FactKind
	for _, f := range slices.Concat(except(before, after), except(after, before)) {
		if slices.Contains(done, f.Kind) {
			continue
		}
		done = append(done, f.Kind)
		older, was := ofKind(before, f.Kind)
		newer, is := ofKind(after, f.Kind)
		if lost, gained := abridge(without(was, is)), abridge(without(is, was)); lost+gained != "" {
			all = append(all, difference{f.Kind, older, newer, lost, gained})
		}
	}
	return all
}

// verdict rates a difference by the traits of its kind alone.
func (d difference) verdict() verdict {
	v := verdict{handlingChanged, Info, lostAndGained(d.lost, d.gained)}
	switch traits := d.kind.Traits(); {
	case d.lost != "" && traits.Protects:
		v.severity = Destructive
	case d.lost != "" && traits.Sends, d.kind == metadata.FactStep, d.kind == metadata.FactSchema,
		d.kind == metadata.FactMerges, d.kind == metadata.FactGone:
		v.severity = Breaking
	}
	return v
}
