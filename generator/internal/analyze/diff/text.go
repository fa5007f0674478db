package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/render/terminal"
)

func (r *Result) text() string {
	var out strings.Builder
	line := func(format string, args ...any) { out.WriteString(terminal.Line(fmt.Sprintf(format, args...)) + "\n") }
	abridged := false
	for _, s := range r.sections() {
		line("%s (%d)", s.title, s.changes)
		for _, g := range s.groups {
			line("  %s  [%s]", g.detail, g.cause)
			rows, note := g.shown(s.severity)
			for _, row := range rows {
				line("    %s%s  (%s)", row.typeName, prefixed("  ", row.path), row.where())
			}
			if note != "" {
				abridged = true
				line("    %s", note)
			}
		}
		line("")
	}
	findings := func(title string, all []Finding) {
		if len(all) == 0 {
			return
		}
		line("%s (%d)", title, len(all))
		for _, f := range all {
			line("  %s%s  [%s, %s]", f.Type, prefixed("  ", f.Path), f.Rule, f.Confidence)
			line("    %s%s", f.Summary, prefixed("  ", f.Override))
			for _, evidence := range slices.Concat(f.Evidence, f.Links) {
				line("      %s", evidence)
			}
		}
		line("")
	}
	findings("New findings", r.Findings)
	findings("Obsolete overrides", r.Obsolete)
	r.upgradesText(line)
	if abridged {
		line("%s --format json lists every one.", r.summary())
	} else {
		line("%s", r.summary())
	}
	return out.String()
}
