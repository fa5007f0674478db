package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/body"
)

// A Location leads from the top of a body to one value. It is empty for the resource as a whole.
// It ends early rather than give away a name that is part of a secret.
type Location []Step

// A Step leads into an object or an array.
type Step struct {
	Kind StepKind
	// Name is that of the member, or the key of the map.
	Name string
	// Index is that of the item in the new body. For an item that the new body lacks, it is that in the body that has
	// it.
	Index int
}

// A StepKind says what a step leads to.
type StepKind string

// The kinds of step.
const (
	StepMember StepKind = "member"
	StepKey    StepKind = "key"
	StepItem   StepKind = "item"
)

// A Diagnostic is a warning or a reason, as a value, so that an engine can show it on its own attribute.
// It holds no secret.
type Diagnostic struct {
	Kind DiagnosticKind
	At   Location
	// Where spells At for a reader, as in a [Change].
	Where   string
	Message string
	// OptIns names the opt-ins of which any one would get past a refusal.
	OptIns []string
}

// A DiagnosticKind says what a diagnostic is about.
type DiagnosticKind string

// The kinds of diagnostic.
const (
	// DiagnosticWarning tells of something that the user may not expect.
	DiagnosticWarning DiagnosticKind = "warning"
	// DiagnosticUnusedOptIn warns that the opt-in replace is set, and that this plan does not need it.
	DiagnosticUnusedOptIn DiagnosticKind = "unusedOptIn"
	// DiagnosticReplace gives the reason why a value forces a replacement.
	DiagnosticReplace DiagnosticKind = "replace"
	// DiagnosticRefusal gives the reason why a value is refused or, with an empty Where, what follows for the resource.
	DiagnosticRefusal DiagnosticKind = "refusal"
)

// String words the diagnostic for any engine.
func (d Diagnostic) String() string {
	text := d.Message
	if d.Where != "" && d.Kind == DiagnosticReplace {
		text = d.Where + " forces a replacement: " + text
	} else if d.Where != "" {
		text = d.Where + ": " + text
	}
	if slices.Contains(d.OptIns, OptInReplace) {
		text = sentences(text, `To delete the resource and create it again, give it the opt-in "replace".`)
	}
	if slices.Contains(d.OptIns, OptInUpdate) {
		text = sentences(text, `If you know that Azure makes this change in place, `+
			`give the resource the opt-in "update".`)
	}
	return text
}

// warnings words those of some diagnostics that are warnings.
func warnings(all []Diagnostic) (texts []string) {
	for _, d := range all {
		if d.Kind == DiagnosticWarning || d.Kind == DiagnosticUnusedOptIn {
			texts = append(texts, d.String())
		}
	}
	return slices.Compact(texts)
}

// warning returns a warning about the resource as a whole.
func warning(text ...string) Diagnostic {
	return Diagnostic{Kind: DiagnosticWarning, Message: sentences(text...)}
}

// warning returns a warning about the value that changes.
func (c *Change) warning(text ...string) Diagnostic {
	return Diagnostic{Kind: DiagnosticWarning, At: c.At, Where: c.Where, Message: sentences(text...)}
}

// warningAt returns a warning about the value at a slot.
func (m *model) warningAt(s *body.Slot, format string, args ...any) Diagnostic {
	return Diagnostic{Kind: DiagnosticWarning, At: m.locate(s), Where: m.where(s),
		Message: fmt.Sprintf(format, args...)}
}

func (m *model) where(s *body.Slot) string { return cmp.Or(m.screen.Where(s), "body") }

func (m *model) locate(s *body.Slot) (at Location) {
	for ; s.Up != nil; s = s.Up {
		switch {
		case s.Role == body.Item:
			at = append(at, Step{Kind: StepItem, Index: s.Index})
		case !s.Listed() && m.screen.Hides(s.Up, object{}):
			at = at[:0]
		case s.Role == body.Entry:
			at = append(at, Step{Kind: StepKey, Name: s.Name})
		default:
			at = append(at, Step{Kind: StepMember, Name: s.Name})
		}
	}
	slices.Reverse(at)
	return at
}

// abridge joins the first entries of a list, and counts the others.
func abridge(list []string, separator string) string {
	const most = 20
	if len(list) <= most {
		return strings.Join(list, separator)
	}
	return fmt.Sprintf("%s%sand %d more", strings.Join(list[:most], separator), separator, len(list)-most)
}
