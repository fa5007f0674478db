package explain

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/render/terminal"
	"github.com/azmend/azmend/metadata"
)

// WriteText writes the explanation for a person. Properties that share a reason show it once.
func (e *Explanation) WriteText(w io.Writer) error {
	var text strings.Builder
	line := func(indent int, format string, args ...any) {
		text.WriteString(strings.Repeat("  ", indent) + terminal.Line(fmt.Sprintf(format, args...)) + "\n")
	}
	last := ""
	why := func(o origin) {
		if o.Reason != "" && o.Reason != last {
			line(2, "%s", o.Reason)
			for _, link := range o.Links {
				line(2, "%s", link)
			}
		} else if o.Reason != "" {
			line(2, "For the same reason.")
		}
		last = o.Reason
		if o.Evidence != "" || o.Checked != "" {
			line(2, "evidence: %s%s", cmp.Or(o.Evidence, "not graded"), strings.TrimSuffix(", read on "+o.Checked, ", read on "))
		}
		if o.Source == metadata.SourceRecording {
			o.Source = metadata.SourceSpec // The place is the property's.
		}
		line(2, "%s: %s:%d", o.Source, o.File, o.Line)
	}

	line(0, "%s@%s", e.Type, e.APIVersion)
	line(0, "%s", e.Template)
	text.WriteByte('\n')
	if e.Update.Verb == metadata.VerbPatch {
		line(0, "update: PATCH; a change that it cannot carry: %s", e.Update.Unpatchable)
	} else {
		line(0, "update: %s", e.Update.Verb)
	}
	why(e.Update.origin)
	line(0, "delete: %s %s %s", e.Delete.Strategy, cmp.Or(e.Delete.Request, string(e.Delete.Verb)), e.Delete.Body)
	if e.Delete.OptIn != "" {
		line(2, "only with the opt-in %s; without it the resource is left as it is", e.Delete.OptIn)
	}
	for _, to := range slices.Sorted(maps.Keys(e.Delete.FromLive)) {
		line(2, "%s takes the live %s", to, e.Delete.FromLive[to])
	}
	why(e.Delete.origin)
	if e.Lock != "" {
		line(0, "lock: %s", e.Lock)
	}
	for _, f := range e.Facts {
		line(0, "%s", f.Says)
		why(f.origin)
	}
	for _, c := range e.Cases {
		line(0, "Overrides differ for %s. Explain such a resource by its id.", c)
	}
	text.WriteByte('\n')

	for _, p := range e.Properties {
		head := []string{p.OnChange}
		if p.Conditions != nil && p.OnChange == onConditional {
			head = nil
		}
		if head = append(head, p.Conditions...); p.Preserve {
			head = append(head, "live items are preserved")
		}
		if p.Warning != "" && p.Conditions == nil {
			head = append(head, "with a warning")
		}
		if len(p.Default) > 0 {
			head = append(head, "default "+string(p.Default))
		}
		line(0, "%s: %s", p.Path, strings.Join(head, "; "))
		for _, note := range p.Notes {
			line(2, "%s", note)
		}
		why(p.origin)
	}
	if len(e.Properties) == 0 {
		line(0, "No property carries a fact.")
	}
	_, err := io.WriteString(w, text.String())
	return err
}
