// Package pipeline is the one driver of the stages: it reads spec files, resolves resources, judges overrides and
// runs the report's rules. Every command, and the patch, gets its resources from here.
//
// The driver decides nothing about what went wrong. A Namespace carries its misses and faults as values, and the
// caller says what they mean: generate fails on a miss, diff only if both sides have it, and the patch skips a schema.
package pipeline

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/analyze/infer"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/selection"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// A Driver runs the stages on one spec tree. It is safe for concurrent use.
type Driver struct {
	Tree  *specs.Tree
	Index *specs.Index
	// User holds the entries of the user's overrides files.
	User      []*override.Entry
	NoCatalog bool

	// Actions also reads the actions of each resource.
	Actions bool
	// Findings turns the report's rules on.
	Findings bool
	// JudgeCatalog matches the types for which a miss of the catalog is a finding. The type need not exist.
	JudgeCatalog []selection.Selector
	// Keep, if set, picks among the resources that were read those that go on to be resolved.
	Keep func(*specs.Resource) bool
	// Progress, if set, is told how many entries Run has done, from several goroutines at once.
	Progress func(done, total int)
}

// A Namespace is the unit of work: it is read, resolved, handed on and then let go, which bounds memory.
type Namespace struct {
	Name string
	// Resources are in the index's order.
	Resources []*resolve.Resource
	Findings  []findings.Finding

	// Misses are the user's overrides that do not fit these specs.
	Misses []resolve.Miss
	// Unread holds the entries whose spec is faulty, and Unresolved the resources whose overrides are.
	// Neither is in Resources. Err joins the reasons, and is nil if all is sound.
	Unread     []specs.Entry
	Unresolved []*specs.Resource
	Err        error

	tree *specs.Tree
}

// narrow hides all that is not of one namespace, so that no result can depend on more than its Key covers.
func (d Driver) narrow(namespace string) Driver {
	d.Index = d.Index.Namespace(namespace)
	d.User = slices.DeleteFunc(slices.Clone(d.User), func(e *override.Entry) bool {
		own, _, _ := strings.Cut(e.Resource, "/")
		return !strings.EqualFold(own, namespace)
	})
	return d
}

// Namespace runs the stages on some entries of one namespace, given in the index's order.
// Once ctx is done, it stops early with ctx's error in Err.
func (d Driver) Namespace(ctx context.Context, entries []specs.Entry) *Namespace {
	ns := &Namespace{Name: entries[0].Namespace()}
	if ns.Err = ctx.Err(); ns.Err != nil {
		return ns
	}
	d = d.narrow(ns.Name)
	d.Tree = d.Tree.Fork() // What it reads is let go with the namespace.
	ns.tree = d.Tree
	loaded := d.read(ns, entries)
	builtIn := d.catalog(ns)
	catalog, ofUser := ByType(builtIn), ByType(d.User)
	resolver := resolve.New(d.Tree, d.Index)
	resolver.Entries, resolver.GuardUnjudged = ByType(slices.Concat(builtIn, d.User)), !d.NoCatalog
	history := sync.OnceValue(func() map[string][]*specs.Resource { return d.history(loaded, nil) })
	recent := sync.OnceValue(func() map[string][]*specs.Resource { return d.history(loaded, infer.Since) })

	for _, ofType := range runs(loaded, func(r *specs.Resource) string { return r.Type }) {
		if ctx.Err() != nil {
			break
		}
		t := d.Index.Type(ofType[0].Type)
		builtIn, user := catalog[strings.ToLower(t.Name)], ofUser[strings.ToLower(t.Name)]
		selected := ns.resolve(resolver, ofType, slices.Concat(builtIn, user))
		if ns.Unread != nil {
			continue // An override may be meant for what could not be read.
		}
		others := func() []*specs.Resource { return history()[t.Name] }
		ns.Misses = append(ns.Misses,
			resolve.Judge(t, slices.DeleteFunc(slices.Clone(user), findings.DismissesStale), selected, others)...)
		if !d.Findings {
			continue
		}
		var found []findings.Finding
		if d.judges(t.Name) {
			for _, miss := range resolve.Judge(t, builtIn, selected, others) {
				found = append(found, findings.Stale(miss, t))
			}
		}
		found = append(found, findings.Of(selected, resolver.History(recent()[t.Name], selected), d.Index)...)
		ns.Findings = append(ns.Findings, findings.Merge(findings.Dismiss(found, selected, user))...)
	}
	ns.Err = errors.Join(ns.Err, ctx.Err())
	return ns
}

// UnknownNames returns the misses of the user's entries that name a type or a rule which does not exist. They belong to
// no Namespace.
func (d Driver) UnknownNames() []resolve.Miss {
	misses := findings.UnknownRules(d.User)
	for _, e := range d.User {
		if d.Index.Type(e.Resource) == nil && !findings.DismissesStale(e) {
			misses = append(misses, resolve.UnknownType(e, d.Index))
		}
	}
	return misses
}

func (d Driver) read(ns *Namespace, entries []specs.Entry) (kept []*specs.Resource) {
	loaded, err := d.Tree.Load(entries)
	ns.Err = errors.Join(ns.Err, err)
	for i, r := range loaded {
		if r == nil {
			ns.Unread = append(ns.Unread, entries[i])
		} else if d.Keep == nil || d.Keep(r) {
			if kept = append(kept, r); d.Actions {
				r.LoadActions()
			}
		}
	}
	return kept
}

// catalog returns the built-in entries of a namespace, and reports those whose type is missing.
func (d Driver) catalog(ns *Namespace) []*override.Entry {
	if d.NoCatalog {
		return nil
	}
	entries, err := override.LoadCatalog(ns.Name)
	ns.Err = errors.Join(ns.Err, err)
	for _, e := range entries {
		if d.Index.Type(e.Resource) == nil && d.judges(e.Resource) && !findings.OnlyJudges(e) {
			ns.Findings = append(ns.Findings, findings.Stale(resolve.UnknownType(e, d.Index), nil))
		}
	}
	ns.Findings = findings.Merge(findings.Dismiss(ns.Findings, nil, d.User))
	return entries
}

func (d Driver) judges(typeName string) bool {
	return d.Findings && slices.ContainsFunc(d.JudgeCatalog, func(s selection.Selector) bool {
		return s.Matches(typeName)
	})
}

// ByType groups entries by their type in lower case.
func ByType(all []*override.Entry) map[string][]*override.Entry {
	groups := map[string][]*override.Entry{}
	for _, e := range all {
		key := strings.ToLower(e.Resource)
		groups[key] = append(groups[key], e)
	}
	return groups
}

// resolve adds the resources of one type. It returns them with those whose overrides disagree,
// since these still show what each claim fits.
func (ns *Namespace) resolve(
	resolver *resolve.Resolver, loaded []*specs.Resource, entries []*override.Entry,
) (tried []*resolve.Resource) {
	for _, spec := range loaded {
		r, err := resolver.Resolve(spec, entries)
		if r != nil {
			tried = append(tried, r)
		}
		if err != nil {
			ns.Unresolved, ns.Err = append(ns.Unresolved, spec), errors.Join(ns.Err, err)
		} else {
			ns.Resources = append(ns.Resources, r)
		}
	}
	return tried
}
