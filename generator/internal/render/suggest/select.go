package suggest

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// Selecting returns, for each finding, entries that select its resources and say nothing of them yet.
// Where no selector tells its resources from the others of a version, they select those too.
func Selecting(all []findings.Finding, resources []*resolve.Resource, index *specs.Index) [][]Entry {
	templates := byVersion(resources)
	entries := make([][]Entry, len(all))
	for i, f := range all {
		entries[i] = selecting(&f, index, func(site findings.Site) (selector, bool) {
			return narrowest(&f, site, templates[version{f.Type, site.Version}]), true
		})
	}
	return entries
}

// selecting returns a blank entry for each selector that choose gives to some sites of a finding.
func selecting(f *findings.Finding, index *specs.Index, choose func(findings.Site) (selector, bool)) (entries []Entry) {
	var selectors []selector
	versions := map[selector][]string{}
	for _, site := range f.Sites {
		if s, ok := choose(site); ok {
			if versions[s] = append(versions[s], site.Version); len(versions[s]) == 1 {
				selectors = append(selectors, s)
			}
		}
	}
	for _, s := range selectors {
		entries = append(entries, Blank(f.Type, s.name, s.scope, Ranges(versions[s], index.Type(f.Type).Versions())))
	}
	return entries
}

// Blank returns an entry that only selects. An empty selector picks all.
func Blank(typeName, name, scope string, ranges []string) Entry {
	f := &findings.Finding{Type: typeName, Draft: &findings.Draft{Name: name}}
	return Entry{Finding: f, Scope: scope, Ranges: ranges}
}

// narrowest returns the simplest selector that picks a site, and the fewest resources that lack the finding.
func narrowest(f *findings.Finding, site findings.Site, resources []*resolve.Resource) selector {
	name, scope := "", scopeOf(site.Template)
	for _, r := range resources {
		if r.Template == site.Template && len(r.Names) == 1 {
			name = r.Names[0]
		}
	}
	strays := func(s selector) (n int) {
		for _, r := range resources {
			in := func(at findings.Site) bool { return at.Version == r.Version && at.Template == r.Template }
			if s.picks(r) && !slices.ContainsFunc(f.Sites, in) {
				n++
			}
		}
		return n
	}
	selectors := []selector{{}, {name: name}, {scope: scope}, {name, scope}}
	if f.Draft != nil { // A review is matched by the name of its finding's draft.
		selectors = []selector{{name: f.Draft.Name}, {f.Draft.Name, scope}}
	}
	return slices.MinFunc(selectors, func(a, b selector) int { return strays(a) - strays(b) })
}
