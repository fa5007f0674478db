package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/render/patch"
)

// writePatch puts an account of the patch before the diff, where git and patch pass over it.
func writePatch(w io.Writer, r *Report) error {
	p, err := r.Patch(r.Findings)
	if err != nil {
		return err
	}
	var out strings.Builder
	// Every line starts with #, so no text from a spec can pass for a line of the diff.
	say := func(format string, args ...any) {
		out.WriteString(prose.Line("# "+fmt.Sprintf(format, args...)) + "\n")
	}
	say("Annotations that azmend has confirmed, for %s. Run git apply at the root of the specs.",
		prose.Count(p.Files, "file"))
	if p.Files > 0 {
		say("Upstream takes no change to a published API version, a preview included. To aim at a version in review,")
		say("check out its branch and pass --select 'TYPE@VERSION'.")
	}
	for _, project := range p.Projects {
		say("Run tsp compile in %s, which brings the JSON files of all its versions up to date.", project)
	}
	for _, sentence := range r.Omitted {
		say("%s", sentence)
	}
	guesses, unstated := 0, 0
	for _, f := range r.Findings {
		if f.Confidence != findings.Confirmed {
			guesses++
		} else if f.Fix == nil {
			unstated++
		}
	}
	if guesses+unstated > 0 {
		say("Not considered: %s, and %d that no annotation would settle.",
			prose.Count(guesses, "unconfirmed finding"), unstated)
	}
	titles := []string{"Applied", "To mend in TypeSpec, from which the file is compiled", "Skipped"} // By status.
	counts, flagged := make([]int, len(titles)), 0
	for status, title := range titles {
		for _, o := range p.Outcomes {
			if o.Status != patch.Status(status) {
				continue
			}
			if counts[status]++; counts[status] == 1 {
				say("")
				say("%s:", title)
			}
			say("  %s %s %s (%s)", o.Finding.Rule.Name, o.Finding.Type, o.Finding.Path, strings.Join(o.Versions, ", "))
			if o.Finding.Fix.Corrects() {
				say("    %s", o.Finding.Summary) // One path may have several.
			}
			if o.Why != "" && o.Status == patch.Applied {
				say("    %s", o.Why)
			} else if o.Why != "" {
				say("    %s: %s", o.Pos, o.Why)
			}
			if o.Flagged != "" {
				say("    openapi-diff will flag it: %s", o.Flagged)
				flagged++
			}
		}
	}
	if p.Files == 0 {
		r.Warn("the patch changes no file, so git apply has nothing to do")
	}
	if counts[patch.Advised]+counts[patch.Skipped] > 0 {
		r.Warn(fmt.Sprintf("the patch leaves %s to TypeSpec sources and skips %d; its first lines say why",
			prose.Count(counts[patch.Advised], "finding"), counts[patch.Skipped]))
	}
	if flagged > 0 {
		r.Warn(fmt.Sprintf("upstream's breaking-change check will flag the edits for %s; the patch says which",
			prose.Count(flagged, "finding")))
	}
	_, err = io.WriteString(w, out.String()+p.Diff)
	return err
}
