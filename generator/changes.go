package generator

import (
	"fmt"
	"io"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/diff"
	"github.com/azmend/azmend/generator/internal/analyze/findings"
)

// Changes are what changes for a provider between two sides, after rules and overrides.
type Changes struct {
	// From and To name the sides in the written diff.
	From, To string

	result diff.Result
	// found holds the new findings.
	found []findings.Finding
}

// A Change is one difference in one resource. It has the fields of the diff's JSON, which docs/diff.md describes.
type Change struct {
	// Kind is a stable name, such as "becomes-replace".
	Kind string `json:"kind"`
	// Severity is "destructive", "breaking" or "info".
	Severity   string `json:"severity"`
	Type       string `json:"type"`
	APIVersion string `json:"apiVersion"`
	// Path is empty when the change is about the whole resource. For a rename it is the old path.
	Path   string `json:"path"`
	Detail string `json:"detail"`
	// PreviousVersion is what a new version was compared with. It is empty for a change in place.
	PreviousVersion string `json:"previousVersion,omitempty"`
	// Template is set when the version has several.
	Template string `json:"template,omitempty"`
	// Only lists the variants, names and scopes that the change is limited to.
	Only []string `json:"only,omitempty"`
	// Cause is what changed: a namespace, a member of a shared definition, or an override as its reason words it.
	Cause string `json:"cause"`
}

// List returns the changes, destructive ones first.
func (c *Changes) List() []Change {
	all := make([]Change, len(c.result.Changes))
	for i, one := range c.result.Changes {
		all[i] = Change{
			Kind: string(one.Kind), Severity: string(one.Severity), Type: one.Type, APIVersion: one.APIVersion, Path: one.Path,
			Detail: one.Detail, PreviousVersion: one.PreviousVersion, Template: one.Template, Only: slices.Clone(one.Only), Cause: one.Cause,
		}
	}
	return all
}

// Findings returns the findings that only the newer side has, in the order of a report. Among them are those of the
// rule obsolete-override. Only ChangesSince looks for any.
func (c *Changes) Findings() []Finding { return exportedAll(c.found) }

// addFindings takes new findings, in their order.
func (c *Changes) addFindings(found []findings.Finding) {
	c.found = append(c.found, found...)
	for _, f := range found {
		short := diff.Finding{Rule: f.Rule.Name, Type: f.Type, APIVersions: f.Versions(), Path: f.Path, Confidence: string(f.Confidence), Summary: f.Summary}
		short.ID, short.Evidence, short.Links = f.ID, f.Evidence, f.Links
		if f.Origin == findings.FromOverride {
			short.Override = fmt.Sprint(f.Override.File, ":", f.Override.Line)
		}
		if f.Obsolete() {
			c.result.Obsolete = append(c.result.Obsolete, short)
		} else {
			c.result.Findings = append(c.result.Findings, short)
		}
	}
}

// Empty reports whether there is no change, no new finding and no obsolete override.
func (c *Changes) Empty() bool {
	return len(c.result.Changes)+len(c.result.Findings)+len(c.result.Obsolete) == 0
}

// Count returns the number of changes whose severity is "destructive", "breaking" or "info".
func (c *Changes) Count(severity string) int { return c.result.Count(diff.Severity(severity)) }

// Write writes the changes as "text", "markdown" or "json", destructive ones first. Markdown fits a GitHub comment.
func (c *Changes) Write(w io.Writer, format string) error {
	c.result.From, c.result.To = c.From, c.To
	return c.result.Write(w, format)
}
