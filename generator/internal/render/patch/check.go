package patch

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// mutability returns the set that a fix gives to x-ms-mutability. It is empty for any other fix.
func mutability(fix findings.Fix) (m specs.Mutability) {
	members := map[string]specs.Mutability{"create": specs.Create, "read": specs.Read, "update": specs.Update}
	for word, member := range members {
		if fix.Key == findings.KeyMutability && strings.Contains(string(fix.Value), word) {
			m |= member
		}
	}
	return m
}

const unknown = "the fact is not known to hold for every version and id"

// objectionAt returns a clause that says why a fix may be untrue at a place of a resource, or "" if it is true for
// every id. The place is in the body that creates the resource, or else in the PATCH body.
func objectionAt(r *resolve.Resource, at *specs.Place, fix findings.Fix, inPatch bool) string {
	same := func(other *specs.Place) bool { return other.Pos == at.Pos }
	preserved := func(c resolve.Children) bool { return c.Secret == nil && wirepath.Covers(c.Place.Path, at.Path) }
	switch {
	case fix.Corrects() && fix.HoldsFor(at.Property):
		return ""
	case inPatch && fix == findings.Fix{Key: findings.KeyRequired, Value: "true"} &&
		slices.ContainsFunc(specs.Root(r.Body()).Find(at.Path), same):
		return "would be required in every PATCH too, which has the same schema"
	case fix.Key == findings.KeySecret && slices.ContainsFunc(r.Children, preserved):
		return "lies in inline children, which an update would no longer preserve once a GET may omit a part of them"
	}
	for _, c := range append([]resolve.Case{{Behavior: r.Behavior}}, r.Cases...) {
		if why := objectionIn(r, &c.Behavior, at, fix); why != "" {
			return why
		}
	}
	return ""
}

func isGuess(f resolve.Fact) bool { return f.Claim != nil && f.Claim.Entry.IsGuess() }

func objectionIn(r *resolve.Resource, b *resolve.Behavior, at *specs.Place, fix findings.Fix) string {
	states := func(f resolve.Fact) bool {
		return f.Path == at.Path && !isGuess(f) && (slices.Contains(findings.Corrections(f), fix) ||
			f.Kind == metadata.FactDefault && fix == findings.Fix{Key: findings.KeyDefault, Value: f.Value})
	}
	replaces := func(f resolve.Fact) bool { return f.Kind == metadata.FactForceNew }
	switch {
	case fix.Key == findings.KeyMutability:
		return objectionToMutability(r, b, at, mutability(fix))
	case !slices.ContainsFunc(b.Facts, states):
		return unknown
	case fix.Key == findings.KeySecret && slices.ContainsFunc(b.Deciding(at.Path), replaces):
		return "replaces the resource, but a change of a create-only secret is refused"
	}
	return ""
}

// objectionToMutability requires that the annotation plans each change from one value to another as the facts do now.
// Consent does not count, since the other clients of the specs ask for none.
func objectionToMutability(r *resolve.Resource, b *resolve.Behavior, at *specs.Place, m specs.Mutability) string {
	envelope := at.Path == "properties" || at.Path == "tags"
	if at.Path == "location" || wirepath.Covers("extendedLocation", at.Path) || m.CreateOnly() && envelope {
		return "is a property on which the rules ignore the annotation"
	}
	if !slices.ContainsFunc(b.Deciding(at.Path), func(f resolve.Fact) bool { return f.HoldsAt(at) && !isGuess(f) }) {
		return unknown
	}
	annotation := resolve.Annotation(at, m)
	now, annotated := r.Subject(b, at), r.Subject(b.With(annotation), at)
	changes := slices.DeleteFunc(effect.Changes(now, annotated), func(c effect.Change) bool { return !c.Alters() })
	was, is := now.Try(changes), annotated.Try(changes)
	for i := range changes {
		switch was, is := was[i].Action, is[i].Action; {
		case was == is:
		case was == lifecycle.ActionReplace && is == lifecycle.ActionRefuse:
			return "replaces the resource, but with the annotation a change of a value that no GET shows is refused"
		case was == lifecycle.ActionRefuse && is == lifecycle.ActionReplace:
			return "refuses a change, but with the annotation a change replaces the resource"
		default:
			return unknown
		}
	}
	updatableInside := func(f resolve.Fact) bool {
		inside := f.Path != at.Path && wirepath.Covers(at.Path, f.Path)
		return inside && f.Decides(true) && (!f.Guards() || f.Conditional())
	}
	if m.CreateOnly() && annotation.When == "" && slices.ContainsFunc(b.Facts, updatableInside) {
		return "has a part that can be updated"
	}
	return ""
}
