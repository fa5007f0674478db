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

// An Entry is the draft of one finding, with the selectors that aim it.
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
	a := aim{templates: byVersion(resources), wanted: map[want]bool{}}
	all = slices.DeleteFunc(slices.Clone(all), func(f findings.Finding) bool { return f.Draft == nil })
	findings.Sort(all)
	for _, f := range all {
		for _, site := range f.Sites {
			a.wanted[want{version{f.Type, site.Version}, site.Template, *f.Draft}] = true
		}
	}
	var entries []Entry
	for i := range all {
		if f := &all[i]; f.Confidence.Rank() <= least.Rank() {
			entries = append(entries, a.entries(f, index.Type(f.Type).Versions())...)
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
	named := s.name == "" || r.Names == nil || slices.ContainsFunc(r.Names, func(name string) bool { return strings.EqualFold(name, s.name) })
	return named && (s.scope == "" || scopeOf(r.Template) == "" || scopeOf(r.Template) == s.scope)
}

// A want says that a resource calls for a draft.
type want struct {
	version
	template string
	draft    findings.Draft
}

// An aim knows the resources of each version, and what each calls for.
type aim struct {
	templates map[version][]*resolve.Resource
	wanted    map[want]bool
}

// entries returns one entry, or one for each scope where a version's templates do not all call for the draft.
func (a aim) entries(f *findings.Finding, known []string) []Entry {
	var scopes []string
	versions := map[string][]string{}
	for _, site := range f.Sites {
		for _, scope := range []string{"", scopeOf(site.Template)} {
			if !a.exact(version{f.Type, site.Version}, scope, *f.Draft) {
				continue
			}
			if versions[scope] == nil {
				scopes = append(scopes, scope)
			}
			versions[scope] = append(versions[scope], site.Version)
			break
		}
	}
	if scopes == nil {
		return []Entry{{Finding: f}}
	}
	entries := make([]Entry, len(scopes))
	for i, scope := range scopes {
		entries[i] = Entry{Finding: f, Ranges: Ranges(versions[scope], known), Scope: scope}
	}
	return entries
}

// exact reports whether every resource that an entry would select calls for its draft.
func (a aim) exact(v version, scope string, draft findings.Draft) bool {
	return !slices.ContainsFunc(a.templates[v], func(r *resolve.Resource) bool {
		return selector{draft.Name, scope}.picks(r) && !a.wanted[want{v, r.Template, draft}]
	})
}

func scopeOf(template string) string {
	id, _ := armid.Parse(template)
	return id.ScopeKind()
}
