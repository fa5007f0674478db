package lifecycle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/metadata"
)

// A ValueError says why one value of a body is invalid. It holds no secret.
type ValueError struct {
	// Path, Where and At are as in a Change.
	Path, Where string
	At          Location
	Problem     string
}

func (e *ValueError) Error() string {
	return cmp.Or(e.Where, "the body") + ": " + e.Problem
}

// Validate checks the values that a body has, as [Resource.Plan] does for a create. The error joins
// a [ValueError] for each invalid one. A missing required property and an unknown one are only
// warnings, because the specs are often wrong about both. The id may be empty.
func (r *Resource) Validate(id string, body map[string]any) ([]string, error) {
	if err := malformed("the body", tooDeep(body)); err != nil {
		return nil, err
	}
	m := r.modelAt(id)
	all, _, err := m.validate(body, m.root.CleanBody(body), nil, false)
	return warnings(all), err
}

// validate checks a body, given as it was written and cleaned. The service has accepted what the old one has, so that
// only warns. The doubts are those that the old body does not raise too.
func (m *model) validate(written, cleaned, old object, rejectsMasks bool) (all []Diagnostic, doubts []fault,
	err error) {
	v := validator{model: m, rejectsMasks: rejectsMasks}
	before := v
	v.check(&body.Slot{Node: m.root, New: cleaned}, written)
	accepted := map[string]bool{}
	if len(v.faults)+len(v.doubts) > 0 && old != nil {
		before.check(&body.Slot{Node: m.root, New: old}, nil)
		for _, f := range slices.Concat(before.faults, before.doubts) {
			accepted[f.identity] = true
		}
	}
	byText := func(a, b fault) int { return strings.Compare(a.Error(), b.Error()) }
	var errs []error
	for _, f := range slices.SortedFunc(slices.Values(v.faults), byText) {
		if accepted[f.identity] && !f.unsendable {
			v.warnings = append(v.warnings, f.warning("; this is allowed because the value has not changed"))
		} else {
			errs = append(errs, f.ValueError)
		}
	}
	doubts = slices.DeleteFunc(v.doubts, func(f fault) bool { return accepted[f.identity] })
	slices.SortFunc(doubts, byText)
	slices.SortFunc(v.warnings, func(a, b Diagnostic) int { return strings.Compare(a.String(), b.String()) })
	return v.warnings, doubts, errors.Join(errs...)
}

// A validator sorts what is wrong with a body into faults, which are errors, and doubts, which the service may forgive.
type validator struct {
	*model
	faults, doubts []fault
	warnings       []Diagnostic
	// rejectsMasks is set where a row of asterisks for a secret is a fault. Some services accept one.
	rejectsMasks bool
}

type fault struct {
	*ValueError
	// identity is equal for the same value at the same wire path.
	identity   string
	unsendable bool
	// warnsIfNew is set for a doubt that is too common to warn of, unless an update has just brought it in.
	warnsIfNew bool
}

func (f fault) warning(more string) Diagnostic {
	return Diagnostic{Kind: DiagnosticWarning, At: f.At, Where: f.Where, Message: f.Problem + more}
}

func (v *validator) faultAt(s *body.Slot, problem string) fault {
	path, where := v.screen.Locate(s)
	return fault{
		ValueError: &ValueError{Path: path, Where: where, At: v.locate(s), Problem: problem},
		identity:   path + " " + s.Fingerprint(s.New, body.Same),
		unsendable: isPlaceholder(s.New),
	}
}

func (v *validator) fail(s *body.Slot, format string, args ...any) {
	v.faults = append(v.faults, v.faultAt(s, fmt.Sprintf(format, args...)))
}

func (v *validator) doubt(s *body.Slot, problem string, warnsIfNew bool) {
	f := v.faultAt(s, problem)
	f.warnsIfNew = warnsIfNew
	v.doubts = append(v.doubts, f)
}

func (v *validator) warn(s *body.Slot, text string) {
	v.warnings = append(v.warnings, v.warningAt(s, "%s", text))
}

// expression matches a string that an ARM template would evaluate.
var expression = regexp.MustCompile(`(?s)^\[\s*[A-Za-z][\w.]*\(.*[\w)\]]\s*\]$`)

// checkValue looks at the new value of a slot, but not into it. It reports whether the value has the right type.
func (v *validator) checkValue(s *body.Slot) bool {
	text, isText := s.New.(string)
	switch {
	case s.New == nil, s.New == jsonvalue.Unknown, s.New == jsonvalue.Null:
		return false
	case s.New == jsonvalue.Invalid:
		v.fail(s, "is not a JSON value, or is a number of more than 400 digits or with an exponent past 999")
		return false
	case isPlaceholder(s.New), v.rejectsMasks && v.isMaskedSecret(s, s.New):
		v.fail(s, "is a text that stands for a hidden or unknown value, and not the value")
		return false
	case !s.Certain:
	case s.Kind != "" && strings.HasPrefix(text, "[") && expression.MatchString(text):
		v.fail(s, "is an expression of an ARM template, which nothing evaluates here: write its value")
		return false
	case hasKind(s.New, s.Kind):
		v.constrain(s, s.New)
	case isText && body.Spelled(text) != nil && hasKind(body.Spelled(text), s.Kind):
		v.warn(s, "is a string, where the spec has the type "+string(s.Kind)+"; it is sent as written")
		v.constrain(s, body.Spelled(text))
	default:
		v.fail(s, "must be of type %s, but is %s", s.Kind, describeKind(s.New))
		return false
	}
	if isText && s.IsTop("location") && !namerule.IsRegion(body.Region(text)) {
		v.doubt(s, fmt.Sprintf("%q is not a known region", text), true)
	} else if isText && text == "" && s.Required {
		v.doubt(s, "the spec requires this property, and it is empty", true)
	}
	return true
}

// check looks at the new value of a slot, and at all that is in it. Written is the same value before cleaning, or nil.
func (v *validator) check(s *body.Slot, written any) {
	if !v.checkValue(s) {
		return
	}
	switch value := s.New.(type) {
	case object:
		v.checkObject(s, value, jsonvalue.AsObject(jsonvalue.Plain(written)))
	case []any:
		item, writtenItems := s.ItemSlot(0, nil, nil, nil), jsonvalue.AsArray(jsonvalue.Plain(written))
		for item.Index, item.New = range value {
			if written = nil; len(writtenItems) == len(value) {
				written = writtenItems[item.Index]
			}
			v.check(item, written)
		}
	}
}

func (v *validator) checkObject(s *body.Slot, o, written object) {
	at, m := s.Variant(o), &body.Slot{Up: s}
	for name, value := range o {
		if m.Node, m.New = at.Member(name), value; m.Unlisted() && s.Certain {
			v.warn(m, "the spec has no such property; it is sent all the same"+hint(m))
			if hint := hint(m); hint != "" {
				v.doubt(m, "the spec has no such property"+hint, false)
			}
		}
		if jsonvalue.IsComposite(value) {
			value = written[name]
		}
		v.check(m, value)
	}
	if m.New = nil; len(written) == len(o) {
		written = nil // Nothing was dropped.
	}
	for name, value := range written {
		if m.Node = at.Member(name); value != nil && o[name] == nil && m.ReadOnly {
			v.warn(m, "the spec calls this property read-only, so it is not sent")
		}
	}
	corrected := at.HasFactInside(func(f *metadata.Fact) bool { return f.Kind == metadata.FactSchema })
	for prop := range at.Properties {
		if name := prop.Name; s.Certain && (prop.Required || corrected && at.Corrects(name)) && o[name] == nil {
			if m.Node = at.Member(name); m.Required && !m.ReadOnly {
				v.warn(m, "the spec requires this property")
				v.doubt(m, "the spec requires this property", false)
			}
		}
	}
	if s.Up == nil && o["location"] == nil {
		if m.Node = at.Member("location"); m.Listed() && !m.Required && !m.ReadOnly {
			v.doubt(m, "the value is missing", false)
		}
	}
}

func hasKind(value any, kind metadata.Kind) bool {
	switch kind {
	case metadata.KindString:
		return jsonvalue.Is[string](value)
	case metadata.KindBoolean:
		return jsonvalue.Is[bool](value)
	case metadata.KindArray:
		return jsonvalue.Is[[]any](value)
	case metadata.KindObject:
		return jsonvalue.Is[object](value)
	case metadata.KindNumber, metadata.KindInteger:
		number, ok := value.(json.Number)
		return ok && (kind == metadata.KindNumber || !strings.ContainsAny(string(number), ".eE") ||
			jsonvalue.Number(number).IsInt())
	}
	return true
}

// describeKind names the type of a value without giving the value away.
func describeKind(value any) string {
	switch value.(type) {
	case string:
		return "a string"
	case bool:
		return "a boolean"
	case json.Number:
		if hasKind(value, metadata.KindInteger) {
			return "an integer"
		}
		return "a fraction"
	case []any:
		return "an array"
	}
	return "an object"
}
