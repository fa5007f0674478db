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
	for _, v := range handling(about(before.Facts, ""), about(after.Facts, ""), nil, nil) {
		c.add(v, "", overrideAmong(about(before.Facts, ""), about(after.Facts, "")), only)
	}
	if reflect.DeepEqual(before.Facts, after.Facts) && !slices.ContainsFunc(after.Facts, isDefault) {
		return
	}
	var paths, named []string
	for _, f := range slices.Concat(before.Facts, after.Facts) {
		if f.Path != "" && f.Kind != metadata.FactObserved {
			paths, named = append(paths, f.Path), append(named, f.Variants...)
		}
	}
	slices.Sort(paths)
	slices.Sort(named)
	paths, named = slices.Compact(paths), slices.Compact(named)
	for _, path := range paths {
		earlier, places := writable(c.before, path, named), writable(c.after, path, named)
		found := map[verdict][]occurrence{}
		var order []verdict
		compared := 0
		for _, is := range places {
			i := slices.IndexFunc(earlier, func(was occurrence) bool {
				return !was.polymorphic || !is.polymorphic || slices.EqualFunc(was.variants, is.variants, strings.EqualFold)
			})
			if i < 0 {
				continue
			}
			compared++
			here, there := about(holding(before.Facts, earlier[i].variants), path), about(holding(after.Facts, is.variants), path)
			is.cause = cmp.Or(overrideAmong(here, there), is.cause)
			p := pathPair{c, paths, subject(c.before, before, path, earlier[i]), subject(c.after, after, path, is)}
			for _, v := range p.compare(here, there, earlier[i], is) {
				if found[v] = append(found[v], is); len(found[v]) == 1 && v.kind != "" {
					order = append(order, v)
				}
			}
		}
		for _, v := range order {
			for _, at := range found[v] {
				if len(found[v]) == compared {
					at.variants = nil
				}
				c.add(v, path, at.cause, join(only, variantLabel(at.variants)))
			}
		}
	}
}

// about returns the facts whose own path is the given one.
func about(facts []metadata.Fact, path string) []metadata.Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f metadata.Fact) bool { return f.Path != path })
}

// overrideAmong names an override that only one side has, or returns "".
func overrideAmong(before, after []metadata.Fact) string {
	for _, f := range slices.Concat(after, before) {
		same := func(g metadata.Fact) bool { return reflect.DeepEqual(f, g) }
		if f.Source == metadata.SourceOverride && slices.ContainsFunc(before, same) != slices.ContainsFunc(after, same) {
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

// compare returns what has changed at the path, given the facts about the path itself.
func (p pathPair) compare(before, after []metadata.Fact, was, is occurrence) []verdict {
	// A change of the operations, the update verb or the delete strategy is reported once, and not at each path.
	p.was.Operations, p.was.Behavior.Update, p.was.Behavior.Delete = p.is.Operations, p.is.Behavior.Update, p.is.Behavior.Delete
	all := handling(before, after, &p.was, &p.is)
	if slices.ContainsFunc(before, isDefault) || slices.ContainsFunc(after, isDefault) {
		if v, changed := defaults(effectiveDefault(before, was), effectiveDefault(after, is)); changed {
			all = append(all, weighDefault(v, p.was, p.is))
		}
	}
	if p.was.Resembles(p.is) || p.spokenFor(p.is.Path, was.Property, is.Property) {
		return all
	}
	// A change that another fact of the path explains already needs no second line.
	v := compareEffects(p.was, p.is)
	if sameFacts := reflect.DeepEqual(deciding(p.was), deciding(p.is)); v.kind != "" && !(sameFacts && slices.ContainsFunc(all, func(w verdict) bool { return w.severity == v.severity })) {
		return append(all, v)
	}
	byPatch := func(f metadata.Fact) bool { return f.Kind == metadata.FactByPatch }
	switch was, is := slices.ContainsFunc(deciding(p.was), byPatch), slices.ContainsFunc(deciding(p.is), byPatch); {
	case is && !was:
		return append(all, verdict{handlingChanged, Info, "a change now goes by PATCH"})
	case was && !is:
		return append(all, verdict{handlingChanged, Info, "a change no longer has to go by PATCH"})
	}
	return all
}

// spokenFor reports whether all that an object holds on both sides has facts of its own. They are compared in
// its place, so that an annotation on an object equals the same one on each of its members.
func (p pathPair) spokenFor(path string, was, is *metadata.Property) bool {
	before, after := p.shapes.before.shape(was.Shape), p.shapes.after.shape(is.Shape)
	inside := func(other string) bool { return other != path && wirepath.Covers(path, other) }
	if is.Elem != nil || len(after.Variants) > 0 || !slices.ContainsFunc(p.paths, inside) {
		return false
	}
	shared := 0
	for i := range after.Properties {
		a, b := member(before, after.Properties[i].Name), &after.Properties[i]
		if a == nil || a.ReadOnly || b.ReadOnly {
			continue
		}
		shared++
		inner := wirepath.Member(path, b.Name)
		if _, own := slices.BinarySearch(p.paths, inner); !own && !p.spokenFor(inner, a, b) {
			return false
		}
	}
	return shared > 0
}
