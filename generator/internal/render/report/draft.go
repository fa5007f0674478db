package report

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/suggest"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// Drafts holds the overrides that decide findings. Its key is a finding's first site, which its copies share.
type Drafts map[*findings.Site]choices

// choices are the entries for one finding: those that settle it, if any, and those that only select its resources.
type choices struct{ settling, blank []suggest.Entry }

// Draft returns the drafts for the findings of some resources.
func Draft(resources []*resolve.Resource, found []findings.Finding, index *specs.Index) Drafts {
	drafts := Drafts{}
	for i, entries := range suggest.Selecting(found, resources, index) {
		drafts[keyOf(&found[i])] = choices{blank: entries}
	}
	for _, e := range suggest.Of(found, findings.Low, resources, index) {
		if c := drafts[keyOf(e.Finding)]; e.Ranges != nil {
			drafts[keyOf(e.Finding)] = choices{append(c.settling, e), c.blank}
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

// of returns the choices for a finding. One that shows in no resource selects all of its type.
func (d Drafts) of(f *findings.Finding) choices {
	c := d[keyOf(f)]
	if c.blank == nil {
		c.blank = []suggest.Entry{suggest.Blank(f.Type, "", "", nil)}
	}
	return c
}

// cancelling returns the entries that take back the claim of the catalog which a finding comes from, or nil.
func (c choices) cancelling(f *findings.Finding) (entries []suggest.Entry) {
	if f.Cancel == nil {
		return nil
	}
	for _, blank := range c.blank {
		e := suggest.Blank(f.Type, blank.Draft.Name, blank.Scope, blank.Ranges)
		e.Draft.Key, e.Draft.Value = f.Cancel.Key, f.Cancel.Value
		entries = append(entries, e)
	}
	return entries
}

// reviewLines returns the lines of each entry with a review of a finding. The page adds the decision and its time.
func reviewLines(entries []suggest.Entry, f *findings.Finding, reason string) (all [][]string, err error) {
	for _, e := range entries {
		e.Reviews = f
		item, err := e.Item(reason)
		if err != nil {
			return nil, err
		}
		all = append(all, slices.Collect(strings.Lines(item)))
	}
	return all, nil
}
