package patch

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// A proposal is what would settle a finding in one resource. Its changes are made together or not at all.
type proposal struct {
	finding *findings.Finding
	site    findings.Site
	changes []change
	// fromSpec is set when the schema itself shows the finding, which then holds for all who share it.
	fromSpec bool
	// property is the one at the site, and schema names it as its definition has it.
	property *specs.Property
	schema   string
	// obstacle is a clause that says why the changes would not settle the finding, or "".
	obstacle string
}

func proposalsFor(found []findings.Finding, tree *specs.Tree, index *specs.Index) ([]proposal, error) {
	var proposals []proposal
	var entries []specs.Entry
	for i := range found {
		f := &found[i]
		if f.Confidence != findings.Confirmed || f.Fix == nil {
			continue
		}
		for _, site := range f.Sites {
			pr := proposal{finding: f, site: site, fromSpec: f.Origin == findings.FromSpec}
			all := index.Type(f.Type).Entries
			if at := slices.IndexFunc(all, func(e specs.Entry) bool { return e.Version == site.Version && e.Template == site.Template }); at >= 0 {
				proposals, entries = append(proposals, pr), append(entries, all[at])
			}
		}
	}
	resources, err := tree.Load(entries)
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
	places := specs.Root(r.Body()).Find(pr.finding.Path)
	if !slices.ContainsFunc(places, func(at *specs.Place) bool { return at.Pos == pr.site.Pos }) {
		pr.obstacle = "it is declared twice, and the whole checkout gives the other declaration"
		return
	}
	for _, at := range places {
		if at.Pos == pr.site.Pos {
			pr.property, pr.schema = at.Property, schemaName(at)
		}
		switch {
		case fix.Corrects():
			pr.correct(at, fix)
		case !at.Writable() && at.Pos == pr.site.Pos:
			pr.obstacle = "the spec calls it read-only, which has to be corrected first"
		case !at.Writable() || pr.fromSpec && at.Pos != pr.site.Pos || alreadySays(at, fix):
		case fix.Key == defaultKey && fix.Value == "" && at.HidesDefault:
			pr.obstacle = "the definition that it refers to has a default too"
		default:
			pr.changes = append(pr.changes, change{at.Pos, fix})
		}
	}
	pr.changes = append(pr.changes, inPatchBody(r, pr.finding.Path, fix)...)
}

// inPatchBody returns the changes without which the rules would distrust a new create-only annotation.
func inPatchBody(r *specs.Resource, path string, fix findings.Fix) (changes []change) {
	if r.Put == nil || !createOnly(fix) {
		return nil
	}
	for _, at := range specs.Root(r.PatchBody()).Find(path) {
		if at.Writable() && !at.Mutability.CreateOnly() {
			changes = append(changes, change{at.Pos, fix})
		}
	}
	return changes
}

func schemaName(at *specs.Place) string {
	switch {
	case at.Parent == nil:
		return "the body"
	case at.Name == "" || at.Parent.Object == nil:
		return schemaName(at.Parent)
	}
	owner := at.Parent.Object
	for _, v := range owner.Variants {
		if owner.Property(at.Name) != at.Property && v.Object.Property(at.Name) == at.Property {
			return v.Object.Name + "." + at.Name
		}
	}
	return owner.Name + "." + at.Name
}
