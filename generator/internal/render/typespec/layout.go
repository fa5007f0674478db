package typespec

import (
	"bytes"

	"github.com/aymanbagabas/go-udiff"
)

// indent returns the white space before an offset, and whether nothing else stands before it on its line.
func (f *file) indent(at int) (indent string, first bool) {
	before := bytes.TrimRight(f.text[:at], " \t")
	return string(f.text[len(before):at]), len(before) == 0 || last(before) == '\n'
}

func (f *file) lineEnd() string {
	if bytes.Contains(f.text, []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}

// cut removes a span with the white space after it, and with its lines if it has them to itself.
func (f *file) cut(start, end int) udiff.Edit {
	rest := bytes.TrimLeft(f.text[end:], " \t")
	if indent, first := f.indent(start); first && bytes.HasPrefix(rest, []byte(f.lineEnd())) {
		start, rest = start-len(indent), rest[len(f.lineEnd()):]
	}
	return udiff.Edit{Start: start, End: len(f.text) - len(rest)}
}

// before puts a text before an offset, on a line of its own if the offset begins one.
func (f *file) before(at int, text string) udiff.Edit {
	if indent, first := f.indent(at); first {
		return udiff.Edit{Start: at - len(indent), End: at - len(indent), New: indent + text + f.lineEnd()}
	}
	return udiff.Edit{Start: at, End: at, New: text + " "}
}

// after puts a statement after the one that ends at an offset, with a blank line between them.
func (f *file) after(end int, text string) udiff.Edit {
	indent, _ := f.indent(end - 1)
	if eol := f.lineEnd(); bytes.HasPrefix(f.text[end:], []byte(eol)) {
		return udiff.Edit{Start: end + len(eol), End: end + len(eol), New: eol + indent + text + eol}
	}
	return udiff.Edit{Start: end, End: end, New: f.lineEnd() + f.lineEnd() + indent + text}
}
