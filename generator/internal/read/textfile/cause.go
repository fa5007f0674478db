package textfile

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// Stray returns the offset and the description of the first thing in text that comes from how the file was saved,
// merged or pasted, and that neither JSON nor YAML allows. The description is empty if there is none.
// It is meant for a text that does not parse, and never quotes it.
func Stray(text []byte) (offset int, what string) {
	for line := range bytes.Lines(text) {
		switch {
		case bytes.HasPrefix(line, []byte("```")):
			return offset, "the line is a Markdown code fence; remove it"
		case bytes.HasPrefix(line, []byte("<<<<<<< ")):
			return offset, "the file has a merge conflict"
		}
		for at, r := range string(line) {
			if r == 0 || r == utf8.RuneError && !bytes.HasPrefix(line[at:], []byte("\uFFFD")) {
				return offset + at, "the text is not UTF-8; save the file as UTF-8"
			}
			if r < ' ' && !unicode.IsSpace(r) {
				return offset + at, "the text has a control character"
			}
		}
		offset += len(line)
	}
	return 0, ""
}

// JSONFault returns the offset and the description of what makes a text invalid JSON, given where a decoder stopped.
// It never quotes the text, which may hold a secret.
func JSONFault(text []byte, stopped int) (offset int, what string) {
	if offset, what = Stray(text); what != "" {
		return offset, what
	}
	stopped = min(stopped, len(text))
	rest := bytes.TrimLeft(text[stopped:], " \t\r\n")
	next, _ := utf8.DecodeRune(rest)
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		what = "the text is empty"
	case len(rest) == 0:
		what = "the text ends too early"
	case next == '/' || next == '#':
		what = "JSON has no comments"
	case next == ',' || (next == '}' || next == ']') && bytes.HasSuffix(bytes.TrimSpace(text[:stopped]), []byte(",")):
		what = "a comma must stand between two values"
	case next == '\'' || next == '“' || next == '”' || next == '‘' || next == '’':
		what = "JSON takes only straight double quotes"
	case next == '\\':
		what = `a backslash in a text must be written as \\`
	case unicode.IsSpace(next):
		what = "the space here is not a plain one, as in text from a web page"
	case unicode.IsLetter(next):
		what = "only true, false and null can stand without quotes"
	default:
		what = "a comma, a colon, a quote or a bracket is missing or out of place"
	}
	return stopped, what
}
