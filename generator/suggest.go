package generator

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/render/suggest"
)

// Suggest writes an overrides file with a draft for each inferred or recorded finding of the selected resources that
// has at least some confidence: "recorded", "high", "medium" or "low". The file loads as it is, beside the project's
// overrides. It returns the number of drafts. After a [RecordingsError] the file is whole, but for those recordings.
func (p *Project) Suggest(ctx context.Context, w io.Writer, minConfidence string) (int, error) {
	least := findings.Confidence(minConfidence)
	if least.Rank() <= findings.Confirmed.Rank() {
		return 0, fmt.Errorf("drafts come from recordings and guesses, whose confidence is recorded, "+
			"high, medium or low, and not %q", minConfidence)
	}
	selected, err := p.pick(p.selection)
	if err != nil {
		return 0, err
	}
	recorded, err := p.replay(ctx, p.config.Recordings)
	if err != nil {
		return 0, err
	}
	found, err := run(ctx, p, p.reporter(), selected, func(ns *pipeline.Namespace) ([]suggest.Entry, error) {
		return suggest.Of(slices.DeleteFunc(ns.Findings, recorded.Settles), least, ns.Resources, p.index), nil
	})
	if err != nil {
		return 0, err
	}
	entries := append(suggest.Of(recorded.Findings, least, recorded.Resources, p.index), slices.Concat(found...)...)
	drafts := 0
	for _, e := range entries {
		if e.Ranges != nil {
			drafts++
		}
	}
	return drafts, cmp.Or(suggest.Write(w, entries, recorded.Notes), unread(recorded))
}
