// Package resolve decides how each resource behaves. It starts from the spec's annotations,
// corrects them by the rules, and lays the catalog and then the user's overrides over the result.
package resolve

import (
	"errors"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A Resource is a resource of the specs with its behavior.
type Resource struct {
	*specs.Resource
	// Name is the one that a typed provider gives the resource.
	Name string
	// Baseline is what the spec and the rules give, with no override.
	Baseline Behavior
	// Behavior holds for every id that no case matches.
	Behavior Behavior
	Cases    []Case

	// Suspects are the create-only annotations that the rules ignore.
	Suspects []Suspect
	// Children are the arrays whose items are the body of a child type.
	Children []Children
	// ChildTypes names the types directly below the resource's, by their last segment.
	ChildTypes []string
	// Uses holds what came of each claim that is meant for this resource.
	Uses []Use
}

// A Case is the behavior for the ids with one scope, one name, or both.
type Case struct {
	Scope    metadata.Scope
	Name     string
	Behavior Behavior
}

// Behavior is that of package metadata, with the origin of each part.
type Behavior struct {
	Update     metadata.Updating
	Delete     metadata.Deleting
	LockParent bool
	// Settings holds the claim that decided each of the keys update, unpatchable, delete and lock.
	Settings map[string]*override.Claim
	// Facts are sorted by path.
	Facts []Fact
}

// A Fact is that of package metadata, with its origin.
type Fact struct {
	metadata.Fact
	// Place is the property that the fact is about.
	Place *specs.Place
	// Claim is nil unless an override gives the fact.
	Claim *override.Claim
}

// HoldsAt reports whether a place at or inside the fact's path has the variants that the fact needs.
func (f Fact) HoldsAt(at *specs.Place) bool {
	return len(f.Variants) <= len(at.Variants) && slices.Equal(f.Variants, at.Variants[:len(f.Variants)])
}

// Origin returns the file and line that the fact comes from.
func (f Fact) Origin() (file string, line int) {
	if f.Claim != nil {
		return f.Claim.Pos.File, f.Claim.Pos.Line
	}
	return f.Place.Pos.File, f.Place.Pos.Line
}

// Metadata returns the behavior as generated code holds it.
func (b *Behavior) Metadata() metadata.Behavior {
	result := metadata.Behavior{Update: b.Update, Delete: b.Delete, LockParent: b.LockParent}
	result.Facts = slices.Grow(result.Facts, len(b.Facts))
	for _, f := range b.Facts {
		result.Facts = append(result.Facts, f.Fact)
	}
	return result
}

// Deciding returns the facts that decide the effect of a change at a path, as lifecycle picks them.
func (b *Behavior) Deciding(path string) []Fact {
	return metadata.Deciding(b.Facts, path)
}

// Writable reports whether a request can set a place, after the corrections to the schema.
func (b *Behavior) Writable(at *specs.Place) bool {
	if at.Parent == nil {
		return true
	}
	readOnly := at.ReadOnly
	for _, f := range b.Facts {
		if f.Kind != metadata.FactSchema || f.Path != at.Path {
			continue
		}
		if corrected, ok := jsonvalue.Get(jsonvalue.Decode(f.Value), "readOnly").(bool); ok {
			readOnly = corrected
		}
	}
	return !readOnly && b.Writable(at.Parent)
}

// A Resolver resolves the resources of one tree. It is not safe for concurrent use.
type Resolver struct {
	// Entries holds the entries of the namespace by their type in lower case, the catalog's first.
	// They say which child types hold data.
	Entries map[string][]*override.Entry
	// GuardUnjudged treats a type as one that holds data until an entry says whether it does.
	GuardUnjudged bool

	tree  *specs.Tree
	index *specs.Index
	// marked remembers whether an annotation can be reached from an object.
	marked map[*specs.Object]bool
	// children remembers childTypes.
	children map[string][]string
}

// New returns a resolver for a tree and its index.
func New(tree *specs.Tree, index *specs.Index) *Resolver {
	return &Resolver{tree: tree, index: index, marked: map[*specs.Object]bool{}, children: map[string][]string{}}
}

// Resolve applies the rules, and those of a type's entries that are meant for the resource.
// A claim that does not fit is not applied and shows in Uses. Claims that disagree are an error.
func (rs *Resolver) Resolve(spec *specs.Resource, entries []*override.Entry) (*Resource, error) {
	r := &Resource{Resource: spec, Name: Name(rs.index, spec.Entry, entries), ChildTypes: rs.childTypes(spec.Type)}
	if err := rs.baseline(r); err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(e *override.Entry) bool { return !meantFor(e, spec) })
	withCorrections, claims := corrected(spec, entries), 0
	for _, e := range entries {
		claims += len(e.Claims)
	}
	r.Uses = slices.Grow(r.Uses, claims)
	for _, e := range entries {
		for _, c := range e.Claims {
			use := fit(c, spec, withCorrections)
			for i, f := range use.Facts {
				use.Facts[i].KeptIfDropped = r.repeatsAnnotation(f)
			}
			r.Uses = append(r.Uses, use)
		}
	}

	var errs []error
	named := r.usesByName()
	for _, c := range cases(entries, spec) {
		var err error
		uses := r.usesIn(c, named)
		guard := rs.dataGuard(r, uses)
		c.Behavior, err = r.layered(uses)
		c.Behavior.guard(guard)
		sortFacts(c.Behavior.Facts)
		errs = append(errs, err)
		if c.Scope == "" && c.Name == "" {
			r.Behavior = c.Behavior
		} else {
			r.Cases = append(r.Cases, c)
		}
	}
	return r, errors.Join(errs...)
}
