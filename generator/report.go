package generator

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/render/patch"
	"github.com/azmend/azmend/generator/internal/render/report"
)

// A Report holds the annotations that the selected resources lack, and those that look wrong.
type Report struct {
	// Repository and Commit say where the specs were fetched from, for links to their lines.
	// Without a commit, links lead to that of the checkout, or else to the one that the catalog is checked against.
	Repository, Commit string
	// Home lists files of the user's repository. SARIF needs a file there for every finding,
	// and places those that come from no overrides file of the user's in the first that exists.
	Home []string

	report *report.Report
}

// Report runs every rule on the selected resources. The project must stay open while the report is used.
// With Config.Recordings it has the findings of Replay too, and may come with an error as that does.
func (p *Project) Report() (*Report, error) {
	entries, err := p.pick(p.selection)
	if err != nil {
		return nil, err
	}
	recorded, err := p.replay(p.config.Recordings)
	if err != nil {
		return nil, err
	}
	type part struct {
		findings []findings.Finding
		coverage report.Coverage
		drafts   report.Drafts
	}
	parts, err := run(p, p.reporter(), entries, func(ns *pipeline.Namespace) (part, error) {
		ns.Findings = slices.DeleteFunc(ns.Findings, recorded.Settles)
		return part{ns.Findings, report.Cover(ns.Name, ns.Resources, ns.Findings), report.Draft(ns.Resources, ns.Findings, p.index)}, nil
	})
	if err != nil {
		return nil, err
	}
	found := slices.Clone(recorded.Findings)
	coverage, drafts := make([]report.Coverage, len(parts)), report.Draft(recorded.Resources, recorded.Findings, p.index)
	for i, part := range parts {
		found, coverage[i] = append(found, part.findings...), part.coverage
		maps.Copy(drafts, part.drafts)
	}
	r := p.newReport(len(entries), found)
	r.Coverage, r.Drafts, r.Replayed = coverage, drafts, recorded.Notes
	return &Report{report: r}, unread(recorded)
}

func (p *Project) newReport(resources int, found []findings.Finding) *report.Report {
	findings.Sort(found)
	own := slices.DeleteFunc(slices.Clone(p.user), func(e *override.Entry) bool {
		t := p.index.Type(e.Resource)
		return t != nil && !slices.ContainsFunc(t.Versions(), func(v string) bool { return p.selection.Admits(t.Name, v) })
	})
	return &report.Report{
		Findings: found, Resources: resources, LeftOut: p.leftOut(), Overrides: own,
		Tree: p.tree, Patch: p.patch, Warn: p.config.Warn,
	}
}

// patch checks some findings' fixes against all of the specs, also where the project lists only a folder of them.
func (p *Project) patch(found []findings.Finding) (_ *patch.Patch, err error) {
	d := p.driver()
	d.Tree, d.Progress = p.tree.Whole(), nil
	if d.Tree != p.tree {
		if d.Index, err = d.Tree.IndexContext(p.ctx, p.cache(), func(int, int) {}); err != nil {
			return nil, err
		}
	}
	// Upstream reads the patch by rule and type. What a reviewer finds urgent means nothing there.
	found = slices.SortedStableFunc(slices.Values(found), func(a, b findings.Finding) int {
		return cmp.Or(slices.Index(findings.Rules, a.Rule)-slices.Index(findings.Rules, b.Rule), cmp.Compare(a.Type, b.Type), cmp.Compare(a.Path, b.Path))
	})
	return patch.Make(p.ctx, found, d)
}

// A Finding is one cause, in all the selected versions of a type that share it.
type Finding struct {
	Rule        string   `json:"rule"`
	Type        string   `json:"type"`
	APIVersions []string `json:"apiVersions"`
	// Path is empty when the finding is about the whole resource.
	Path string `json:"path"`
	// Confidence is "confirmed", "recorded", "high", "medium" or "low".
	Confidence string `json:"confidence"`
	// Origin is where the finding came from: "spec", "override", "inference" or "recording".
	Origin   string   `json:"origin"`
	Summary  string   `json:"summary"`
	Evidence []string `json:"evidence"`
	// Spec is the place in the newest version. It is zero when the specs lack what the finding is about.
	Spec SpecPos `json:"spec"`
	// Fingerprint depends on the rule, the type and the path alone. Several findings can share one.
	Fingerprint string `json:"fingerprint"`
	// ID is the finding's alone within a report. It outlives new versions and moved lines, but not a new summary or confidence.
	ID string `json:"id"`
	// Status is "contradicted" by recorded traffic, "undecided", "accepted" in review, or "mended" by an override.
	Status string `json:"status"`
	// Cause is the same for the findings of a report that share a cause.
	Cause string `json:"cause"`
}

// A SpecPos is a line of a spec file, whose name leads from the checkout's root.
type SpecPos struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Findings returns the contradictions, then the undecided findings, the most urgent first, and then the mended ones.
func (r *Report) Findings() []Finding { return exportedAll(r.report.Findings) }

func exportedAll(found []findings.Finding) []Finding {
	all := make([]Finding, len(found))
	for i, f := range found {
		all[i] = exported(f)
	}
	return all
}

func exported(f findings.Finding) Finding {
	return Finding{
		Rule: f.Rule.Name, Type: f.Type, APIVersions: f.Versions(), Path: f.Path, Confidence: string(f.Confidence),
		Origin: string(f.Origin), Summary: f.Summary, Evidence: append([]string{}, f.Evidence...), Spec: SpecPos{f.Pos().File, f.Pos().Line},
		Fingerprint: f.Fingerprint(), ID: f.ID, Status: f.Status().String(), Cause: f.Cause,
	}
}

// Omit removes the findings for which omit returns true. The written report says how many they are
// and why, in a phrase such as "in the baseline".
func (r *Report) Omit(why string, omit func(Finding) bool) {
	before := len(r.report.Findings)
	r.report.Findings = slices.DeleteFunc(r.report.Findings, func(f findings.Finding) bool { return omit(exported(f)) })
	if n := before - len(r.report.Findings); n > 0 {
		r.report.Omitted = append(r.report.Omitted, fmt.Sprintf("Not shown: %d %s.", n, why))
	}
}

// ReportFormats returns the formats that Report.Write takes, the usual one first.
func ReportFormats() []string { return report.Formats() }

// Write writes the report in one of ReportFormats. What the format cannot show is told to Config.Warn.
func (r *Report) Write(w io.Writer, format string) error {
	r.report.Pinned, r.report.Home = report.Upstream{Repository: r.Repository, Commit: r.Commit}, r.Home
	return r.report.Write(w, format)
}
