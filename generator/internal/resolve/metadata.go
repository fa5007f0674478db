package resolve

import (
	"strings"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// Metadata returns the resources of one namespace as generated code holds them, in the same order.
func Metadata(name string, resources []*Resource) *lifecycle.Namespace {
	plain := make([]*specs.Resource, len(resources))
	for i, r := range resources {
		plain[i] = r.Resource
	}
	table := shapes.Of(plain)
	operation := func(op *specs.Operation) *metadata.Operation {
		if op == nil {
			return nil
		}
		return &metadata.Operation{
			Body: table.Body(op.Body), Query: op.Query, Headers: op.Headers,
			NeedsQuery: strings.Join(op.Needs("query"), ","), NeedsHeaders: strings.Join(op.Needs("header"), ","),
			IfMatch: op.IfMatch, IfNoneMatch: op.IfNoneMatch, LongRunning: op.LongRunning,
			FinalStateVia: op.FinalStateVia,
		}
	}
	namespace := &lifecycle.Namespace{Name: name, Resources: make([]lifecycle.Resource, len(resources))}
	for i, r := range resources {
		namespace.Resources[i] = lifecycle.Resource{
			Type: r.Type, APIVersion: r.Version, Name: r.Name, Template: r.Template, Parameters: r.Parameters,
			Put: operation(r.Put), Patch: operation(r.Patch), Get: operation(r.Get), Delete: operation(r.Delete),
			Behavior: r.Behavior.Metadata(),
			Observed: r.seenInPlace(),
			Children: r.ChildTypes,
			Shapes:   table.Shapes,
		}
		for _, a := range r.Actions {
			action := metadata.Action{Name: a.Name, Body: table.Body(a.Body), Answer: table.Body(a.Answer)}
			namespace.Resources[i].Actions = append(namespace.Resources[i].Actions, action)
		}
		for _, c := range r.Cases {
			namespace.Resources[i].Cases = append(namespace.Resources[i].Cases, metadata.Case{
				Scope: c.Scope, Name: c.Name, Behavior: c.Behavior.Metadata(),
			})
		}
	}
	return namespace
}

// seenInPlace returns the paths that recorded traffic shows going from one value to another, at this version or before.
func (r *Resource) seenInPlace() (paths []string) {
	for _, c := range observed.Altered(r.Type, r.Version) {
		if specs.Root(r.Body()).Find(c.Path) != nil {
			paths = append(paths, c.Path)
		}
	}
	return paths
}
