// Package patch makes the change to a checkout of the specs that states the confirmed findings.
//
// A finding belongs to one path of one resource, and an annotation to a schema that many may share.
// So a schema is changed only if the change is true for every path of every resource that reaches it.
// A property in TypeSpec is changed only if that holds for every schema that is compiled from it.
package patch

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/typespec"
)

// A Patch is a unified diff, and what came of each finding that has a fix.
type Patch struct {
	// Diff applies at the checkout's root. It is empty when nothing is Applied.
	Diff string
	// Files counts the files that Diff changes.
	Files int
	// Outcomes are in the order of the findings.
	Outcomes []Outcome
	// Projects are the TypeSpec folders to compile once Diff is applied.
	Projects []string
}

// A Status says whether a patch settles a finding.
type Status int

// The statuses. An Advised finding is to be mended in a TypeSpec source that the patch does not change.
const (
	Applied Status = iota
	Advised
	Skipped
)

// An Outcome is what came of a finding in some of its versions.
type Outcome struct {
	Finding  *findings.Finding
	Versions []string
	// Pos is the finding's place in the newest of them.
	Pos    specs.Pos
	Status Status
	// Why is a clause: the advice, the reason for skipping, or what else a change of a TypeSpec source does.
	Why string
	// Flagged names the rules of upstream's breaking-change check that an applied change meets, or is "".
	Flagged string
}

// A change is one fix to one schema.
type change struct {
	at  specs.Pos
	fix findings.Fix
}

// Make returns the patch for those of the findings that are confirmed and have a fix.
// The driver's tree must list all of the checkout.
func Make(ctx context.Context, found []findings.Finding, d pipeline.Driver) (*Patch, error) {
	proposals, err := proposalsFor(found, d)
	if err != nil {
		return nil, err
	}
	files := &files{tree: d.Tree, read: map[string]*file{}}
	src := trace(proposals, files)
	shared, err := takeSurvey(ctx, proposals, src, d)
	if err != nil {
		return nil, err
	}
	p := settle(proposals, shared, src, files)
	for !files.load() { // Such a file is left as it is, which may undo findings that span other files too.
		for _, f := range files.read {
			f.keep(0)
		}
		p = settle(proposals, shared, src, files)
	}
	p.Diff, p.Files, err = files.diff()
	return p, err
}

// settle makes in the files the proposals to which there is no objection.
func settle(proposals []proposal, shared *survey, src *sources, files *files) *Patch {
	p := &Patch{}
	for _, pr := range proposals {
		changes := shared.withNeeds(pr.changes)
		o := Outcome{Finding: pr.finding, Versions: []string{pr.site.Version}, Pos: pr.site.Pos, Status: Skipped}
		advised := slices.IndexFunc(changes, func(ch change) bool { return src.untraced[ch] != nil })
		if why := cmp.Or(pr.objection, shared.objection(changes)); why != "" {
			o.Why = why
		} else if advised >= 0 {
			o.Status, o.Why = Advised, fmt.Sprintf("in its source, %s; the patch does not, because %v",
				typespec.Advice(*pr.finding.Fix), src.untraced[changes[advised]])
		} else if err := files.try(changes, src); err != nil {
			o.Why = err.Error()
		} else {
			traced := src.of(changes)
			o.Status, o.Why, o.Flagged = Applied, consequences(traced), flagged(pr, traced)
			for _, t := range traced {
				p.Projects = append(p.Projects, t.Project)
			}
		}
		p.record(o)
	}
	p.Projects = slices.Compact(slices.Sorted(slices.Values(p.Projects)))
	return p
}

// record joins the versions of a finding that fare alike.
func (p *Patch) record(next Outcome) {
	for i := len(p.Outcomes) - 1; i >= 0 && p.Outcomes[i].Finding == next.Finding; i-- {
		if o := &p.Outcomes[i]; o.Status == next.Status && o.Why == next.Why && o.Flagged == next.Flagged {
			o.Versions, o.Pos = slices.Compact(append(o.Versions, next.Versions...)), next.Pos
			return
		}
	}
	p.Outcomes = append(p.Outcomes, next)
}
