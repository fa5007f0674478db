package diff

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/metadata"
)

// handling compares the facts about one path, or about the whole resource, that do not show in the effect of a change.
// The subjects are that path on both sides, or nil.
func handling(before, after []metadata.Fact, was, is *effect.Subject) (all []verdict) {
	var kinds []metadata.FactKind
	for _, f := range slices.Concat(before, after) {
		kinds = append(kinds, f.Kind)
	}
	slices.Sort(kinds)
	for _, kind := range slices.Compact(kinds) {
		old, next, traits := words(before, kind), words(after, kind), metadata.FactKind(kind).Traits()
		lost, gained := strings.Join(without(old, next), ", "), strings.Join(without(next, old), ", ")
		v := verdict{handlingChanged, Info, strings.TrimPrefix(prefixed("; no longer: ", lost)+prefixed("; now: ", gained), "; ")}
		switch {
		case v.detail == "", kind == metadata.FactHoldsData, kind == metadata.FactUnjudged:
			continue
		case kind == metadata.FactPreserve && next == nil:
			v = verdict{preserveChanged, Destructive, "inline children are no longer preserved, so an update deletes those that it does not list"}
		case kind == metadata.FactPreserve:
			v.kind = preserveChanged
		case is != nil && (kind == metadata.FactSecret || kind == metadata.FactPublic):
			if !is.Hidden() && (was.Hidden() || kind == metadata.FactSecret && lost != "") {
				v.kind, v.severity, v.detail = secretRemoved, Breaking, v.detail+", so plans show it"
			}
		case lost != "" && traits.Protects:
			v.severity = Destructive
		case traits.Equates && (lost != "" || strings.Contains(gained, string(metadata.FormExact))):
			// Values that these facts made equal now differ.
			if v.severity = Breaking; replaces(*is) {
				v.severity, v.detail = Destructive, v.detail+", on a path that replaces"
			}
		case lost != "" && traits.Sends, kind == metadata.FactStep, kind == metadata.FactSchema:
			v.severity = Breaking
		}
		all = append(all, v)
	}
	return all
}

// words returns what the facts of one kind say.
func words(facts []metadata.Fact, kind metadata.FactKind) (all []string) {
	for _, f := range facts {
		if f.Value = metadata.JSON(canonical(f.Value)); f.Kind == kind && f.Words() != "" {
			all = append(all, f.Words())
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func isDefault(f metadata.Fact) bool { return f.Kind == metadata.FactDefault }

// overridden reports whether a fact takes the place of the spec's default at a path.
func overridden(b *metadata.Behavior, path string) bool {
	return slices.ContainsFunc(b.Facts, func(f metadata.Fact) bool { return isDefault(f) && f.Path == path })
}

func effectiveDefault(facts []metadata.Fact, at occurrence) metadata.JSON {
	if i := slices.IndexFunc(facts, isDefault); i >= 0 {
		return facts[i].Value
	}
	return at.Default
}
