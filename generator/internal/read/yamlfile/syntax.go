package yamlfile

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

var parserPrefix = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// stray finds what comes from saving or pasting: a byte that is no text, a no-break space, a tab that indents, or a
// code fence. The parser does not say which character it has stopped at.
var stray = regexp.MustCompile(`(?m)([\x00-\x08\x{a0}\x{fffd}]|^ *\t|^\x60)`)

// unquoted holds the values that our formats invite, and that YAML takes only in quotes. Each has the parser's words
// for the fault, and patterns for a line whose first group is the value.
var unquoted = []struct {
	fault    *regexp.Regexp
	patterns []*regexp.Regexp
	what     string
}{
	{regexp.MustCompile(`expected ','`), []*regexp.Regexp{
		regexp.MustCompile(
			`^(?:[^#]*?[\[{,]|[^#]*?\{[^#]*:)?[ \t]*([\w.*$@\\-]+(?:\[\]|\{\})(?:[\w.*$@\\-]|\[\]|\{\})*)`),
	}, "a path with [] or {} needs quotes in YAML's flow style"},
	{regexp.MustCompile(`any token|or line break|or numeric|indentation indicator|unknown anchor`), []*regexp.Regexp{
		regexp.MustCompile(`^ *(?:- +)*(?:- +|[\w.-]+: +)(\*\S*[^\s\w]\S*?|\*|>[ =]*\d.*?)(?: +#.*|\s*)$`),
		regexp.MustCompile(`^(?:[^"'#]|"[^"]*"|'[^']*')*?(?:[\[,] *|: +)((?:\*|>[ =]*\d)(?:[^,\]}\r]|, *[<>])*)`),
	}, "a value that starts with > or * needs quotes in YAML"},
}

// syntaxError gives the parser's error a place. The parser names the line on which the enclosing construct starts.
func syntaxError(name string, text []byte, err error) error {
	message, line := err.Error(), 1
	if m := parserPrefix.FindStringSubmatch(message); m != nil {
		n, _ := strconv.Atoi(m[1])
		message, line = message[len(m[0]):], max(n, 1)
	}
	if strings.HasPrefix(message, "exceeded max depth") { // The parser's own limit is higher than ours.
		message = tooDeep
	}
	lines := strings.Split(string(text), "\n")
	for _, value := range unquoted {
		for i := line - 1; i < len(lines) && value.fault.MatchString(message); i++ {
			for _, pattern := range value.patterns {
				if m := pattern.FindStringSubmatchIndex(lines[i]); m != nil {
					return Pos{name, i + 1, m[2] + 1}.Errorf("%s: write %q", value.what, lines[i][m[2]:m[3]])
				}
			}
		}
	}
	if m := stray.FindSubmatchIndex(text); m != nil {
		if at, column := textfile.Position(text, m[2]); line == 1 || line-1 <= at && at <= line+1 {
			return Pos{name, at, column}.Errorf("invalid YAML: %s; the character here is %q", message, text[m[2]:m[3]])
		}
	}
	return Pos{name, line, 1}.Errorf("invalid YAML: %s", message)
}
