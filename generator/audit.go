package generator

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/analyze/pulumi"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/report"
)

// An audit is what the schema of another provider adds to a report.
type audit struct {
	findings  []findings.Finding
	drafts    report.Drafts
	unmatched []pulumi.Unmatched
	notes     []string
}

// audit judges each selected type of Config.PulumiSchema at the API version that the provider uses.
func (p *Project) audit(ctx context.Context) (a audit, err error) {
	if p.config.PulumiSchema == "" {
		return a, nil
	}
	schema, err := pulumi.Read(p.config.PulumiSchema)
	if err != nil {
		return a, err
	}
	tokens, unmatched := schema.Match(p.index)
	a.unmatched = slices.DeleteFunc(unmatched, func(u pulumi.Unmatched) bool { return !p.selection.Covers(u.Type) })
	var entries []specs.Entry
	matched := 0
	for _, t := range p.index.Types {
		for _, e := range t.Entries {
			if tokens[e] != nil && p.selection.Admits(e.Type, e.Version) {
				entries, matched = append(entries, e), matched+len(tokens[e])
			}
		}
	}
	parts, err := run(ctx, p, p.driver(), entries, func(ns *pipeline.Namespace) (part audit, _ error) {
		for _, r := range ns.Resources {
			for _, token := range tokens[r.Entry] {
				found, unmatched := schema.Audit(token, r)
				if part.findings = append(part.findings, found...); unmatched != nil {
					part.unmatched = append(part.unmatched, *unmatched)
				}
			}
		}
		part.findings = findings.Dismiss(part.findings, ns.Resources, nil)
		part.drafts = report.Draft(ns.Resources, part.findings, p.index)
		return part, nil
	})
	a.drafts = report.Drafts{}
	for _, part := range parts {
		a.findings, a.unmatched = append(a.findings, part.findings...), append(a.unmatched, part.unmatched...)
		matched -= len(part.unmatched)
		maps.Copy(a.drafts, part.drafts)
	}
	a.notes = []string{fmt.Sprintf("Matched %d of %s of %s.", matched,
		prose.Count(matched+len(a.unmatched), "resource"), schema.Name)}
	if len(a.unmatched) > 0 {
		a.notes[0] += " The report in Markdown or JSON lists the others."
	}
	return a, err
}
