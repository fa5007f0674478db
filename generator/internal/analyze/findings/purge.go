package findings

import (
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/metadata"
)

var missingPurge = &Rule{
	Name: "missing-purge",
	Doc:  "A deleted resource keeps its name until it is purged, and no override has the step that purges it.",
	Run: func(p *Pass) {
		purge := p.Purge()
		if purge == nil || slices.ContainsFunc(p.Uses, followsDelete) {
			return
		}
		f := Finding{Confidence: High, Summary: "It looks as if a delete is soft.",
			Evidence: []string{"The spec has " + purge.Method + " " + purge.Template + "."}}
		if url, ok := inTermsOf(p.Template, purge.Template); ok {
			f.Draft = p.draft("steps",
				[]map[string]string{{"after": "delete", "request": purge.Method + " " + url, "optIn": "purge"}})
		}
		p.Report(purge.Pos, f)
	},
}

func followsDelete(use resolve.Use) bool {
	return use.Claim.Kind == metadata.FactStep && slices.ContainsFunc(use.Facts, func(f resolve.Fact) bool {
		return slices.Contains(metadata.Payload[metadata.Call](f.Value).After, "delete")
	})
}

// inTermsOf names the parameters of a purge as a step of the resource must.
// It fails on one that the resource cannot fill.
func inTermsOf(resource, purge string) (url string, ok bool) {
	known, segments := armid.Parameters(resource, resource), armid.Segments(purge)
	for i, segment := range segments {
		switch name := strings.ToLower(strings.Trim(segment, "{}")); {
		case !armid.IsParameter(segment) || known[name] != "":
		case i > 0 && strings.EqualFold(segments[i-1], "locations"):
			segments[i] = "{location}"
		case i > 0 && strings.HasPrefix(strings.ToLower(segments[i-1]), "deleted"):
			segments[i] = path.Base(resource)
		default:
			return "", false
		}
	}
	return "/" + strings.Join(segments, "/"), true
}
