// Package secret keeps secrets out of what is shown. It affects display alone: no plan depends on it.
//
// A [Screen] hides the secrets of a body: what the spec or an override marks, what a rule finds by its name or its
// place, and any text that gives itself away, such as a connection string with a key. A Public fact cancels all three.
// A [Known] remembers what a screen has hidden, and hides it again where a message repeats it.
package secret

import (
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/metadata"
)

// A Screen hides the secrets of one resource.
type Screen struct {
	// Type is the resource's. It names what properties.value is a value of.
	Type string
	// Partial is set for a body that may lack the values which say whether another is secret, as a patch does.
	Partial bool
	// MarkedOnly turns the rules off, for a second look at a body through another schema.
	MarkedOnly bool
}

// A mark says of all at and inside a slot that it is secret, or that it is known not to be.
type mark uint8

const (
	unmarked mark = iota
	secret
	public
)

func (sc Screen) markOf(s *body.Slot) mark {
	if s == nil {
		return unmarked
	}
	return sc.markInside(sc.markOf(s.Up), s)
}

// markInside returns the mark of a slot, given that of the one around it.
func (sc Screen) markInside(outer mark, s *body.Slot) mark {
	marks := func(f *metadata.Fact) bool { return f.Kind == metadata.FactSecret && sc.mayApply(s, f) }
	switch {
	case s.Fact(metadata.FactPublic) != nil:
		return public
	case s.Secret, slices.ContainsFunc(s.Facts(), marks):
		return secret
	case outer == unmarked && namerule.IsWholeSecret(s.Name):
		return secret
	}
	return outer
}

// mayApply reports whether the condition of a fact can hold for any of the bodies.
func (sc Screen) mayApply(s *body.Slot, f *metadata.Fact) bool {
	return slices.ContainsFunc([]body.Side{body.Old, body.New, body.Live}, func(side body.Side) bool {
		return !slices.ContainsFunc(f.Tests(), func(t metadata.Test) bool {
			_, given := s.Find(t.Path, side, body.New, body.Old)
			return (given != nil || !sc.Partial) && s.PassesTest(t, side, body.New, body.Old) == body.No
		})
	})
}

// Hides reports whether a value at a slot must not be shown at all.
func (sc Screen) Hides(s *body.Slot, value any) bool { return sc.hides(sc.markOf(s), s, value) }

func (sc Screen) hides(m mark, s *body.Slot, value any) bool {
	if m != unmarked || sc.MarkedOnly {
		return m == secret
	}
	text := textOf(s.Node, value)
	if text == "" || s.Enum {
		return false
	}
	plain := namerule.IsPublicText(s.Name) || s.Name == "name" || namerule.HoldsPlainValues(s.Named().Owner)
	return !body.IsResourceID(text) && (!plain && isDocument(text) || sc.byRule(s.Node)) || credentialsIn(text) != nil
}

// Redact returns a copy of a value at a slot, with jsonvalue.Hidden in the place of each secret.
func (sc Screen) Redact(s *body.Slot, value any) any { return sc.redact(sc.markOf(s.Up), s, value) }

func (sc Screen) redact(outer mark, s *body.Slot, value any) any {
	value = jsonvalue.Plain(value)
	if value == nil || jsonvalue.Is[jsonvalue.Marker](value) {
		return value
	}
	m := sc.markInside(outer, s)
	if s.Up != nil && sc.hides(m, s, value) {
		return jsonvalue.Hidden
	}
	// What the value says of its own parts counts beside what the slot's other values say.
	own := *s
	if own.New = value; s.Old == nil {
		own.Old = s.New
	}
	switch value := value.(type) {
	case jsonvalue.Object:
		at, out := s.Variant(value), make(jsonvalue.Object, len(value))
		for name, member := range value {
			out[name] = sc.redact(m, &body.Slot{Node: at.Member(name), Up: &own}, member)
		}
		return out
	case []any:
		out := make([]any, len(value))
		for i, item := range value {
			out[i] = sc.redact(m, own.ItemSlot(i, nil, nil, nil), item)
		}
		return out
	}
	return value
}
