package infer

import (
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// IsMirror reports whether a body holds another system's whole resource: that one's own properties and tags, under one
// prefix. The values come from that system, and nobody sets them.
func IsMirror(r *specs.Resource) bool {
	if r.Body() == nil {
		return false
	}
	properties := r.Body().Object.Property("properties")
	return properties != nil && properties.Object != nil &&
		slices.ContainsFunc(properties.Object.Properties, func(member *specs.Property) bool {
			system, ok := strings.CutSuffix(member.Name, "Tags")
			return ok && system != "" && properties.Object.Property(system+"Properties") != nil
		})
}

var (
	// acts happen once. A resource that is named for one of tasks may instead define what is run again and again.
	acts  = prose.Phrases("request, run, execution")
	tasks = prose.Phrases("job, operation, transfer, migration, rollout")
)

// IsRequest reports whether a PUT starts something that happens once: the type is named for that,
// has no PATCH and was never seen to change.
func IsRequest(r *specs.Resource) bool {
	name := prose.NameWords(path.Base(r.Type))
	return r.Patch == nil && (acts.Ends(name) || r.Delete == nil && tasks.Ends(name)) && len(observed.Of(r.Type)) == 0
}
