package report

import (
	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

// Coverage counts the create-only properties of a namespace by who says that they are. A path of a type
// counts once, whatever the number of versions, and as missing if any selected version lacks the annotation.
type Coverage struct {
	Namespace string `json:"namespace"`
	// Marked counts the annotations that the rules trust. A location needs none and is not counted.
	Marked    int `json:"marked"`
	Confirmed int `json:"confirmed"`
	// Inferred counts the guesses of high and medium confidence.
	Inferred int `json:"inferred"`
}

// Cover measures a namespace, given its resources and their findings.
func Cover(namespace string, resources []*resolve.Resource, found []findings.Finding) Coverage {
	c := Coverage{Namespace: namespace}
	type property struct{ typ, path string }
	seen := map[property]bool{}
	add := func(p property, to *int) {
		if !seen[p] {
			seen[p] = true
			*to++
		}
	}
	missing := func(confidence findings.Confidence, to *int) {
		for _, f := range found {
			if f.Rule.Name == "missing-create-only" && f.Confidence == confidence {
				add(property{f.Type, f.Path}, to)
			}
		}
	}
	missing(findings.Confirmed, &c.Confirmed)
	missing(findings.High, &c.Inferred)
	missing(findings.Medium, &c.Inferred)
	for _, r := range resources {
		for _, f := range r.Baseline.Facts {
			createOnly := f.Kind == metadata.FactForceNew || f.Kind == metadata.FactInstruction
			if f.Source == metadata.SourceSpec && createOnly {
				add(property{r.Type, f.Path}, &c.Marked)
			}
		}
	}
	return c
}
