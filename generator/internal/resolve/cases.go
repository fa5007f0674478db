package resolve

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/metadata"
)

// scopeOf returns the scope that a template fixes, or "" when the id decides.
func scopeOf(r *specs.Resource) metadata.Scope {
	id, _ := armid.Parse(r.Template)
	return metadata.Scope(id.ScopeKind())
}

// meantFor reports whether an entry holds for some id of a resource.
func meantFor(e *override.Entry, r *specs.Resource) bool {
	named := func(name string) bool { return strings.EqualFold(name, e.Name) }
	return e.Versions.Contains(r.Version) &&
		(e.Scope == "" || scopeOf(r) == "" || scopeOf(r) == e.Scope) &&
		(e.Name == "" || r.Names == nil || slices.ContainsFunc(r.Names, named))
}

// selectorsOfID returns the scope and the name of an entry, where the resource's template leaves them to the id.
func selectorsOfID(e *override.Entry, r *specs.Resource) (scope metadata.Scope, name string) {
	if e.Scope != "" && scopeOf(r) == "" {
		scope = e.Scope
	}
	if len(r.Names) != 1 {
		name = e.Name
	}
	return scope, name
}

// usesByName groups the indexes of the uses by their entry's name in lower case, since a case needs only its own.
func (r *Resource) usesByName() map[string][]int {
	named := map[string][]int{}
	for i := range r.Uses {
		_, name := selectorsOfID(r.Uses[i].Claim.Entry, r.Resource)
		name = strings.ToLower(name)
		named[name] = append(named[name], i)
	}
	return named
}

// usesIn returns the uses that hold in a case, in their order.
func (r *Resource) usesIn(c Case, named map[string][]int) (uses []*Use) {
	indexes := slices.Concat(named[""], named[c.Name])
	slices.Sort(indexes)
	for _, i := range slices.Compact(indexes) {
		if scope, _ := selectorsOfID(r.Uses[i].Claim.Entry, r.Resource); scope == "" || scope == c.Scope {
			uses = append(uses, &r.Uses[i])
		}
	}
	return uses
}

// cases lists each combination of the scopes and names that entries have, most specific first. The last has none.
func cases(entries []*override.Entry, r *specs.Resource) []Case {
	scopes, names := []metadata.Scope{""}, []string{""}
	for _, e := range entries {
		scope, name := selectorsOfID(e, r)
		scopes, names = append(scopes, scope), append(names, strings.ToLower(name))
	}
	slices.Sort(scopes)
	slices.Sort(names)
	scopes, names = slices.Compact(scopes), slices.Compact(names)
	var all []Case
	for _, scope := range slices.Backward(scopes) {
		for _, name := range slices.Backward(names) {
			all = append(all, Case{Scope: scope, Name: name})
		}
	}
	return all
}
