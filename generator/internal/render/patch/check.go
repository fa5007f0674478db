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

const defaultKey = "default"

// mutability returns the set that a fix gives to x-ms-mutability. It is empty for any other fix.
func mutability(fix findings.Fix) (m specs.Mutability) {
	for word, member := range map[string]specs.Mutability{`"create"`: specs.Create, `"read"`: specs.Read, `"update"`: specs.Update} {
		if fix.Key != defaultKey && strings.Contains(string(fix.Value), word) {
			m |= member
		}
	}
	return m
}

// alreadySays reports whether a place already says what a fix would.
func alreadySays(at *specs.Place, fix findings.Fix) bool {
	if fix.Key == defaultKey {
		return at.Default == fix.Value
	}
	return at.Mutability == mutability(fix) || at.Mutability.CreateOnly() && mutability(fix).CreateOnly()
}

// objectionAt returns a clause that says why a fix may be untrue at a place of a resource, or "" if it is true for every id.
func objectionAt(r *resolve.Resource, at *specs.Place, fix findings.Fix) string {
	for _, c := range append([]resolve.Case{{Behavior: r.Behavior}}, r.Cases...) {
		if why := objectionIn(r, &c.Behavior, at, fix); why != "" {
			return why
		}
	}
	return ""
}

const unknown = "is not known to behave alike"

func objectionIn(r *resolve.Resource, b *resolve.Behavior, at *specs.Place, fix findings.Fix) string {
	if fix.Key == defaultKey {
		if !slices.ContainsFunc(b.Facts, func(f resolve.Fact) bool {
			return f.Kind == metadata.FactDefault && f.Path == at.Path && f.Value == fix.Value
		}) {
			return unknown
		}
		return ""
	}
	m := mutability(fix)
	if at.Path == "location" || wirepath.Covers("extendedLocation", at.Path) || m.CreateOnly() && (at.Path == "properties" || at.Path == "tags") {
		return "is a property on which the rules ignore the annotation"
	}
	deciding := slices.DeleteFunc(b.Deciding(at.Path), func(f resolve.Fact) bool { return !f.HoldsAt(at) })
	if len(deciding) == 0 {
		return unknown
	}
	// The annotation must make the same of each change from one value to another as the facts do now.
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
	if m.CreateOnly() && annotation.When == "" && slices.ContainsFunc(b.Facts, func(f resolve.Fact) bool {
		return f.Path != at.Path && wirepath.Covers(at.Path, f.Path) && f.Decides(true) && (!f.Guards() || f.Conditional())
	}) {
		return "has a part that can be updated"
	}
	return ""
}
