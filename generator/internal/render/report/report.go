// Package report writes findings in the forms that reviewers and tools read.
// A format is a function in a file of its own, named in formats.
package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/analyze/pulumi"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/patch"
)

// A Report is all that a format may show.
type Report struct {
	// Findings are in the order of findings.Sort.
	Findings []findings.Finding
	// Omitted holds sentences on what the report leaves out, such as the findings in a baseline.
	Omitted []string
	// Replayed holds sentences on the recordings that were read, and on what was skipped in them.
	Replayed []string
	// Resources counts the selected resources.
	Resources int
	// LeftOut lists the PUTs near the selection that are no resource.
	LeftOut []specs.LeftOut
	// Unmatched lists the resources of an audited provider that the specs do not have.
	Unmatched []pulumi.Unmatched
	// Coverage has an item for each selected namespace.
	Coverage []Coverage
	Drafts   Drafts
	// Overrides are the user's entries on the selected types, among which the page finds their earlier decisions.
	Overrides []*override.Entry

	Tree *specs.Tree
	// Patch makes the patch that states some findings. It is slow, so only its format calls it.
	Patch func([]findings.Finding) (*patch.Patch, error)
	// Pinned is where the specs were fetched from. It is zero when that is not known.
	Pinned Upstream
	// Home lists files of the user's, as places for the findings that come from none.
	Home []string
	// Warn is told what a format could not show.
	Warn func(message string)
}

type format struct {
	name  string
	write func(io.Writer, *Report) error
}

// formats lists the formats. The first is the default.
var formats = []format{
	{"markdown", writeMarkdown},
	{"json", writeJSON},
	{"html", writeHTML},
	{"sarif", writeSARIF},
	{"patch", writePatch},
}

// Formats returns the names of the formats, the default first.
func Formats() []string {
	names := make([]string, len(formats))
	for i, f := range formats {
		names[i] = f.name
	}
	return names
}

// Write writes the report in a format.
func (r *Report) Write(w io.Writer, name string) error {
	i := slices.Index(Formats(), strings.ToLower(name))
	if i < 0 {
		return fmt.Errorf("a report has no format %q%s", name, prose.Hint(name, Formats()))
	}
	return formats[i].write(w, r)
}
