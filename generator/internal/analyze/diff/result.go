package diff

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

// A Result is a whole diff, ready to be written.
type Result struct {
	// From and To name the two sides.
	From string `json:"from"`
	To   string `json:"to"`
	// Changes are in the order that Arrange gives.
	Changes []Change `json:"changes"`
	// Findings are those that only the newer side has. Obsolete holds those of them that say that an override can go.
	Findings []NewFinding `json:"newFindings,omitempty"`
	Obsolete []NewFinding `json:"obsoleteOverrides,omitempty"`
	// Upgrades are not made, so they count for nothing. They are in the order that Upgrades gives.
	Upgrades []Upgrade `json:"upgrades,omitempty"`
}

// A NewFinding is what a diff shows of a finding that only the newer side has.
type NewFinding struct {
	ID          string   `json:"id"`
	Rule        string   `json:"rule"`
	Type        string   `json:"type"`
	APIVersions []string `json:"apiVersions"`
	Path        string   `json:"path"`
	Confidence  string   `json:"confidence"`
	Summary     string   `json:"summary"`
	Evidence    []string `json:"evidence"`
	Links       []string `json:"links,omitempty"`
	// Override is the file and line of the override that the finding is about, if any.
	Override string `json:"override,omitempty"`
}

// Count returns the number of changes of a severity.
func (r *Result) Count(severity Severity) int { return countOf(r.Changes, severity) }

func countOf(changes []Change, severity Severity) (n int) {
	for i := range changes {
		if changes[i].Severity == severity {
			n++
		}
	}
	return n
}

// Write writes the result as "text", "markdown" or "json".
func (r *Result) Write(w io.Writer, format string) (err error) {
	switch format {
	case "text":
		_, err = io.WriteString(w, r.text())
	case "markdown":
		_, err = io.WriteString(w, r.markdown())
	case "json":
		whole := *r
		if whole.Changes == nil {
			whole.Changes = []Change{}
		}
		enc := json.NewEncoder(w)
		enc.SetIndent("", "  ")
		enc.SetEscapeHTML(false)
		err = enc.Encode(whole)
	default:
		err = fmt.Errorf("a diff has no format %q", format)
	}
	return err
}

func (r *Result) summary() string {
	if len(r.Changes) == 0 {
		return "No changes."
	}
	var counts []string
	for _, severity := range Severities {
		counts = append(counts, fmt.Sprint(r.Count(severity), " ", severity))
	}
	return prose.Count(len(r.Changes), "change") + ": " + strings.Join(counts, ", ") + "."
}
