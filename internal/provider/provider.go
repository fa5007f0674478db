// Package provider is all of a provider that does not depend on its engine. The modules in providers/ only translate
// between an engine's protocol and this package.
//
// A [Provider] has a [Type] for each resource, and one more that takes any resource as an untyped body. A type plans,
// applies, refreshes and imports a [Record], which is what an engine stores. A [Function] reads. All values are
// those of package typed.
package provider

import (
	"maps"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/azmend/azmend/internal/apiversion"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
)

type object = jsonvalue.Object

// A Provider serves one run of an engine. It is safe for concurrent use once it is configured.
type Provider struct {
	// Types and Functions are sorted by name.
	Types     []*Type
	Functions []*Function

	namespaces []*lifecycle.Namespace
	style      typed.Style
	settings

	// replaced holds the states of the resources that a create may take the place of, by [Call.Key] or by id.
	// Created holds the ids that this run has created, and turns a mutex for each id. Ids are in lower case.
	replaced, created, turns sync.Map
}

// A Type is one kind of resource.
type Type struct {
	// Name is in snake case, without the provider's.
	Name string
	// Resource is nil for the untyped resource.
	Resource *lifecycle.Resource

	p *Provider
	// form is made when it is first needed, since a run uses few of the types.
	form func() form
}

// untypedName is the name of the type that takes any resource.
const untypedName = "resource"

// New returns the provider of some namespaces. Where they have several API versions of a resource,
// its type has the newest stable one, or else the newest preview.
func New(namespaces []*lifecycle.Namespace, style typed.Style) *Provider {
	p := &Provider{namespaces: namespaces, style: style}
	p.send = unconfigured
	types := map[string]*Type{}
	for _, ns := range namespaces {
		for i := range ns.Resources {
			r := &ns.Resources[i]
			if t := types[r.Name]; t == nil || apiversion.Prefer(r.APIVersion, t.Resource.APIVersion) > 0 {
				types[r.Name] = &Type{r.Name, r, p, sync.OnceValue(func() form { return newTypedForm(p, r) })}
			}
		}
	}
	types[untypedName] = &Type{untypedName, nil, p, sync.OnceValue(func() form { return newUntypedForm(p) })}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		p.Types = append(p.Types, types[name])
		p.Functions = append(p.Functions, types[name].functions(types)...)
	}
	slices.SortFunc(p.Functions, func(a, b *Function) int { return strings.Compare(a.Name, b.Name) })
	return p
}

// Type returns the type with a name, or nil.
func (p *Provider) Type(name string) *Type {
	if i, ok := sort.Find(len(p.Types), func(i int) int { return strings.Compare(name, p.Types[i].Name) }); ok {
		return p.Types[i]
	}
	return nil
}

// Schema returns the type's attributes.
func (t *Type) Schema() *typed.Attribute { return t.form().attributes() }

// A form is a way to declare a resource: by typed attributes, or by an untyped body.
type form interface {
	attributes() *typed.Attribute
	// declared returns what the inputs among some values say, given the stored values and state, if there are any.
	declared(values, prior object, state *lifecycle.State) (declaration, error)
	// planned returns the values that will follow a plan, which is nil for a create.
	planned(config, prior object, state *lifecycle.State, plan *lifecycle.Plan) object
	// view returns the values that a state has. Body and live are its own, or their redacted copies.
	view(r *lifecycle.Resource, state *lifecycle.State, body, live object) object
	// values returns the inputs that stand for a body.
	values(body object) object
	// locate returns the attribute that holds a value of the body, and how to name that value to a user.
	locate(at lifecycle.Location, where string, values object) (typed.Path, string)
	// reword names the values of the body that a message speaks of as a user knows them.
	reword(message string, values object) string
	// find returns the metadata for an id, which is to be imported or is stored with a version.
	find(id, version string) (*lifecycle.Resource, error)
}

// A declaration is one resource as its inputs have it. The resource, the id and the body are zero while unknown.
type declaration struct {
	resource *lifecycle.Resource
	id       string
	body     object
}

// apart returns an attribute that is not in the body. Its name is given in snake case.
func (p *Provider) apart(name string, kind typed.Kind, description string) *typed.Attribute {
	a := &typed.Attribute{Name: p.style.Spell(name), Kind: kind, Apart: true, Description: description}
	if kind == typed.List {
		a.Elem = &typed.Attribute{Kind: typed.String}
	}
	return a
}

// output returns an attribute that is not in the body, and that the provider sets.
func (p *Provider) output(name string, kind typed.Kind, description string) *typed.Attribute {
	a := p.apart(name, kind, description)
	a.Output, a.Stable = true, true
	return a
}

// The attributes that only the Terraform style has. Pulumi has timeouts of its own, and never drops a resource's state.
const (
	Timeouts     = "timeouts"
	originalName = "original"
)

// addCommon adds the attributes that every resource has. Restores says whether a delete may need the original state.
func (p *Provider) addCommon(o *typed.Attribute, restores bool) {
	o.Add(p.apart("opt_in", typed.List, "What you consent to for this resource: replace, update, reset or purge."))
	if p.style != typed.Terraform {
		return
	}
	timeouts := p.apart(Timeouts, typed.Object, "The longest that each operation may take, as in 90m or 2h.")
	for _, operation := range []string{"create", "read", "update", "delete"} {
		timeouts.Add(p.apart(operation, typed.String, ""))
	}
	if o.Add(timeouts); restores {
		original := p.output(originalName, typed.String, "What a delete restores. It is for the provider's own use.")
		original.Sensitive = true
		o.Add(original)
	}
}
