package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

// changeSections has a section for each severity, apart for new versions, with an entry for each cause and effect.
func changeSections(changes []Change) (sections []section) {
	for _, group := range runs(changes, func(a, b *Change) bool { return compareGroups(a, b) == 0 }) {
		first := group[0]
		title := strings.ToUpper(first.Severity[:1]) + first.Severity[1:]
		if !first.inPlace() {
			title += ", on moving to a new version"
		}
		if len(sections) == 0 || sections[len(sections)-1].title != title {
			sections = append(sections, section{title: title, severity: first.Severity, thing: "change"})
		}
		most := map[Severity]int{Destructive: len(group), Breaking: 50, Info: 8}[first.Severity]
		s := &sections[len(sections)-1]
		s.count += len(group)
		s.entries = append(s.entries,
			entry{line{bold: first.Detail, text: "[" + first.Cause + "]"}, cut(lines(group), most)})
	}
	return sections
}

// lines returns one for each path of each type in a group. Where a type reaches one changed member of a definition by
// many paths, the shortest stands for all, unless the change is destructive.
func lines(group []Change) (all []line) {
	const mostPaths = 3
	for _, ofType := range runs(group, func(a, b *Change) bool { return a.Type == b.Type }) {
		paths, byOrigin := runs(ofType, func(a, b *Change) bool { return a.Path == b.Path }), map[string][][]Change{}
		for _, path := range paths {
			byOrigin[path[0].origin] = append(byOrigin[path[0].origin], path)
		}
		for _, path := range paths {
			c, alike := path[0], byOrigin[path[0].origin]
			l := line{typeName: c.Type, path: c.Path, text: where(path), count: len(path)}
			if len(alike) > mostPaths && c.Severity != Destructive && !strings.HasPrefix(c.origin, overridePrefix) {
				shortest := slices.MinFunc(alike, func(a, b []Change) int { return len(a[0].Path) - len(b[0].Path) })
				if c.Path != shortest[0].Path {
					continue
				}
				l.text += "; also at " + prose.Count(len(alike)-1, "other path")
				l.count = len(slices.Concat(alike...))
			}
			l.text = "(" + l.text + ")"
			all = append(all, l)
		}
	}
	return all
}

// where words the versions in which a change shows at one path, and the variants and the URL that limit it in all.
func where(changes []Change) string {
	var versions, only []string
	template := changes[0].Template
	for _, c := range changes {
		versions = append(versions, c.APIVersion+prefixed(" after ", c.PreviousVersion))
		only = append(only, without(c.Only, only)...)
		if c.Template != template {
			template = ""
		}
	}
	if slices.ContainsFunc(changes, func(c Change) bool { return c.Only == nil }) {
		only = nil
	}
	versions = slices.Compact(versions)
	text := strings.Join(versions, ", ")
	if n := len(versions); n > 4 {
		text = fmt.Sprintf("%d versions from %s to %s", n, versions[0], versions[n-1])
	}
	return text + prefixed("; only ", abridge(only)) + prefixed("; at ", template)
}

// runs cuts a list wherever two neighbors do not belong together.
func runs(changes []Change, together func(a, b *Change) bool) (all [][]Change) {
	start := 0
	for i := range changes {
		if i+1 == len(changes) || !together(&changes[i], &changes[i+1]) {
			all, start = append(all, changes[start:i+1]), i+1
		}
	}
	return all
}
