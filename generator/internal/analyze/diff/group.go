package diff

import (
	"fmt"
	"slices"
	"strings"
)

// A section holds the changes of one severity that are either all in place or all in new versions.
type section struct {
	title    string
	severity Severity
	changes  int
	groups   []group
}

// A group holds the changes that have one cause and one effect.
type group struct {
	cause, detail string
	changes       int
	rows          []row
}

// A row is a path of a type, with the versions in which a group's change shows there.
type row struct {
	typeName, path, template, origin string
	versions, only                   []string
	changes, otherPaths              int
}

func (r *Result) sections() []section {
	var sections []section
	for rest := r.Changes; len(rest) > 0; {
		first, n := &rest[0], 1
		for n < len(rest) && compareGroups(first, &rest[n]) == 0 {
			n++
		}
		title := strings.ToUpper(string(first.Severity[:1])) + string(first.Severity[1:])
		if !first.inPlace() {
			title += ", on moving to a new version"
		}
		if len(sections) == 0 || sections[len(sections)-1].title != title {
			sections = append(sections, section{title: title, severity: first.Severity})
		}
		s := &sections[len(sections)-1]
		s.changes, s.groups = s.changes+n, append(s.groups, group{first.Cause, first.Detail, n, fold(rows(rest[:n]), first.Severity)})
		rest = rest[n:]
	}
	return sections
}

func rows(changes []Change) (all []row) {
	for _, c := range changes {
		if last := len(all) - 1; last < 0 || all[last].typeName != c.Type || all[last].path != c.Path {
			all = append(all, row{typeName: c.Type, path: c.Path, template: c.Template, origin: c.origin, only: c.Only})
		}
		r := &all[len(all)-1]
		r.changes++
		if version := c.APIVersion + prefixed(" after ", c.PreviousVersion); !slices.Contains(r.versions, version) {
			r.versions = append(r.versions, version)
		}
		if r.template != c.Template {
			r.template = ""
		}
		if r.only == nil || c.Only == nil {
			r.only = nil
		} else {
			r.only = slices.Concat(r.only, without(c.Only, r.only))
		}
	}
	return all
}

// fold leaves only the shortest of the paths by which a type reaches one changed member, if they are many.
func fold(all []row, severity Severity) []row {
	const most = 3
	type key struct{ typeName, origin string }
	alike := map[key][]*row{}
	for i, r := range all {
		alike[key{r.typeName, r.origin}] = append(alike[key{r.typeName, r.origin}], &all[i])
	}
	var folded []row
	for i, r := range all {
		if others := alike[key{r.typeName, r.origin}]; len(others) > most && severity != Destructive && !strings.HasPrefix(r.origin, overridePrefix) {
			if &all[i] != slices.MinFunc(others, func(a, b *row) int { return len(a.path) - len(b.path) }) {
				continue
			}
			r.changes, r.otherPaths = 0, len(others)-1
			for _, other := range others {
				r.changes += other.changes
			}
		}
		folded = append(folded, r)
	}
	return folded
}

// where words the versions of a row, and what else limits it.
func (r row) where() string {
	where := strings.Join(r.versions, ", ")
	if n := len(r.versions); n > 4 {
		where = fmt.Sprintf("%d versions from %s to %s", n, r.versions[0], r.versions[n-1])
	}
	if r.otherPaths > 0 {
		where += "; also at " + count(r.otherPaths, "other path")
	}
	return where + prefixed("; only ", abridge(r.only)) + prefixed("; at ", r.template)
}

// shown returns the rows that text and Markdown have room for, and a note on the others or "".
// A destructive change is never left out of a group.
func (g group) shown(severity Severity) (rows []row, note string) {
	most := 8
	if severity == Breaking {
		most = 50
	}
	if len(g.rows) <= most+1 || severity == Destructive {
		return g.rows, ""
	}
	return g.rows[:most], fmt.Sprintf("and %d more", len(g.rows)-most)
}
