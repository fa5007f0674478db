package findings

import (
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

var staleOverride = &Rule{
	Name: "stale-override",
	Doc: "An entry of the built-in catalog does not fit these specs, " +
		"which may be older or newer than the catalog. It has no effect there.",
	AboutOverride: true,
}

// Stale returns the finding for a miss of the catalog. The type is nil when the specs lack it.
func Stale(m resolve.Miss, t *specs.Type) Finding {
	f := Finding{
		Rule: staleOverride, Type: m.Entry.Resource, Path: m.Path, Confidence: Confirmed, Origin: FromOverride,
		Summary: "The entry does not fit the specs.", Evidence: []string{m.Message}, Links: m.Entry.Links,
		Override: OverridePos{File: m.Pos.File, Line: m.Pos.Line, InCatalog: true},
	}
	if t == nil {
		return f
	}
	f.Type = t.Name
	for _, version := range m.Versions {
		for _, e := range t.Entries {
			if e.Version == version {
				f.Sites = append(f.Sites, Site{Version: version, Template: e.Template, Pos: e.Pos})
			}
		}
	}
	return f
}
