package generator

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/generator/internal/analyze/diff"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/readback"
	"github.com/azmend/azmend/generator/internal/read/selection"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
)

// A side is one side of a diff. The zero side is empty.
//
// The selectors, the pins and the user's overrides may have been written for the other side,
// so what they miss here is no error.
type side struct {
	// types is keyed by name in lower case.
	types map[string]sideType
	// load returns the wanted resources of some types of one namespace, and maybe more.
	load func(types []string, wanted func(typeName, version string) bool) ([]lifecycle.Resource, []resolve.Miss, error)
	// key is equal on two sides if a namespace's resources are. It is nil for a side that is no spec tree.
	key func(namespace string) string
	// unknown holds the misses of the user's overrides whose type the side lacks.
	unknown []resolve.Miss
	// style is that of the project's provider.
	style typed.Style
}

type sideType struct {
	name string
	diff.Versions
	// checkedAt is a version that is read even if it has not changed, to show whether the user's overrides fit.
	checkedAt string
}

// side returns the project as a side. Shipped says that a provider has had what it selects.
func (p *Project) side(ctx context.Context, shipped bool) (side, error) {
	if err := p.selection.Readable(p.index); err != nil {
		return side{}, errors.Join(p.userErr, p.locate(err))
	} else if p.userErr != nil {
		return side{}, p.userErr
	}
	d := p.driver()
	s := side{types: map[string]sideType{}, key: d.Key, unknown: d.UnknownNames()}
	overridden := map[*specs.Type]bool{}
	for _, e := range p.user {
		overridden[p.index.Type(e.Resource)] = true
	}
	for _, t := range p.index.Types {
		have := t.Versions()
		versions := diff.Versions{Have: have, Picked: p.selection.Among(t.Name, have), Shipped: shipped}
		one := sideType{name: t.Name, Versions: versions}
		// Generating what is shipped has checked its overrides.
		if overridden[t] && !shipped && len(versions.Picked) > 0 {
			one.checkedAt = versions.Picked[len(versions.Picked)-1]
		}
		s.types[strings.ToLower(t.Name)] = one
	}
	if p.config.Provider == "pulumi" {
		s.style = typed.Pulumi
	}
	s.load = func(types []string, wanted func(string, string) bool) ([]lifecycle.Resource, []resolve.Miss, error) {
		entries := p.entries(types, wanted)
		if len(entries) == 0 {
			return nil, nil, nil
		}
		ns := d.Namespace(ctx, entries)
		if ns.Err != nil {
			return nil, ns.Misses, p.locate(ns.Err)
		}
		return resolve.Metadata(ns.Name, ns.Resources).Resources, ns.Misses, nil
	}
	return s, nil
}

// entries returns the wanted entries of some types, which must exist and be in the index's order.
func (p *Project) entries(types []string, wanted func(typeName, version string) bool) (entries []specs.Entry) {
	for _, name := range types {
		for _, e := range p.index.Type(name).Entries {
			if wanted(e.Type, e.Version) {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

// locate says which tree an error is about, since the names of spec files lead from a tree's root.
func (p *Project) locate(err error) error {
	return fmt.Errorf("in %s:\n%w", p.config.Specs, textfile.Join(err))
}

// outputSide returns the side that generated code or an export holds.
func outputSide(namespaces []*lifecycle.Namespace, picker *selection.Selection) side {
	s, home := side{types: map[string]sideType{}}, map[string]*lifecycle.Namespace{}
	for _, ns := range namespaces {
		for _, r := range ns.Resources {
			key := strings.ToLower(r.Type)
			have := slices.Compact(append(s.types[key].Have, r.APIVersion))
			versions := diff.Versions{Have: have, Picked: picker.Among(r.Type, have), Shipped: true}
			s.types[key], home[key] = sideType{name: r.Type, Versions: versions}, ns
		}
	}
	s.load = func(types []string, _ func(string, string) bool) ([]lifecycle.Resource, []resolve.Miss, error) {
		return home[strings.ToLower(types[0])].Resources, nil, nil
	}
	return s
}

// readOutput returns the metadata of generated code or, failing that, of an export.
func readOutput(ctx context.Context, dir string) ([]*lifecycle.Namespace, error) {
	if !readback.IsCode(dir) {
		namespaces, err := export.Load(os.DirFS(dir))
		if err != nil {
			return nil, fmt.Errorf("in %s:\n%w", dir, err)
		}
		return namespaces, nil
	}
	folders, err := readback.Packages(dir)
	if err != nil {
		return nil, err
	}
	return readPackages(ctx, folders)
}

func readPackages(ctx context.Context, folders []string) ([]*lifecycle.Namespace, error) {
	batches := slices.Collect(slices.Chunk(folders, 1))
	return pipeline.Parallel(ctx, batches, nil, func(one []string) (*lifecycle.Namespace, error) {
		return readback.Namespace(one[0])
	})
}
