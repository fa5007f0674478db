package patch

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

func createOnly(fix findings.Fix) bool { return !fix.Corrects() && mutability(fix).CreateOnly() }

// correct adds the change that makes a correction at a place, if the spec needs one.
func (pr *proposal) correct(at *specs.Place, fix findings.Fix) {
	switch {
	case fix.HoldsFor(at.Property):
	case at.Parent == nil || !at.Parent.Writable():
		pr.obstacle = "it lies inside a read-only value, and who else has its schema there is not known"
	case fix.Key == findings.KeyReadOnly && at.Mutability != 0:
		pr.obstacle = "its x-ms-mutability says whether it is read-only"
	default:
		pr.changes = append(pr.changes, change{at.Pos, fix})
	}
}

// objectionToCorrection is objectionAt for a correction. The place is in the body that creates the resource, or else in the PATCH body.
func objectionToCorrection(r *resolve.Resource, at *specs.Place, fix findings.Fix, inPatch bool) string {
	if fix.HoldsFor(at.Property) {
		return ""
	}
	if inPatch && fix == (findings.Fix{Key: findings.KeyRequired, Value: "true"}) &&
		slices.ContainsFunc(specs.Root(r.Body()).Find(at.Path), func(put *specs.Place) bool { return put.Pos == at.Pos }) {
		return "would be required in every PATCH too, which has the same schema"
	}
	if fix.Key == findings.KeySecret && slices.ContainsFunc(r.Children, func(c resolve.Children) bool { return c.Secret == nil && wirepath.Covers(c.Place.Path, at.Path) }) {
		return "lies in inline children, which an update would no longer preserve once a GET may omit a part of them"
	}
	for _, c := range append([]resolve.Case{{Behavior: r.Behavior}}, r.Cases...) {
		if !slices.ContainsFunc(c.Behavior.Facts, func(f resolve.Fact) bool { return f.Path == at.Path && slices.Contains(findings.Corrections(f), fix) }) {
			return unknown
		}
		replaces := func(f resolve.Fact) bool { return f.Kind == metadata.FactForceNew }
		if fix.Key == findings.KeySecret && slices.ContainsFunc(c.Behavior.Deciding(at.Path), replaces) {
			return "replaces the resource, but a change of a create-only secret is refused"
		}
	}
	return ""
}
