// Package suggest turns inferred and recorded findings into entries of an overrides file.
//
// An entry selects exactly the resources in which its finding shows. Since no guess is made about
// what an override already speaks of, the entries load beside the catalog and the user's own.
package suggest

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/armid"
)

// An Entry is the draft of one finding, with the selectors that pick its resources.
type Entry struct {
	*findings.Finding
	// Ranges are alternatives. There is none when no selector can tell the finding's resources from others.
	Ranges []string
	// Scope is "" for every scope.
	Scope string
	// Reviews, unless it is nil, is the finding that the entry decides.
	Reviews *findings.Finding
}

// Of returns the entries for the findings that have a draft and at least some confidence, in the order of a report.
// Resources holds all that the findings were made from.
func Of(all []findings.Finding, least findings.Confidence, resources []*resolve.Resource, index *specs.Index) []Entry {
	type want struct {
		version
		template string
		draft    findings.Draft
	}
	templates, wanted := byVersion(resources), map[want]bool{}
	all = slices.DeleteFunc(slices.Clone(all), func(f findings.Finding) bool { return f.Draft == nil })
	findings.Sort(all)
	for _, f := range all {
		for _, site := range f.Sites {
			wanted[want{version{f.Type, site.Version}, site.Template, *f.Draft}] = true
		}
	}
	var entries []Entry
	for _, f := range all {
		if f.Confidence.Rank() > least.Rank() {
			continue
		}
		// An entry may select only resources that call for its draft.
		exact := func(site findings.Site) (selector, bool) {
			v := version{f.Type, site.Version}
			for _, s := range []selector{{f.Draft.Name, ""}, {f.Draft.Name, scopeOf(site.Template)}} {
				stray := func(r *resolve.Resource) bool { return s.picks(r) && !wanted[want{v, r.Template, *f.Draft}] }
				if !slices.ContainsFunc(templates[v], stray) {
					return s, true
				}
			}
			return selector{}, false
		}
		found := selecting(&f, index, exact)
		if found == nil {
			found = []Entry{{}}
		}
		for _, e := range found {
			e.Finding = &f
			entries = append(entries, e)
		}
	}
	return entries
}

type version struct{ typ, name string }

func byVersion(resources []*resolve.Resource) map[version][]*resolve.Resource {
	templates := map[version][]*resolve.Resource{}
	for _, r := range resources {
		key := version{r.Type, r.Version}
		templates[key] = append(templates[key], r)
	}
	return templates
}

// A selector picks among the resources of one version. An empty part picks all.
type selector struct{ name, scope string }

func (s selector) picks(r *resolve.Resource) bool {
	named := s.name == "" || r.Names == nil ||
		slices.ContainsFunc(r.Names, func(name string) bool { return strings.EqualFold(name, s.name) })
	return named && (s.scope == "" || scopeOf(r.Template) == "" || scopeOf(r.Template) == s.scope)
}

func scopeOf(template string) string {
	id, _ := armid.Parse(template)
	return id.ScopeKind()
}
