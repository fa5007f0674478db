package preview

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/lifecycle"
)

const oneForAnother = "Plan: 1 to add, 0 to change, 1 to destroy."

var headlines = map[lifecycle.Action]struct{ sign, verb, total string }{
	lifecycle.ActionNoop:    {"", "is up to date", "No changes."},
	lifecycle.ActionCreate:  {"+", "will be created", "Plan: 1 to add, 0 to change, 0 to destroy."},
	lifecycle.ActionUpdate:  {"~", "will be updated in place", "Plan: 0 to add, 1 to change, 0 to destroy."},
	lifecycle.ActionReplace: {"+/-", "must be replaced: create, then delete", oneForAnother},
	lifecycle.ActionDelete:  {"-", "will be destroyed", "Plan: 0 to add, 0 to change, 1 to destroy."},
	lifecycle.ActionRefuse:  {"!", "cannot be changed in this way", "Nothing is sent."},
}

// WriteText writes the view in the manner of a Terraform plan.
func (v *View) WriteText(w io.Writer) error {
	var text strings.Builder
	line := func(format string, args ...any) {
		text.WriteString(prose.Line(fmt.Sprintf(format, args...)) + "\n")
	}
	head := headlines[v.Action]
	if v.DeleteFirst {
		head.sign, head.verb = "-/+", "must be replaced: delete, then create"
	}
	if v.Action == lifecycle.ActionDelete && len(v.Requests) == 0 && v.Err == nil {
		head.verb, head.total = "will no longer be tracked", "Nothing is sent."
	}
	if v.Uncertain {
		head.verb += " (uncertain until all values are known)"
	}
	line("%3s %s@%s %s", head.sign, v.Type, v.APIVersion, head.verb)
	said := map[string]bool{}
	for _, c := range v.Changes {
		line("      %s", c.text())
		// An edit that is an update needs no reason. Where there is a risk, a warning gives it.
		if (c.Effect != lifecycle.EffectUpdate || c.Source == lifecycle.SourceState) && !said[c.Reason] {
			said[c.Reason] = true
			line("          %s (%s)", c.Reason, c.Source)
		}
	}
	for _, r := range v.Requests {
		line("")
		line("    %s %s", r.Method, r.URL)
		for _, name := range slices.Sorted(maps.Keys(r.Headers)) {
			line("    %s: %s", name, r.Headers[name])
		}
		if r.Body != nil {
			for bodyLine := range strings.Lines(show(r.Body, "  ")) {
				line("    %s", bodyLine)
			}
		}
		for _, undo := range r.OnFailure {
			line("    If that fails: %s %s", undo.Method, undo.URL)
		}
	}
	line("")
	for _, warning := range v.Warnings {
		if warning != v.advice {
			warning = "Warning: " + warning
		}
		line("%s", warning)
	}
	line("%s", head.total)
	_, err := io.WriteString(w, text.String())
	return err
}

func (c change) text() string {
	where, before, after := c.Where, show(c.Old, ""), show(c.New, "")
	if where == "" {
		where = "id"
	}
	if c.Unknown {
		after = "(known after apply)"
	}
	text := fmt.Sprintf("~ %s = %s -> %s", where, before, after)
	switch {
	case c.Old == nil && c.New == nil && !c.Unknown:
		text = "~ " + where
	case c.Old == nil:
		text = fmt.Sprintf("+ %s = %s", where, after)
	case c.New == nil && !c.Unknown:
		text = fmt.Sprintf("- %s = %s", where, before)
	}
	switch {
	case c.Effect == lifecycle.EffectReplace && c.Uncertain:
		return text + " # may force replacement"
	case c.Effect == lifecycle.EffectReplace:
		return text + " # forces replacement"
	case c.Effect == lifecycle.EffectRefuse:
		return text + " # refused"
	}
	return text
}

func show(value any, indent string) string {
	var text strings.Builder
	enc := json.NewEncoder(&text)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", indent)
	if err := enc.Encode(value); err != nil {
		return err.Error()
	}
	return strings.TrimSpace(text.String())
}
