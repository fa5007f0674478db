package typespec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// A token is a name, a literal or a sign, or else an opening bracket with all up to the closing one.
type token struct {
	text       string
	start, end int
	// doc is the doc comment that precedes the token.
	doc   string
	inner []token
}

var lexeme = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*|""".*?"""|"(?:[^"\\]|\\.)*"|` +
	"`[^`]*`" + `|[\pL\pN_$]+|\.\.\.|@@|=>|\S`)

var closers = map[string]string{"(": ")", "[": "]", "{": "}", "<": ">"}

// maxDepth bounds the nesting of brackets, and so the recursion of all that reads tokens.
const maxDepth = 200

// scan returns the outermost tokens of a source.
func scan(name string, text []byte) ([]token, error) {
	fault := func(offset int, what string) error {
		line, _ := textfile.Position(text, offset)
		return fmt.Errorf("%s:%d has %s", name, line, what)
	}
	open, doc := []token{{}}, ""
	for _, span := range lexeme.FindAllIndex(text, -1) {
		t, last := token{text: string(text[span[0]:span[1]]), start: span[0], end: span[1], doc: doc}, len(open)-1
		if strings.HasPrefix(t.text, "/**") {
			doc = t.text
		}
		if strings.HasPrefix(t.text, "/*") || strings.HasPrefix(t.text, "//") {
			continue
		}
		switch doc = ""; {
		case t.text == `"` || t.text == "/":
			return nil, fault(t.start, "a string or a comment that does not end")
		case len(open) > maxDepth:
			return nil, fault(t.start, fmt.Sprintf("brackets nested deeper than the limit of %d", maxDepth))
		case closers[t.text] != "":
			open = append(open, t)
		case t.text == closers[open[last].text]:
			open[last].end = t.end
			open[last-1].inner, open = append(open[last-1].inner, open[last]), open[:last]
		case slices.Contains([]string{")", "]", "}", ">"}, t.text):
			return nil, fault(t.start, "a bracket that closes nothing")
		default:
			open[last].inner = append(open[last].inner, t)
		}
	}
	if len(open) > 1 {
		return nil, fault(open[len(open)-1].start, "a bracket that is not closed")
	}
	return open[0].inner, nil
}

// name returns an identifier or a string without its quotes.
func (t token) name() string { return strings.Trim(t.text, "`\"") }

func (t token) isString() bool { return strings.HasPrefix(t.text, `"`) }

// A cursor is the tokens that are still to be read.
type cursor []token

// next takes a token, which is the zero one at the end.
func (c *cursor) next() (t token) {
	if len(*c) > 0 {
		t, *c = (*c)[0], (*c)[1:]
	}
	return t
}

func (c cursor) peek() token { return c.next() }

// take takes the next token if it has a text.
func (c *cursor) take(text string) (t token, ok bool) {
	if ok = c.peek().text == text; ok {
		t = c.next()
	}
	return t, ok
}

// until takes the tokens before the first of some signs, each of one character.
func (c *cursor) until(signs string) (taken cursor) {
	for len(*c) > 0 && (len(c.peek().text) > 1 || !strings.Contains(signs, c.peek().text)) {
		taken = append(taken, c.next())
	}
	return taken
}

// dotted takes a name such as Azure.Core.uuid. It returns the parts, and where they end.
func (c *cursor) dotted() (parts []string, end int) {
	for more := true; more; _, more = c.take(".") {
		t := c.next()
		parts, end = append(parts, t.name()), t.end
	}
	return parts, end
}

// split returns the runs of tokens between commas.
func (c cursor) split() (parts []cursor) {
	for ; len(c) > 0; c.next() {
		parts = append(parts, c.until(","))
	}
	return parts
}

// names returns the names of all tokens, at any depth.
func (c cursor) names() (all []string) {
	for _, t := range c {
		all = append(append(all, t.name()), cursor(t.inner).names()...)
	}
	return all
}

func last[T any](list []T) (item T) {
	if len(list) > 0 {
		item = list[len(list)-1]
	}
	return item
}
