package resolve

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// History returns a resource for each spec: the one in resolved, or else one with no overrides.
// Those that cannot be resolved are left out, since they lie outside the selection.
func (rs *Resolver) History(all []*specs.Resource, resolved []*Resource) []*Resource {
	var history []*Resource
	for _, spec := range all {
		if at := slices.IndexFunc(resolved, func(r *Resource) bool { return r.Resource == spec }); at >= 0 {
			history = append(history, resolved[at])
		} else if r, err := rs.Resolve(spec, nil); err == nil {
			history = append(history, r)
		}
	}
	return history
}
