package patch

import (
	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// A proposal is what would settle a finding in one resource. Its changes are made together or not at all.
type proposal struct {
	finding *findings.Finding
	site    findings.Site
	changes []change
	// property is the one at the site.
	property *specs.Property
	// objection is a clause that says why the changes would not settle the finding, or "".
	objection string
}

// fromSpec reports whether the schema itself shows the finding, which then holds for all who share it.
func (pr *proposal) fromSpec() bool { return pr.finding.Origin == findings.FromSpec }

func proposalsFor(found []findings.Finding, d pipeline.Driver) (proposals []proposal, _ error) {
	var entries []specs.Entry
	for i, f := range found {
		if f.Confidence != findings.Confirmed || f.Fix == nil {
			continue
		}
		for _, site := range f.Sites {
			for _, e := range d.Index.Type(f.Type).Entries {
				if e.Version == site.Version && e.Template == site.Template {
					proposals, entries = append(proposals, proposal{finding: &found[i], site: site}), append(entries, e)
				}
			}
		}
	}
	resources, err := d.Tree.Load(entries)
	if err != nil {
		return nil, err
	}
	for i, r := range resources {
		proposals[i].locate(r)
	}
	return proposals, nil
}

// locate finds the schemas to change: the path's in every variant, and those that would contradict them.
func (pr *proposal) locate(r *specs.Resource) {
	fix := *pr.finding.Fix
	for _, at := range specs.Root(r.Body()).Find(pr.finding.Path) {
		atSite := at.Pos == pr.site.Pos
		if atSite {
			pr.property = at.Property
		}
		switch corrects := fix.Corrects(); {
		case corrects && fix.HoldsFor(at.Property):
		case corrects && (at.Parent == nil || !at.Parent.Writable()):
			pr.objection = "it lies inside a read-only value, and who else has its schema there is not known"
		case fix.Key == findings.KeyReadOnly && at.Mutability != 0:
			pr.objection = "its x-ms-mutability says whether it is read-only"
		case !corrects && !at.Writable() && atSite:
			pr.objection = "the spec calls it read-only, which has to be corrected first"
		case !corrects && (!at.Writable() || pr.fromSpec() && !atSite || alreadySays(at, fix)):
		case fix == findings.Fix{Key: findings.KeyDefault} && at.HidesDefault:
			pr.objection = "the definition that it refers to has a default too"
		default:
			pr.changes = append(pr.changes, change{at.Pos, fix})
		}
	}
	pr.changes = append(pr.changes, inPatchBody(r, pr.finding.Path, fix)...)
	if pr.property == nil {
		pr.objection, pr.changes = "it is declared twice, and the whole checkout gives the other declaration", nil
	}
}

// alreadySays reports whether a place has the default or the mutability of a fix.
func alreadySays(at *specs.Place, fix findings.Fix) bool {
	if fix.Key == findings.KeyDefault {
		return at.Default == fix.Value
	}
	return at.Mutability == mutability(fix) || at.Mutability.CreateOnly() && mutability(fix).CreateOnly()
}

// inPatchBody returns the changes without which the rules would distrust a new create-only annotation.
func inPatchBody(r *specs.Resource, path string, fix findings.Fix) (changes []change) {
	if r.Put == nil || !mutability(fix).CreateOnly() {
		return nil
	}
	for _, at := range specs.Root(r.PatchBody()).Find(path) {
		if at.Writable() && !at.Mutability.CreateOnly() {
			changes = append(changes, change{at.Pos, fix})
		}
	}
	return changes
}
