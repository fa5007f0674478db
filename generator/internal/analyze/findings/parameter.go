package findings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

var missingParameter = &Rule{
	Name: "missing-parameter",
	Doc: "An operation requires a query parameter or a header, " +
		"and neither the spec nor an override has a value for it, so its plan is an error. Give one under parameters.",
	Run: func(p *Pass) {
		for i, op := range []*specs.Operation{p.Put, p.Patch, p.Get, p.Delete} {
			if op == nil {
				continue
			}
			method := []string{"PUT", "PATCH", "GET", "DELETE"}[i]
			for _, needed := range op.Parameters {
				if !needed.Needed || slices.ContainsFunc(p.Behavior.Facts,
					func(f resolve.Fact) bool { return gives(f, method, needed) }) {
					continue
				}
				evidence := "The spec requires it, and has no default for it."
				if needed.Enum != nil {
					evidence += " It takes " + strings.Join(needed.Enum, " or ") + "."
				}
				what := map[string]string{"query": "query parameter", "header": "header"}[needed.In]
				summary := fmt.Sprintf("The %s needs the %s %s.", method, what, needed.Name)
				p.Report(op.Pos, Finding{Confidence: Confirmed, Summary: summary, Evidence: []string{evidence}})
			}
		}
	},
}

// gives reports whether a fact has a value for a parameter of a method, with no need to opt in.
func gives(f resolve.Fact, method string, needed specs.Parameter) bool {
	if f.Kind != metadata.FactParameter {
		return false
	}
	given := metadata.Payload[metadata.Parameters](f.Value)
	values := map[string]map[string]string{"query": given.Query, "header": given.Headers}[needed.In]
	names := slices.Collect(maps.Keys(values))
	return given.OptIn == "" && slices.Contains(given.Methods, method) &&
		slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, needed.Name) })
}
