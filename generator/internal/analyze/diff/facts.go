package diff

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// facts compares what holds at each path that has a fact on either side, and is writable on both.
func (c *comparison) facts(before, after *metadata.Behavior, only string) {
	// What changes for the whole resource is reported once, so the older paths are judged under the newer whole.
	older := *after
	older.Facts = slices.Concat(about(after.Facts, ""), before.Facts[len(about(before.Facts, "")):])
	if reflect.DeepEqual(older.Facts, after.Facts) && !slices.ContainsFunc(after.Facts, isDefault) {
		return
	}
	var paths, named []string
	for _, f := range slices.Concat(before.Facts, after.Facts) {
		if f.Path != "" {
			paths, named = append(paths, f.Path), append(named, f.Variants...)
		}
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	for _, path := range paths {
		earlier, compared := writable(c.before, path, named), 0
		var found []variantVerdict
		for _, is := range writable(c.after, path, named) {
			i := slices.IndexFunc(earlier, func(was place) bool {
				return !was.polymorphic || !is.polymorphic ||
					slices.EqualFunc(was.variants, is.variants, strings.EqualFold)
			})
			if i < 0 {
				continue
			}
			compared++
			p := pathPair{c, paths, subject(c.before, &older, path, earlier[i]), subject(c.after, after, path, is)}
			p.was.Operations = p.is.Operations
			cause := cmp.Or(overrideAmong(about(p.was.Facts(), path), about(p.is.Facts(), path)),
				definition(is.Parent.Property().Shape)+"."+is.Name)
			for _, v := range p.compare(earlier[i].Property(), is.Property()) {
				found = append(found, variantVerdict{v, cause, variantLabel(is.variants)})
			}
		}
		for _, one := range found {
			same := slices.DeleteFunc(slices.Clone(found), func(other variantVerdict) bool {
				return other.verdict != one.verdict
			})
			if len(same) == compared {
				one.variant = ""
			}
			c.add(one.verdict, path, one.cause, join(only, one.variant))
		}
	}
}

// A variantVerdict is a verdict on a path in one variant.
type variantVerdict struct {
	verdict
	cause, variant string
}

// about returns the facts whose own path is the given one.
func about(facts []metadata.Fact, path string) []metadata.Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f metadata.Fact) bool { return f.Path != path })
}

// overrideAmong names an override that only one side has, or returns "".
func overrideAmong(before, after []metadata.Fact) string {
	for _, f := range slices.Concat(except(after, before), except(before, after)) {
		if f.Source == metadata.SourceOverride {
			return overrideCause(f.Reason)
		}
	}
	return ""
}

// A pathPair is one path in one variant, on both sides.
type pathPair struct {
	*comparison
	// paths lists all that have a fact, sorted.
	paths   []string
	was, is effect.Subject
}

// compare returns what has changed at the path, given its property on both sides.
func (p pathPair) compare(was, is *metadata.Property) []verdict {
	before, after := p.was.Facts(), p.is.Facts()
	all := handling(p.was, p.is)
	if overridden(before, p.is.Path) != nil || overridden(after, p.is.Path) != nil {
		old := cmp.Or(overridden(before, p.is.Path), &was.Default)
		next := cmp.Or(overridden(after, p.is.Path), &is.Default)
		if v, changed := defaults(*old, *next); changed {
			all = append(all, weighDefault(v, p.was, p.is))
		}
	}
	sameSource := func(a, b metadata.Fact) bool { return a.Source == b.Source }
	if len(except(before, after))+len(except(after, before)) == 0 && slices.EqualFunc(before, after, sameSource) ||
		p.membersHaveFacts(p.is.Path, was, is) {
		return all
	}
	before, after = p.was.Deciding(), p.is.Deciding()
	v := compareEffects(p.was, p.is)
	// A change that another fact of the path explains already needs no second line.
	explained := reflect.DeepEqual(before, after) &&
		slices.ContainsFunc(all, func(w verdict) bool { return w.severity == v.severity })
	byPatch := func(f metadata.Fact) bool { return f.Kind == metadata.FactByPatch }
	switch was, is := slices.ContainsFunc(before, byPatch), slices.ContainsFunc(after, byPatch); {
	case v.kind != "" && !explained:
		return append(all, v)
	case is && !was:
		return append(all, verdict{handlingChanged, Info, "a change now goes by PATCH"})
	case was && !is:
		return append(all, verdict{handlingChanged, Info, "a change no longer has to go by PATCH"})
	}
	return all
}

// membersHaveFacts reports whether all that an object holds on both sides has facts of its own. They are compared in
// its place, so that an annotation on an object equals the same one on each of its members.
func (p pathPair) membersHaveFacts(path string, was, is *metadata.Property) bool {
	before, after := shapeOf(p.before.Shapes, was.Shape), shapeOf(p.after.Shapes, is.Shape)
	inside := func(other string) bool { return other != path && wirepath.Covers(path, other) }
	if is.Elem != nil || len(after.Variants) > 0 || !slices.ContainsFunc(p.paths, inside) {
		return false
	}
	shared := false
	for i := range after.Properties {
		a, b := before.Property(after.Properties[i].Name), &after.Properties[i]
		if a == nil || a.ReadOnly || b.ReadOnly {
			continue
		}
		inner := wirepath.Member(path, b.Name)
		if shared = slices.Contains(p.paths, inner) || p.membersHaveFacts(inner, a, b); !shared {
			break
		}
	}
	return shared
}

func isDefault(f metadata.Fact) bool { return f.Kind == metadata.FactDefault }

// overridden returns the value of the fact that takes the place of the spec's default at a path, or nil.
func overridden(facts []metadata.Fact, path string) *metadata.JSON {
	if i := slices.IndexFunc(facts, func(f metadata.Fact) bool { return isDefault(f) && f.Path == path }); i >= 0 {
		return &facts[i].Value
	}
	return nil
}
