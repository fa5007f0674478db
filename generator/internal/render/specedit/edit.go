// Package specedit turns a finding's fix into a change of a spec file's text, in the file's own formatting.
package specedit

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
)

// An object is a JSON object in a text. Start and end take in its braces.
type object struct {
	start, end int
	members    []member
}

// A member runs from the opening quote of its key to the end of its value.
type member struct {
	name                       string
	start, keyEnd, value, stop int
}

// spaced is false for a member of minified JSON.
func (m member) spaced() bool { return m.value > m.keyEnd+1 }

var errNoObject = errors.New("its schema is not a JSON object")

// objectAt reads the object that follows the key that ends at an offset.
func objectAt(text []byte, offset int) (object, error) {
	o := object{start: skip(text, min(offset, len(text)), ':')}
	dec := newDecoder(text[o.start:])
	here := func() int { return o.start + int(dec.InputOffset()) }
	if token, err := dec.ReadToken(); err != nil || token.Kind() != '{' {
		return o, errNoObject
	}
	for {
		m := member{start: skip(text, here(), ',')}
		token, err := dec.ReadToken()
		if err != nil || token.Kind() == '}' {
			o.end = here()
			return o, err
		}
		m.name, m.keyEnd = token.String(), here()
		if err := dec.SkipValue(); err != nil {
			return o, err
		}
		m.value, m.stop = skip(text, m.keyEnd, ':'), here()
		o.members = append(o.members, m)
	}
}

// skip returns the first offset from at on that holds neither white space nor the separator.
func skip(text []byte, at int, separator byte) int {
	for at < len(text) && (text[at] == separator || strings.IndexByte(" \t\r\n", text[at]) >= 0) {
		at++
	}
	return at
}

// indentAt returns the white space before an offset, and whether nothing else stands before it on its line.
func indentAt(text []byte, at int) (indent string, first bool) {
	before := bytes.TrimRight(text[:at], " \t")
	return string(text[len(before):at]), bytes.HasSuffix(before, []byte("\n"))
}

func (o object) has(key string) bool {
	return slices.ContainsFunc(o.members, func(m member) bool { return m.name == key })
}

// value returns the text of a member's value, or nil.
func (o object) value(text []byte, key string) []byte {
	for _, m := range o.members {
		if m.name == key {
			return text[m.value:m.stop]
		}
	}
	return nil
}

var stringArray = regexp.MustCompile(`": *\[(\s*)"`)

// spreadsArrays reports whether a file gives each string of an array its own line, as upstream's formatter does.
func spreadsArrays(text []byte) bool {
	m := stringArray.FindSubmatch(text)
	return m == nil || bytes.Contains(m[1], []byte("\n"))
}

func (o object) edit(text []byte, fix findings.Fix, spread bool) (udiff.Edit, error) {
	named := func(m member) bool { return m.name == fix.Key }
	i := slices.IndexFunc(o.members, named)
	switch {
	case i >= 0 && slices.ContainsFunc(o.members[i+1:], named):
		return udiff.Edit{}, fmt.Errorf("its schema has the key %s twice", fix.Key)
	case i < 0 && fix.Value == "":
		return udiff.Edit{}, fmt.Errorf("the key %s stands in a definition that it refers to", fix.Key)
	case fix.Value == "":
		return o.remove(text, i), nil
	case i >= 0:
		m := o.members[i]
		return udiff.Edit{Start: m.value, End: m.stop, New: o.format(text, m, fix, spread)}, nil
	case len(o.members) == 0:
		return udiff.Edit{Start: o.start + 1, End: o.start + 1, New: fmt.Sprintf("%q: %s", fix.Key, fix.Value)}, nil
	}
	next := o.successor(text)
	added := fmt.Sprintf("%q%s%s,", fix.Key, text[next.keyEnd:next.value], o.format(text, next, fix, spread))
	indent, first := indentAt(text, next.start)
	if !first {
		if next.spaced() {
			added += " "
		}
		return udiff.Edit{Start: next.start, End: next.start, New: added}, nil
	}
	at := next.start - len(indent)
	return udiff.Edit{Start: at, End: at, New: indent + added + lineEnd(text, at)}, nil
}

// successor returns the member before which a new one goes, so that no line needs a new comma: the first that
// spans lines, or else the last. It avoids the default, which another fix may remove.
func (o object) successor(text []byte) member {
	next := o.members[0]
	for _, m := range o.members {
		if m.name == "default" {
			continue
		}
		if next = m; bytes.Contains(text[m.start:m.stop], []byte("\n")) {
			break
		}
	}
	return next
}

func (o object) remove(text []byte, i int) udiff.Edit {
	m := o.members[i]
	switch {
	case len(o.members) == 1:
		return udiff.Edit{Start: o.start + 1, End: o.end - 1}
	case i == len(o.members)-1:
		return udiff.Edit{Start: o.members[i-1].stop, End: m.stop}
	}
	next := o.members[i+1]
	indent, first := indentAt(text, m.start)
	if nextIndent, nextFirst := indentAt(text, next.start); first && nextFirst {
		return udiff.Edit{Start: m.start - len(indent), End: next.start - len(nextIndent)}
	}
	return udiff.Edit{Start: m.start, End: next.start}
}

// format lays a fix's value out like the member that it replaces or stands beside.
func (o object) format(text []byte, like member, fix findings.Fix, spread bool) string {
	value := jsontext.Value(fix.Value)
	indent, first := indentAt(text, like.start)
	if !first || !spread {
		_ = value.Format(jsontext.SpaceAfterComma(like.spaced()), jsontext.SpaceAfterColon(like.spaced())) // A value that is not valid stays as it is.
		return string(value)
	}
	outer, _ := indentAt(text, o.end-1)
	step := strings.TrimPrefix(indent, outer)
	_ = value.Format(jsontext.WithIndentPrefix(indent), jsontext.WithIndent(step))
	return strings.ReplaceAll(string(value), "\n", lineEnd(text, like.start-len(indent)))
}

// lineEnd returns the line break that precedes the start of a line.
func lineEnd(text []byte, start int) string {
	if bytes.HasSuffix(text[:start], []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}
