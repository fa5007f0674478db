package report

import (
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/suggest"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// Drafts holds the overrides that decide findings. Its key is a finding's first site, which copies of the finding share.
type Drafts map[*findings.Site]choices

type choices struct{ accept, reject []suggest.Entry }

// Draft returns the drafts for the findings of some resources.
func Draft(resources []*resolve.Resource, found []findings.Finding, index *specs.Index) Drafts {
	drafts := Drafts{}
	for i, entries := range suggest.Rejections(found, resources, index) {
		drafts[keyOf(&found[i])] = choices{reject: entries}
	}
	for _, e := range suggest.Of(found, findings.Low, resources, index) {
		if c := drafts[keyOf(e.Finding)]; e.Ranges != nil {
			drafts[keyOf(e.Finding)] = choices{append(c.accept, e), c.reject}
		}
	}
	return drafts
}

func keyOf(f *findings.Finding) *findings.Site {
	if len(f.Sites) == 0 {
		return nil
	}
	return &f.Sites[0]
}

// accept returns the lines of the entries that accept a finding. There are none when it has no draft.
func (d Drafts) accept(f *findings.Finding) ([]string, error) {
	return entryLines(d[keyOf(f)].accept, suggest.Entry{Finding: f}.Reason())
}

// reject returns the lines of the entries that reject a finding. Every finding has some.
func (d Drafts) reject(f *findings.Finding) ([]string, error) {
	entries, reason := d[keyOf(f)].reject, "Dismissed in review."
	if entries == nil {
		entries = []suggest.Entry{suggest.Dismissal(*f)}
	} else if f.Cancel != nil {
		reason = "Found wrong in review."
	}
	return entryLines(entries, reason)
}

// entryLines indents entries to stand below the key overrides.
func entryLines(entries []suggest.Entry, reason string) (lines []string, err error) {
	for _, e := range entries {
		item, err := e.Item(reason)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(item) {
			lines = append(lines, "  "+line)
		}
	}
	return lines, nil
}
