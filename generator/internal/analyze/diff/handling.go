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
			if slices.ContainsFunc(effect.Summarize(after).Rules, func(r effect.Rule) bool { return r.Effect == effect.Replace }) {
				v.severity, v.detail = Destructive, v.detail+", on a path that replaces"
			}
		}
		all = append(all, v)
	}
	return all
}

// A difference words the facts of one kind that only the older side has, and those that only the newer has.
type difference struct {
	kind         metadata.FactKind
	lost, gained string
}

func differences(before, after []metadata.Fact) (all []difference) {
	words := func(facts []metadata.Fact, kind metadata.FactKind) (all []string) {
		for _, f := range facts {
			if f.Kind == kind && f.Words() != "" {
				all = append(all, f.Words())
			}
		}
		return slices.Compact(slices.Sorted(slices.Values(all)))
	}
	var done []metadata.FactKind
	for _, f := range slices.Concat(except(before, after), except(after, before)) {
		if slices.Contains(done, f.Kind) {
			continue
		}
		done = append(done, f.Kind)
		was, is := words(before, f.Kind), words(after, f.Kind)
		if d := (difference{f.Kind, abridge(without(was, is)), abridge(without(is, was))}); d.lost+d.gained != "" {
			all = append(all, d)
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
