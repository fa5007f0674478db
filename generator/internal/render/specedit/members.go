package specedit

import (
	"bytes"
	"iter"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// A Member is a member of any object in a JSON text.
type Member struct {
	Pointer jsontext.Pointer
	// Offset is where its key ends.
	Offset int
	// starts holds the offsets of the objects around it, the innermost last.
	starts []int
}

// Members yields the members that are wanted for their name and offset, up to the first fault in the text.
func Members(text []byte, wanted func(name string, offset int) bool) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		dec := newDecoder(text)
		var starts []int
		for token, err := dec.ReadToken(); err == nil; token, err = dec.ReadToken() {
			offset := int(dec.InputOffset())
			switch around, read := dec.StackIndex(dec.StackDepth()); {
			case token.Kind() == '{':
				starts = append(starts, offset-1)
			case token.Kind() == '}':
				starts = starts[:len(starts)-1]
			case around == '{' && read%2 == 1 && wanted(token.String(), offset):
				if !yield(Member{dec.StackPointer(), offset, slices.Clone(starts)}) {
					return
				}
			}
		}
	}
}

// Value returns a key of the member's own value, or nil.
func (m Member) Value(text []byte, key string) []byte {
	o, _ := objectAt(text, m.Offset)
	return o.value(text, key)
}

func locate(text []byte, offset int) (Member, bool) {
	for m := range Members(text, func(_ string, at int) bool { return at == offset }) {
		return m, true
	}
	return Member{}, false
}

func newDecoder(text []byte) *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}
