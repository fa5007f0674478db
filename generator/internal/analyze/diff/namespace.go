package diff

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// Namespace carries out the steps of one namespace's types, given the resources that they need on each side.
// The resources of one side must all have the same Shapes.
func Namespace(steps []Step, from, to []lifecycle.Resource, style typed.Style) []Change {
	older, newer := byVersion(from), byVersion(to)
	across, within := newPairs(shapesOf(from), shapesOf(to), false), newPairs(shapesOf(to), shapesOf(to), true)
	across.style, within.style = style, style
	var changes []Change
	for _, step := range steps {
		stub := Change{Type: step.Type, APIVersion: step.Version}
		if step.kind != "" {
			changes = append(changes, step.change(stub))
		}
		if step.Base == "" {
			continue
		}
		if step.kind == versionAdded {
			stub.PreviousVersion = step.Base
		}
		bases, shapes := older, across
		if step.BaseIsNewer {
			bases, shapes = newer, within
		}
		changes = append(changes, templates(stub, shapes, bases[versionKey(step.Type, step.Base)],
			newer[versionKey(step.Type, step.Version)])...)
	}
	return changes
}

func (s Step) change(c Change) Change {
	c.Kind, c.Severity, c.Cause = s.kind, Info, namespaceOf(s.Type)
	switch s.kind {
	case resourceAdded:
		c.Detail = "new resource type"
	case versionAdded:
		c.Detail, c.PreviousVersion = "new version", s.Base
	case resourceRemoved:
		c.Detail, c.Severity = "resource type removed", Breaking
	default:
		c.Detail, c.Severity = "version removed", Breaking
		if s.retired {
			c.Detail = "version retired, so a state that names it cannot be looked up"
		}
	}
	return c
}

func shapesOf(resources []lifecycle.Resource) []metadata.Shape {
	if len(resources) == 0 {
		return nil
	}
	return resources[0].Shapes
}

func namespaceOf(name string) string {
	namespace, _, _ := strings.Cut(name, "/")
	return namespace
}

func versionKey(name, version string) string { return strings.ToLower(name + "@" + version) }

func byVersion(resources []lifecycle.Resource) map[string][]*lifecycle.Resource {
	all := map[string][]*lifecycle.Resource{}
	for i := range resources {
		key := versionKey(resources[i].Type, resources[i].APIVersion)
		all[key] = append(all[key], &resources[i])
	}
	return all
}

// templates pairs the resources of two versions by their URL, and compares each pair.
func templates(stub Change, shapes *pairs, from, to []*lifecycle.Resource) (changes []Change) {
	several := len(from) > 1 || len(to) > 1
	from, to = slices.Clone(from), slices.Clone(to)
	begin := func(before, after *lifecycle.Resource) *comparison {
		if several {
			stub.Template = after.Template
		}
		return &comparison{stub: stub, before: before, after: after, shapes: shapes}
	}
	match := func(same func(a, b string) bool, moved Severity) {
		from = slices.DeleteFunc(from, func(before *lifecycle.Resource) bool {
			i := slices.IndexFunc(to, func(after *lifecycle.Resource) bool {
				return same(specs.Outline(before.Template), specs.Outline(after.Template))
			})
			if i < 0 {
				return false
			}
			c := begin(before, to[i])
			if moved != "" {
				c.whole(verdict{templateChanged, moved, transition("URL", before.Template, to[i].Template)})
			}
			changes, to = append(changes, c.run()...), slices.Delete(to, i, i+1)
			return true
		})
	}
	match(func(a, b string) bool { return a == b }, "")
	if len(from) == 1 && len(to) == 1 {
		match(compatible, Info)
		match(func(_, _ string) bool { return true }, Breaking)
	}
	for _, r := range from {
		c := begin(r, r)
		c.whole(verdict{templateRemoved, Breaking, "URL removed: " + r.Template})
		changes = append(changes, c.changes...)
	}
	for _, r := range to {
		c := begin(r, r)
		c.whole(verdict{templateAdded, Info, "new URL: " + r.Template})
		changes = append(changes, c.changes...)
	}
	return changes
}

// compatible reports whether two outlines differ only where one has a parameter. Specs spell
// the name of a singleton both as a literal and as a parameter with one value.
func compatible(a, b string) bool {
	return slices.EqualFunc(strings.Split(a, "/"), strings.Split(b, "/"), func(x, y string) bool {
		return x == y || x == "{}" || y == "{}"
	})
}
