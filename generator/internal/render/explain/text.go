package explain

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// WriteText writes the explanation for a person. Where the user named paths, those come first. After a few,
// only that follows of the whole resource which bears on them.
func (e *Explanation) WriteText(w io.Writer) error {
	var out printer
	if e.named {
		out.properties(e.Properties)
		out.line(0, "")
	}
	out.line(0, "%s@%s", e.Type, e.APIVersion)
	out.line(0, "%s", e.Template)
	inPlace := !slices.ContainsFunc(e.Properties, func(p Property) bool { return p.Rules != nil })
	if !e.few || e.Update.Verb != metadata.VerbPut {
		out.update(e.Update)
	}
	if !e.few || !inPlace && e.Delete.Strategy != metadata.StrategyDelete {
		out.delete(e.Delete)
	}
	out.facts(0, slices.DeleteFunc(slices.Clone(e.Facts), func(f Fact) bool {
		return e.few && (inPlace || !f.Kind.Traits().Protects)
	}))
	if slices.ContainsFunc(e.Properties, Property.mayRefuse) {
		out.line(0, "%s", e.Replace.words())
	}
	for _, c := range e.Cases {
		out.line(0, "Other overrides hold for %s. To see them, give the resource's id.", c)
	}
	if !e.few {
		if e.Lock != "" {
			out.line(0, "Writes to the children of one parent take turns.")
		}
		out.dismissed(0, e.Dismissed)
	}
	if !e.named {
		out.line(0, "")
		out.properties(e.Properties)
		out.line(0, "A change anywhere else is %s. --all lists every path.", e.otherwise())
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// words says what a user's consent does to a refusal.
func (r Replace) words() string {
	const update = "With the opt-in update, a refused change is sent in place anyway."
	switch {
	case !r.Possible:
		return "No opt-in replaces the resource under the same id. " + update
	case slices.Contains(r.OptIns, lifecycle.OptInPurge):
		return "With the opt-ins purge and replace, a refused change replaces the resource. " + update
	}
	return "With the opt-in replace, a refused change replaces the resource. " + update
}

// otherwise words what becomes of a change at a path that has no fact.
func (e *Explanation) otherwise() string {
	switch {
	case e.Update.Verb == metadata.VerbNone:
		return "no update either"
	case e.Update.Verb == metadata.VerbPatch && e.Update.Unpatchable != metadata.UnpatchablePut:
		return "an update if the PATCH body has the property"
	}
	return "an update"
}

type printer struct {
	strings.Builder
	// last is the reason that was written last, which the next origin need not repeat.
	last string
}

func (out *printer) line(indent int, format string, args ...any) {
	out.WriteString(strings.Repeat("  ", indent) + prose.Line(fmt.Sprintf(format, args...)) + "\n")
}

func (out *printer) origin(indent int, o Origin) {
	if o.Reason != "" && o.Reason == out.last && o.Source == metadata.SourceOverride {
		out.line(indent, "For the reason above.")
	} else if o.Reason != "" {
		for _, text := range append([]string{o.Reason}, o.Links...) {
			out.line(indent, "%s", text)
		}
		if o.Evidence != "" || o.Checked != "" {
			checked := strings.TrimSuffix(", read on "+o.Checked, ", read on ")
			out.line(indent, "evidence: %s%s", cmp.Or(o.Evidence, "not graded"), checked)
		}
	}
	if out.last = o.Reason; o.Source == metadata.SourceRecording {
		o.Source = metadata.SourceSpec // The place is the property's.
	}
	out.line(indent, "%s: %s:%d", o.Source, o.File, o.Line)
}

// statements writes some lines, and an origin after each run of those that have the same reason.
func (out *printer) statements(indent, n int, get func(i int) (string, Origin)) {
	for i := range n {
		says, o := get(i)
		out.line(indent, "%s", says)
		if _, next := get((i + 1) % n); i+1 == n || next.Reason != o.Reason || o.Reason == "" {
			out.origin(indent+2, o)
		}
	}
}

func (out *printer) facts(indent int, all []Fact) {
	out.statements(indent, len(all), func(i int) (string, Origin) { return all[i].Says, all[i].Origin })
}

func (out *printer) dismissed(indent int, all []Dismissal) {
	out.statements(indent, len(all), func(i int) (string, Origin) {
		return "A reviewer has dismissed the report's finding " + all[i].Rule + ".", all[i].Origin
	})
}

func (out *printer) update(u Update) {
	text := string(u.Verb)
	if u.Verb == metadata.VerbPatch {
		text += "; for a property that its body lacks: " + string(u.Unpatchable)
	}
	out.line(0, "update: %s", text)
	out.origin(2, u.Origin)
}

func (out *printer) delete(d Delete) {
	out.line(0, "delete: %s %s %s", d.Strategy, cmp.Or(d.Request, string(d.Verb)), d.Body)
	if d.OptIn != "" {
		out.line(2, "That is sent only with the opt-in %s. Without it, the resource is left as it is.", d.OptIn)
	}
	for _, to := range slices.Sorted(maps.Keys(d.FromLive)) {
		out.line(2, "%s gets the live value of %s.", to, d.FromLive[to])
	}
	out.origin(2, d.Origin)
}

func (out *printer) properties(all []Property) {
	for _, p := range all {
		out.line(0, "%s: %s", p.Path, p.answer())
		if len(p.Rules) > 1 {
			out.statements(1, len(p.Rules), func(i int) (string, Origin) { return p.Rules[i].Says, p.Rules[i].Origin })
		} else {
			out.origin(2, p.Origin)
		}
		out.facts(1, p.Facts)
		for _, note := range p.Notes {
			out.line(1, "%s", note)
		}
		out.dismissed(1, p.Dismissed)
	}
}

func (p Property) mayRefuse() bool {
	return slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.Effect == effect.Refuse })
}

// answer says in one line what a change does.
func (p Property) answer() string {
	text := string(p.OnChange)
	switch {
	case len(p.Rules) > 1 && (p.OnChange == effect.Conditional || p.OnChange == effect.Update):
		text = "update, except for these changes"
	case len(p.Rules) == 1 && p.Source != metadata.SourceRule: // The condition of a location would only puzzle.
		text = p.Rules[0].Says
	case p.NeedsConsent:
		text = effect.Guarded.Words()
	}
	if p.Preserve {
		text += "; what others have added is preserved"
	}
	if len(p.Default) > 0 {
		text += "; default " + string(p.Default)
	}
	return text
}
