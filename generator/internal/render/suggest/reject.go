package suggest

import (
	"encoding/json"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

// Rejections returns, for each finding, the entries that reject it: its Cancel if it has one, and else its Dismissal.
// Where no selector tells its resources from the others of a version, they select those too.
func Rejections(all []findings.Finding, resources []*resolve.Resource, index *specs.Index) [][]Entry {
	templates := byVersion(resources)
	rejections := make([][]Entry, len(all))
	for i, f := range all {
		var selectors []selector
		versions := map[selector][]string{}
		for _, site := range f.Sites {
			s := narrowest(&f, site, templates[version{f.Type, site.Version}])
			if versions[s] == nil {
				selectors = append(selectors, s)
			}
			versions[s] = append(versions[s], site.Version)
		}
		for _, s := range selectors {
			e := Dismissal(f)
			if f.Cancel != nil {
				*e.Draft = *f.Cancel
			}
			e.Draft.Name, e.Scope, e.Ranges = s.name, s.scope, Ranges(versions[s], index.Type(f.Type).Versions())
			rejections[i] = append(rejections[i], e)
		}
	}
	return rejections
}

// Dismissal returns the entry that takes a finding out of the report in every version, and changes no plan.
func Dismissal(f findings.Finding) Entry {
	type item struct {
		Rule string `json:"rule"`
		Path string `json:"path,omitempty"`
	}
	value, _ := json.Marshal([]item{{f.Rule.Name, f.Path}}) // Strings always encode.
	// The finding's origin and links are left out, as they speak for it.
	return Entry{Finding: &findings.Finding{Type: f.Type, Path: f.Path, Draft: &findings.Draft{Key: override.KeyDismiss, Value: metadata.JSON(value)}}}
}

// narrowest returns the simplest selector that picks a site, and as few as can be of the resources that lack the finding.
func narrowest(f *findings.Finding, site findings.Site, resources []*resolve.Resource) selector {
	name, scope := "", scopeOf(site.Template)
	for _, r := range resources {
		if r.Template == site.Template && len(r.Names) == 1 {
			name = r.Names[0]
		}
	}
	strays := func(s selector) (n int) {
		for _, r := range resources {
			if s.picks(r) && !slices.ContainsFunc(f.Sites, func(at findings.Site) bool { return at.Version == r.Version && at.Template == r.Template }) {
				n++
			}
		}
		return n
	}
	return slices.MinFunc([]selector{{}, {name: name}, {scope: scope}, {name, scope}}, func(a, b selector) int { return strays(a) - strays(b) })
}
