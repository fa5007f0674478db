package generator

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/render/patch"
	"github.com/azmend/azmend/generator/internal/render/report"
)

// A Report holds the annotations that the selected resources lack, and those that look wrong.
type Report = report.Report

// Report runs every rule on the selected resources. The project must stay open while the report is used.
// With Config.Recordings it has the findings of Replay too, and may come with an error as that does.
func (p *Project) Report(ctx context.Context) (*Report, error) {
	entries, err := p.pick(p.selection)
	if err != nil {
		return nil, err
	}
	provider, err := p.audit(ctx)
	if err != nil {
		return nil, err
	}
	recorded, err := p.replay(ctx, p.config.Recordings)
	if err != nil {
		return nil, err
	}
	type part struct {
		findings []findings.Finding
		coverage report.Coverage
		drafts   report.Drafts
	}
	parts, err := run(ctx, p, p.reporter(), entries, func(ns *pipeline.Namespace) (part, error) {
		ns.Findings = slices.DeleteFunc(ns.Findings, recorded.Settles)
		return part{
			ns.Findings, report.Cover(ns.Name, ns.Resources, ns.Findings),
			report.Draft(ns.Resources, ns.Findings, p.index),
		}, nil
	})
	if err != nil {
		return nil, err
	}
	found := slices.Concat(provider.findings, recorded.Findings)
	coverage := make([]report.Coverage, len(parts))
	drafts := report.Draft(recorded.Resources, recorded.Findings, p.index)
	maps.Copy(drafts, provider.drafts)
	for i, part := range parts {
		found, coverage[i] = append(found, part.findings...), part.coverage
		maps.Copy(drafts, part.drafts)
	}
	r := p.newReport(ctx, len(entries), found)
	r.Coverage, r.Drafts, r.Replayed = coverage, drafts, recorded.Notes
	r.Omitted, r.Unmatched = provider.notes, provider.unmatched
	return r, unread(recorded)
}

func (p *Project) newReport(ctx context.Context, resources int, found []findings.Finding) *report.Report {
	findings.Sort(found)
	own := slices.DeleteFunc(slices.Clone(p.user), func(e *override.Entry) bool {
		t := p.index.Type(e.Resource)
		return t != nil && !slices.ContainsFunc(t.Versions(), func(v string) bool {
			return p.selection.Admits(t.Name, v)
		})
	})
	return &report.Report{
		Findings: found, Resources: resources, LeftOut: p.leftOut(), Overrides: own,
		Tree: p.tree, Warn: p.config.Warn,
		Patch: func(found []findings.Finding) (*patch.Patch, error) { return p.patch(ctx, found) },
	}
}

// patch checks some findings' fixes against all of the specs, also where the project lists only a folder of them.
func (p *Project) patch(ctx context.Context, found []findings.Finding) (_ *patch.Patch, err error) {
	d := p.driver()
	d.Tree, d.Progress = p.tree.Whole(), nil
	if d.Tree != p.tree {
		if d.Index, err = d.Tree.Index(ctx, p.cache(), func(int, int) {}); err != nil {
			return nil, err
		}
	}
	// Upstream reads the patch by rule and type. What a reviewer finds urgent means nothing there.
	found = slices.SortedStableFunc(slices.Values(found), func(a, b findings.Finding) int {
		return cmp.Or(slices.Index(findings.Rules, a.Rule)-slices.Index(findings.Rules, b.Rule),
			cmp.Compare(a.Type, b.Type), cmp.Compare(a.Path, b.Path))
	})
	return patch.Make(ctx, found, d)
}
