package yamlfile

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// A syntaxFault is what the parser says of a text. Its line, counted from 0, is where the enclosing construct starts.
type syntaxFault struct {
	message string
	lines   []string
	line    int
}

// A diagnosis recognizes one common cause of a syntax fault. Its advice is empty if the cause is another.
type diagnosis func(syntaxFault) (line, column int, advice string)

var diagnoses = []diagnosis{barePath, tabIndent, noBreakSpace, bareIndicator, reworded}

var linePrefix = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// syntaxError names the cause of the parser's error where it is a common one, and says how to mend it.
func syntaxError(name string, text []byte, err error) error {
	if offset, what := textfile.Stray(text); what != "" {
		line, column := textfile.Position(text, offset)
		return Pos{name, line, column}.Errorf("%s", what)
	}
	f := syntaxFault{message: err.Error(), lines: strings.Split(string(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))), "\n")}
	if m := linePrefix.FindStringSubmatch(f.message); m != nil {
		f.message = f.message[len(m[0]):]
		n, _ := strconv.Atoi(m[1])
		f.line = min(max(n, 1), len(f.lines)) - 1
	}
	for _, diagnose := range diagnoses {
		if line, column, advice := diagnose(f); advice != "" {
			return Pos{name, line + 1, column + 1}.Errorf("%s", advice)
		}
	}
	return Pos{name, f.line + 1, 1}.Errorf("invalid YAML: %s", f.message)
}

func (f syntaxFault) says(phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(f.message, phrase) })
}

var bareSteps = regexp.MustCompile(`(?:^|[\[{,]|\{.*:)[ \t]*([\w.*$@\\-]+(?:\[\]|\{\})(?:[\w.*$@\\-]|\[\]|\{\})*)`)

// barePath finds a path with [] or {} that stands unquoted inside [ ] or { }.
func barePath(f syntaxFault) (line, column int, advice string) {
	for i := f.line; i < len(f.lines) && f.says("expected ','"); i++ {
		code, _, _ := strings.Cut(f.lines[i], "#")
		if m := bareSteps.FindStringSubmatchIndex(code); m != nil {
			return i, m[2], fmt.Sprintf("a path with [] or {} needs quotes in YAML's flow style: write %q", code[m[2]:m[3]])
		}
	}
	return 0, 0, ""
}

func tabIndent(f syntaxFault) (line, column int, advice string) {
	for i := f.line; i < min(f.line+2, len(f.lines)); i++ {
		if strings.HasPrefix(strings.TrimLeft(f.lines[i], " "), "\t") {
			return i, 0, "the line is indented with a tab, and YAML allows only spaces"
		}
	}
	return 0, 0, ""
}

func noBreakSpace(f syntaxFault) (line, column int, advice string) {
	for i := max(f.line-1, 0); i <= f.line; i++ {
		if at := strings.IndexRune(f.lines[i], '\u00A0'); at >= 0 {
			return i, at, "the line has a no-break space, as text from a web page often does; type a plain one"
		}
	}
	return 0, 0, ""
}

var (
	// These find a value that opens with a character of YAML's own, in block style and inside [ ] or { }.
	blockIndicator = regexp.MustCompile(`^ *(?:- +)*(?:- +|[\w.-]+: +)([>|*@%\x60].*?)(?: +#.*| *)$`)
	flowIndicator  = regexp.MustCompile(`^(?:[^"'#]|"[^"]*"|'[^']*')*?(?:[\[,] *|: +)([>|*@%\x60](?:[^,\]}]|, *[<>])*)`)
	unknownAnchor  = regexp.MustCompile(`^unknown anchor '(.*)'`)
)

// bareIndicator finds a value such as >=2023-05-01 or */servers, which YAML takes for a block of text or an alias.
func bareIndicator(f syntaxFault) (line, column int, advice string) {
	if m := unknownAnchor.FindStringSubmatch(f.message); m != nil {
		// The parser gives this fault no line.
		f.line = max(0, slices.IndexFunc(f.lines, func(line string) bool { return strings.Contains(line, "*"+m[1]) }))
	} else if !f.says("expected comment or line break", "cannot start any token", "expected alphabetic or numeric", "indentation indicator") {
		return 0, 0, ""
	}
	for _, pattern := range []*regexp.Regexp{blockIndicator, flowIndicator} {
		if m := pattern.FindStringSubmatchIndex(f.lines[f.line]); m != nil {
			value := strings.TrimSpace(f.lines[f.line][m[2]:m[3]])
			return f.line, m[2], fmt.Sprintf("a value that starts with %c needs quotes in YAML: write %q", value[0], value)
		}
	}
	return 0, 0, ""
}

// reworded puts the cause in the place of the parser's words.
func reworded(f syntaxFault) (line, column int, advice string) {
	switch {
	case f.says("mapping values are not allowed"):
		advice = `a value with ": " in it needs quotes, or else the line is indented too far`
	case f.says("unknown escape character", "expected hexdecimal number"):
		advice = "a backslash has a meaning between double quotes; use single quotes"
	case f.says("exceeded max depth"):
		advice = tooDeep
	}
	return f.line, 0, advice
}
