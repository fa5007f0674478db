package generator

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/armid"
)

// A Listing holds the selected resources.
type Listing struct {
	// Resources are sorted by type without regard to case, then by version and template.
	Resources []Listed `json:"resources"`
	// LeftOut holds the PUTs of the selected namespaces that are no resource, each with its Reason.
	LeftOut []Listed `json:"leftOut,omitempty"`
}

// A Listed is one URL template at one API version.
type Listed struct {
	Type       string `json:"type,omitempty"`
	APIVersion string `json:"apiVersion"`
	Template   string `json:"template"`
	// Name is in snake case. A Terraform provider's type is the provider's name, an underscore and this.
	Name string `json:"name,omitempty"`
	// File is relative to the root of the checkout.
	File   string `json:"file"`
	Line   int    `json:"line"`
	Reason string `json:"reason,omitempty"`
}

// List returns the selected resources without reading their bodies.
func (p *Project) List() (*Listing, error) {
	entries, err := p.pick(p.selection)
	if err != nil {
		return nil, err
	}
	ofType := pipeline.ByType(p.user)
	listing := &Listing{Resources: make([]Listed, len(entries))}
	for i, e := range entries {
		listing.Resources[i] = Listed{
			Type: e.Type, APIVersion: e.Version, Template: e.Template, File: e.Pos.File, Line: e.Pos.Line,
		}
		listing.Resources[i].Name = resolve.Name(p.index, e, ofType[strings.ToLower(e.Type)])
	}
	for _, l := range p.leftOut() {
		listing.LeftOut = append(listing.LeftOut, Listed{
			APIVersion: l.Version, Template: l.Template, File: l.Pos.File, Line: l.Pos.Line, Reason: l.Reason,
		})
	}
	return listing, nil
}

// Versions returns the selected API versions of each type, oldest first, as Config.Pins takes them.
// A selector or a pin that matches nothing is passed over.
func (p *Project) Versions() map[string][]string {
	all := map[string][]string{}
	for _, t := range p.index.Types {
		if picked := p.selection.Among(t.Name, t.Versions()); len(picked) > 0 {
			all[t.Name] = picked
		}
	}
	return all
}

func (p *Project) leftOut() []specs.LeftOut {
	return slices.DeleteFunc(slices.Clone(p.index.LeftOut), func(l specs.LeftOut) bool {
		name := l.Namespace + "/" // A PUT that names no type belongs to a selection of its whole namespace.
		if id, ok := armid.Parse(l.Template); ok {
			name = id.Type()
		}
		return !p.selection.Spans(l.Namespace, l.Version) || !p.selection.Covers(name)
	})
}

// checkNames fails if a typed provider would have one name for two resources, as a rename can bring about.
func (p *Project) checkNames(entries []specs.Entry) error {
	ofType := pipeline.ByType(p.user)
	owners := map[string]specs.Entry{"resource": {Type: "the untyped resource"}}
	for _, e := range entries {
		name := resolve.Name(p.index, e, ofType[strings.ToLower(e.Type)])
		if other, taken := owners[name]; taken && (other.Type != e.Type || other.Version == e.Version) {
			return fmt.Errorf("%s has the name %s, and so has %s; give one another with the override rename",
				e.Template, name, other.Type)
		}
		owners[name] = e
	}
	return nil
}
