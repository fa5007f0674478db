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
	"github.com/azmend/azmend/metadata"
)

// A ValueError says why one value of a body is invalid. It holds no secret.
type ValueError struct {
	// Path and Where are as in a Change.
	Path, Where string
	Problem     string
}

func (e *ValueError) Error() string {
	return cmp.Or(e.Where, "the body") + ": " + e.Problem
}

// Validate checks the values that a body has, as [Resource.Plan] does for a create. The error joins
// a [ValueError] for each invalid one. A missing required property and an unknown one are only
// warnings, because the specs are often wrong about both. The id may be empty.
func (r *Resource) Validate(id string, body map[string]any) (warnings []string, err error) {
	if err := malformed("the body", tooDeep(body)); err != nil {
		return nil, err
	}
	m := r.modelAt(id)
	return m.validate(body, m.root.CleanBody(body), nil)
}

// validate checks a body, given as it was written and cleaned. The service has accepted what the old one has, so that only warns.
func (m *model) validate(written, cleaned, old object) ([]string, error) {
	v, before := validator{model: m}, validator{model: m}
	v.check(&body.Slot{Node: m.root, New: cleaned}, written)
	accepted := map[string]bool{}
	if len(v.faults) > 0 && old != nil {
		before.check(&body.Slot{Node: m.root, New: old}, nil)
		for _, f := range before.faults {
			accepted[f.identity] = true
		}
	}
	slices.SortFunc(v.faults, func(a, b fault) int { return strings.Compare(a.Error(), b.Error()) })
	var errs []error
	for _, f := range v.faults {
		if accepted[f.identity] && !f.unsendable {
			v.warnings = append(v.warnings, f.Error()+"; it is let through because it has not changed")
		} else {
			errs = append(errs, f.ValueError)
		}
	}
	slices.Sort(v.warnings)
	return slices.Compact(v.warnings), errors.Join(errs...)
}

type validator struct {
	*model
	faults   []fault
	warnings []string
}

type fault struct {
	*ValueError
	// identity is equal for the same value at the same wire path.
	identity   string
	unsendable bool
}

func (v *validator) fail(s *body.Slot, format string, args ...any) {
	path, where := v.screen.Locate(s)
	v.faults = append(v.faults, fault{
		ValueError: &ValueError{Path: path, Where: where, Problem: fmt.Sprintf(format, args...)},
		identity:   path + " " + s.Fingerprint(s.New, body.Same),
		unsendable: jsonvalue.Unsendable(s.New),
	})
}

func (v *validator) warn(s *body.Slot, text string) {
	v.warnings = append(v.warnings, v.screen.Where(s)+": "+text)
}

// expression matches a string that an ARM template would evaluate.
var expression = regexp.MustCompile(`(?s)^\[\s*[A-Za-z][\w.]*\(.*[\w)\]]\s*\]$`)

// check looks at the new value of a slot. Written is the same value before cleaning, or nil.
func (v *validator) check(s *body.Slot, written any) {
	text, isText := s.New.(string)
	switch {
	case s.New == nil, s.New == jsonvalue.Unknown, s.New == jsonvalue.Null:
		return
	case s.New == jsonvalue.Hidden:
		v.fail(s, "is the placeholder of a secret, not its value")
		return
	case s.New == jsonvalue.Invalid:
		v.fail(s, "is not a metadata.JSON value")
		return
	case !s.Certain:
	case s.Kind != "" && strings.HasPrefix(text, "[") && expression.MatchString(text):
		v.fail(s, "is an expression of an ARM template, which nothing evaluates here: write its value")
		return
	case hasKind(s.New, s.Kind):
		v.constrain(s, s.New)
	case isText && body.Spelled(text) != nil && hasKind(body.Spelled(text), s.Kind):
		v.warn(s, "is a string, where the spec has the type "+string(s.Kind)+"; it is sent as written")
		v.constrain(s, body.Spelled(text))
	default:
		v.fail(s, "must be of type %s, but is %s", s.Kind, describeKind(s.New))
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
	corrected := at.Holds(func(f *metadata.Fact) bool { return f.Kind == metadata.FactSchema })
	for prop := range at.Properties {
		if name := prop.Name; s.Certain && (prop.Required || corrected && at.Corrects(name)) && o[name] == nil {
			if m.Node = at.Member(name); m.Required && !m.ReadOnly {
				v.warn(m, "the spec requires this property")
			}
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
		number, _ := value.(json.Number)
		d, ok := jsonvalue.ParseDecimal(number)
		return ok && (kind == metadata.KindNumber || d.IsInteger())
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
