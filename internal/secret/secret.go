// Package secret keeps secrets out of what is shown. It affects display alone: no plan depends on it.
//
// Secret is what the spec or an override marks, what a rule of package fact finds by its name, and
// what shows itself to be one, such as a connection string with a key. A Public fact cancels all of them.
package secret

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"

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
	switch {
	case s.Fact(metadata.FactPublic) != nil:
		return public
	case s.Secret, slices.ContainsFunc(s.Facts(), func(f *metadata.Fact) bool { return f.Kind == metadata.FactSecret && sc.mayHold(s, f) }):
		return secret
	case outer != unmarked || s.Up == nil || s.Role == body.Item:
		return outer
	case namerule.WholeSecretRule(s.Named()) != nil, labelledSecret(s):
		return secret
	}
	return unmarked
}

// mayHold reports whether the condition of a fact can hold for any of the bodies.
func (sc Screen) mayHold(s *body.Slot, f *metadata.Fact) bool {
	return slices.ContainsFunc([]body.Side{body.Old, body.New, body.Live}, func(side body.Side) bool {
		return !slices.ContainsFunc(f.Tests(), func(t metadata.Test) bool {
			_, given := s.Find(t.Path, side, body.New, body.Old)
			return (given != nil || !sc.Partial) && s.PassesTest(t, side, body.New, body.Old) == body.No
		})
	})
}

// labelledSecret reports whether a slot is the value of an object that calls itself a secret,
// as {"name": "DB_PASSWORD", "value": "…"} and {"type": "SecureString", "value": "…"} do.
func labelledSecret(s *body.Slot) bool {
	if s.Name != "value" && s.Name != "defaultValue" {
		return false
	}
	return slices.ContainsFunc([]any{s.Up.Old, s.Up.New, s.Up.Live}, func(o any) bool {
		name, _ := jsonvalue.Get(o, "name").(string)
		kind, _ := jsonvalue.Get(o, "type").(string)
		return namerule.SoundsSecret(name) || strings.EqualFold(kind, "SecureString") || strings.EqualFold(kind, "SecureObject")
	})
}

// Hides reports whether a value at a slot must not be shown at all.
func (sc Screen) Hides(s *body.Slot, value any) bool { return sc.hides(sc.markOf(s), s, value) }

func (sc Screen) hides(m mark, s *body.Slot, value any) bool {
	if m != unmarked {
		return m == secret
	}
	text, isText := value.(string)
	if !isText && (!jsonvalue.Is[json.Number](value) || s.Kind != "string") || body.IsResourceID(text) || s.Enum {
		return false
	}
	name := s.Named()
	if name.Own == "value" && s.Parent.IsTop("properties") {
		name.Owner = path.Base(sc.Type)
	}
	return holdsCredential(text) || namerule.SecretRule(name) != nil
}

// credential matches a key or a password inside a connection string or a URL.
var credential = regexp.MustCompile(`(?i)(^|[;?&\s])(password|pwd|\w*(account|access|api)key|\w*secret|\w*token|sharedaccesssignature|sig)\s*=[^;&]|[?&]code=[^&]|://[^/@\s]*:[^/@\s]+@`)

// jsonCredential matches one inside a string that holds JSON.
var jsonCredential = regexp.MustCompile(`(?i)"\w*(password|secret|token|(account|access|api|principal|private)_?key)"\s*:\s*"[^"]`)

func holdsCredential(text string) bool {
	return strings.ContainsAny(text, "=@") && credential.MatchString(text) ||
		strings.Contains(text, `"`) && jsonCredential.MatchString(text) ||
		strings.Contains(text, "PRIVATE KEY-----") || strings.HasPrefix(text, "Bearer ")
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
