package generator

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/explain"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/lifecycle"
)

// A Resource is one resource of a project, as a command line names it.
type Resource struct {
	// Metadata is what generated code holds for the resource.
	Metadata *lifecycle.Resource
	// ID is the resource id that named it, or "" when its type did.
	ID string

	resolved *resolve.Resource
}

// An id may hold an @ of its own, as an e-mail address does.
var versionSuffix = regexp.MustCompile(`^(/.*)@(\d{4}-\d\d-\d\d[\w.-]*|[\d.]+)$|^([^/][^@]*)@(.*)$`)

// Resource reads the resource that TYPE[@VERSION] or RESOURCE_ID[@VERSION] names, selected or not.
// With no version it takes the one that the project selects, or else the newest.
// Of a type's several templates, paths pick the first that has them all; with none, an id is needed.
func (p *Project) Resource(ctx context.Context, name string, paths ...string) (*Resource, error) {
	name, version := strings.TrimSpace(name), ""
	if strings.HasPrefix(strings.ToLower(name), "subscriptions/") {
		name = "/" + name
	}
	if m := versionSuffix.FindStringSubmatch(name); m != nil {
		name, version = m[1]+m[3], m[2]+m[4]
	}
	r, typeName := &Resource{}, name
	if strings.HasPrefix(name, "/") {
		id, ok := armid.Parse(name)
		if !ok {
			return nil, fmt.Errorf("%q names no resource type; "+
				"an id has the form /subscriptions/ID/.../providers/NAMESPACE/TYPE/NAME", name)
		}
		r.ID, typeName = name, id.Type()
	}
	s, err := p.selection.Only(typeName, version, p.index)
	if err != nil {
		return nil, err
	}
	entries, err := p.pick(s)
	if err != nil {
		return nil, err
	}
	_, err = run(ctx, p, p.driver(), entries, func(ns *pipeline.Namespace) (_ *Resource, err error) {
		if r.ID == "" && len(paths) > 0 && len(ns.Resources) > 1 {
			at := max(0, slices.IndexFunc(ns.Resources, func(one *resolve.Resource) bool {
				return !slices.ContainsFunc(paths, func(path string) bool {
					return specs.Root(one.Body()).Find(path) == nil
				})
			}))
			p.config.Warn(fmt.Sprintf("the type has %d templates, and this is about %s; a resource id picks another",
				len(ns.Resources), ns.Resources[at].Template))
			ns.Resources = ns.Resources[at : at+1]
		}
		meta := resolve.Metadata(ns.Name, ns.Resources)
		if r.Metadata, err = lifecycle.Lookup([]*lifecycle.Namespace{meta}, name, version); err != nil {
			return nil, err
		}
		r.resolved = ns.Resources[slices.IndexFunc(ns.Resources, func(one *resolve.Resource) bool {
			return one.Template == r.Metadata.Template && one.Version == r.Metadata.APIVersion
		})]
		return r, nil
	})
	if err != nil {
		return nil, err
	}
	return r, nil
}

// Paths returns the writable paths of the resource's body, sorted.
func (r *Resource) Paths() []string {
	return explain.Paths(r.resolved)
}

// Explain writes what a change at each path does, and why, as "text" or "json".
// With no paths it takes each one that carries a fact.
func (r *Resource) Explain(w io.Writer, format string, paths []string) error {
	behavior, chosen := &r.resolved.Behavior, r.Metadata.BehaviorAt(r.ID)
	for i := range r.Metadata.Cases {
		if chosen == &r.Metadata.Cases[i].Behavior {
			behavior = &r.resolved.Cases[i].Behavior
		}
	}
	e, err := explain.Of(r.resolved, behavior, paths)
	switch {
	case err != nil:
		return err
	case format == "text":
		return e.WriteText(w)
	case format == "json":
		enc := json.NewEncoder(w)
		enc.SetIndent("", "  ")
		return enc.Encode(e)
	}
	return fmt.Errorf("an explanation has no format %q", format)
}
