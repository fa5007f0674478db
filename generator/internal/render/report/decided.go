package report

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/generator/internal/render/suggest"
)

// A row of the page is a finding, or an earlier decision of the user's in the form of its finding.
type row struct {
	*findings.Finding
	choices
	// earlier is nil for a finding that the user's files do not decide.
	earlier *override.Review
}

// rows returns the findings in their order. Before the mended ones stand the user's decisions, the latest first.
func (r *Report) rows() []row {
	var rows, decided []row
	accepted := map[yamlfile.Pos]*findings.Finding{}
	for i := range r.Findings {
		if f := &r.Findings[i]; f.AcceptedBy.Line > 0 {
			accepted[f.AcceptedBy] = f
		} else {
			rows = append(rows, row{Finding: f, choices: r.Drafts.of(f)})
		}
	}
	seen := map[string]bool{} // Two downloads of one review have the same entries.
	for _, e := range r.Overrides {
		for _, c := range e.Claims {
			if !c.AboutReport() {
				continue
			}
			if next := decidedRow(c, accepted[e.Pos]); !seen[next.ID] {
				seen[next.ID], decided = true, append(decided, next)
			}
		}
	}
	slices.SortStableFunc(decided, func(a, b row) int { return b.earlier.At.Compare(a.earlier.At) })
	mended := slices.IndexFunc(rows, func(r row) bool { return r.Status() == findings.Mended })
	if mended < 0 {
		mended = len(rows)
	}
	return slices.Insert(rows, mended, decided...)
}

// decidedRow makes the row of a review or a dismissal. Shown is the finding that it accepts, if the report has it.
func decidedRow(c *override.Claim, shown *findings.Finding) row {
	e, f := c.Entry, &findings.Finding{}
	if shown != nil {
		*f = *shown
	}
	made := row{Finding: f, earlier: &override.Review{Decision: override.Rejected, Summary: e.Reason}}
	if c.Key == override.KeyReview { // A dismissal has no time, so no later decision can replace it.
		made.earlier = e.Review
		made.blank = []suggest.Entry{suggest.Blank(e.Resource, e.Name, string(e.Scope), e.Versions.Alternatives())}
	}
	f.Rule, f.Type, f.Path = &findings.Rule{Name: strings.ToLower(c.Setting)}, e.Resource, c.Path
	f.Summary, f.Confidence, f.Cancel = made.earlier.Summary, findings.Confidence(made.earlier.Confidence), nil
	if f.Override = (findings.OverridePos{File: e.Pos.File, Line: e.Pos.Line}); f.Evidence == nil {
		f.Evidence = []string{e.Reason}
	}
	if f.Sites == nil {
		f.Sites = []findings.Site{{Version: cmp.Or(e.Versions.String(), "all")}}
	}
	sum := sha256.Sum256(fmt.Append(nil, *made.earlier, e.Versions, e.Name, e.Scope))
	f.ID = fmt.Sprintf("%s-%x", f.Fingerprint(), sum[:4])
	f.Cause = f.ID
	return made
}

// takenBack returns, by fingerprint and summary, when a decision on a finding was last undone.
func (r *Report) takenBack() map[[2]string]int64 {
	times := map[[2]string]int64{}
	for _, e := range r.Overrides {
		if review := e.Review; review != nil && review.Decision == override.Undone {
			f := findings.Finding{Rule: &findings.Rule{Name: review.Rule}, Type: e.Resource, Path: review.Path}
			key := [2]string{f.Fingerprint(), review.Summary}
			times[key] = max(times[key], review.At.UnixMilli())
		}
	}
	return times
}
