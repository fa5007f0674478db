package pipeline

import (
	"maps"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// history returns all resources of the loaded types, by type and oldest first.
// Those that cannot be read are left out, since they lie outside the selection.
// Since, unless it is nil, says how far before the oldest loaded version to start.
func (d Driver) history(
	loaded []*specs.Resource, since func(versions []string, oldest string) string,
) map[string][]*specs.Resource {
	have := map[specs.Entry]*specs.Resource{}
	types := map[string]*specs.Type{}
	oldest := map[string]string{}
	for _, r := range slices.Backward(loaded) {
		have[r.Entry], types[r.Type], oldest[r.Type] = r, d.Index.Type(r.Type), r.Version
	}
	var missing []specs.Entry
	for _, name := range slices.Sorted(maps.Keys(types)) {
		entries := types[name].Entries
		if since != nil {
			first := since(types[name].Versions(), oldest[name])
			entries = entries[slices.IndexFunc(entries, func(e specs.Entry) bool { return e.Version == first }):]
		}
		for _, e := range entries {
			if have[e] == nil {
				missing = append(missing, e)
			}
		}
	}
	more, _ := d.Tree.Load(missing)
	for i, r := range more {
		have[missing[i]] = r
	}
	history := map[string][]*specs.Resource{}
	for name, t := range types {
		for _, e := range t.Entries {
			if have[e] != nil {
				history[name] = append(history[name], have[e])
			}
		}
	}
	return history
}
