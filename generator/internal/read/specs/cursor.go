package specs

import (
	"bytes"
	"errors"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// A cursor moves through the outer objects of a JSON text. Unlike a jsontext.Decoder, to which it leaves
// all but plain names, it can jump over a value that is known to be valid.
type cursor struct {
	text []byte
	at   int

	rest bytes.Buffer
	dec  jsontext.Decoder
}

// errSyntax is all that a cursor says of invalid JSON.
var errSyntax = errors.New("the text is not JSON")

// peek moves past white space, and returns the byte there, or 0 at the end.
func (c *cursor) peek() byte {
	for ; c.at < len(c.text); c.at++ {
		if b := c.text[c.at]; b != ' ' && b != '\n' && b != '\r' && b != '\t' {
			return b
		}
	}
	return 0
}

func (c *cursor) take(b byte) bool {
	if c.peek() != b {
		return false
	}
	c.at++
	return true
}

// value moves past the next value, and returns its text.
func (c *cursor) value() (jsontext.Value, error) {
	c.rest = *bytes.NewBuffer(c.text[c.at:])
	c.dec.Reset(&c.rest, lenient...)
	raw, err := c.dec.ReadValue()
	if err != nil {
		return nil, errSyntax
	}
	c.at += int(c.dec.InputOffset())
	return c.text[c.at-len(raw) : c.at], nil
}

func (c *cursor) skip() error {
	_, err := c.value()
	return err
}

// unquoted moves past a string, and returns what it says.
func (c *cursor) unquoted() ([]byte, error) {
	if c.peek() != '"' {
		return nil, errSyntax
	}
	if text, _, closed := bytes.Cut(c.text[c.at+1:], []byte(`"`)); closed && jsonvalue.IsPlainText(text) {
		c.at += len(text) + 2
		return text, nil
	}
	raw, err := c.value()
	if err != nil {
		return nil, err
	}
	text, _ := jsontext.AppendUnquote(nil, raw) // It has replaced the stray bytes that it complains of.
	return text, nil
}

// members calls read at the value of each member of the next value, with the name and the offset of its end.
// It skips a value that is no object.
func (c *cursor) members(read func(name []byte, end int) error) error {
	if !c.take('{') {
		return c.skip()
	}
	for first := true; !c.take('}'); first = false {
		if !first && !c.take(',') {
			return errSyntax
		}
		name, err := c.unquoted()
		end := c.at
		if err != nil || !c.take(':') {
			return errSyntax
		}
		c.peek()
		if err := read(name, end); err != nil {
			return err
		}
	}
	return nil
}
