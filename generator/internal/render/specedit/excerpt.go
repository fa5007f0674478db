package specedit

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tailscale/hujson"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// An Op says what a fix does to a line. It is the line's first character in a diff.
type Op byte

// The ops. A Gap stands for lines that are not shown.
const (
	Same    Op = ' '
	Added   Op = '+'
	Removed Op = '-'
	Gap     Op = '.'
)

// A Line is a line of an excerpt.
type Line struct {
	Op Op
	// Number is the line's number in the file, or 0 for an added line or a gap.
	Number int
	Text   string
}

// A Size bounds an excerpt.
type Size struct {
	// Head is how many of the first lines are shown, changed or not.
	Head int
	// Width is the length in bytes at which a line is cut. Descriptions run to thousands.
	Width int
}

// Excerpt returns the first lines of the schema or operation at a position, and the lines
// that a fix changes. The fix may be nil. The lines lose their common indentation, and long ones are cut.
// There are none when the text has no object at the position.
func Excerpt(text []byte, at specs.Pos, fix *findings.Fix, size Size) []Line {
	rest := bytes.TrimLeft(text[min(at.Offset, len(text)):], ": \t\r\n")
	lenient := []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}
	schema, err := jsontext.NewDecoder(bytes.NewBuffer(rest), lenient...).ReadValue()
	if err != nil || at.Offset == 0 || schema.Kind() != '{' {
		return nil
	}
	start := max(bytes.LastIndexByte(text[:at.Offset-1], '"'), 0)
	key := string(text[start : len(text)-len(rest)])
	indent := string(text[len(bytes.TrimRight(text[:start], " \t")):start])
	before := strings.Split(key+string(schema), "\n")
	after := before
	if fix != nil && fix.Key != findings.KeyRequired {
		if v, err := hujson.Parse(schema); err == nil && apply(v.Value.(*hujson.Object), *fix, false) == nil {
			after = strings.Split(key+v.String(), "\n")
		}
	}

	same, tail := 0, 0
	for same < min(len(before), len(after)) && before[same] == after[same] {
		same++
	}
	for same+tail < min(len(before), len(after)) && before[len(before)-1-tail] == after[len(after)-1-tail] {
		tail++
	}
	var lines []Line
	add := func(op Op, number int, text string) {
		text = strings.TrimSuffix(strings.TrimPrefix(text, indent), "\r")
		lines = append(lines, Line{op, number, cut(text, size.Width)})
	}
	keep := func(from, to int) {
		for i := from; i < to; i++ {
			if i < size.Head || to-max(from, size.Head) == 1 { // A gap of one line would save nothing.
				add(Same, at.Line+i, before[i])
			} else if len(lines) == 0 || lines[len(lines)-1].Op != Gap {
				add(Gap, 0, "")
			}
		}
	}
	keep(0, same)
	for i := same; i < len(before)-tail; i++ {
		add(Removed, at.Line+i, before[i])
	}
	for _, line := range after[same : len(after)-tail] {
		add(Added, 0, line)
	}
	keep(len(before)-tail, len(before))
	return lines
}

// Changes reports whether an excerpt shows a change.
func Changes(lines []Line) bool {
	return slices.ContainsFunc(lines, func(l Line) bool { return l.Op == Added || l.Op == Removed })
}

func cut(line string, width int) string {
	if len(line) > width {
		end := width
		for end > 0 && !utf8.RuneStart(line[end]) {
			end--
		}
		line = line[:end] + "…"
	}
	return strings.ToValidUTF8(line, "\uFFFD")
}
