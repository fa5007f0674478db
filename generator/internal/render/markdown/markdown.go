// Package markdown writes GitHub Flavored Markdown in which text from specs and overrides stays text,
// and fits a document into a comment.
package markdown

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

// joiner is an invisible character. GitHub finds mentions, issue numbers, emoji and mathematics
// after it has undone backslash escapes, so only a character in between stops them.
const joiner = "&#8288;"

var (
	escaper = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "~", `\~`, "[", `\[`, "]", `\]`,
		"<", "&lt;", ">", "&gt;", "&", "&amp;", "|", "&#124;",
		"@", "@"+joiner, "#", `\#`+joiner, "$", joiner+`\$`+joiner, "://", `\:`+joiner+"//")
	// autolink matches the start of what GitHub would still turn into a link or an emoji.
	autolink = regexp.MustCompile(`(?i)www\.|gh-\d|:[a-z0-9+\\_-]+:`)
	// opener matches what would start a list or underline a heading at the start of a line.
	opener = regexp.MustCompile(`^(?:[-+=]|\d+[.)](?: |$))`)
)

// Text returns s as one line that renders as s: it holds no markup, link, mention or issue reference.
func Text(s string) string {
	s = escaper.Replace(strings.TrimSpace(line(s)))
	if strings.Count(s, ":") > 1 || strings.Contains(s, "-") || strings.ContainsAny(s, "wW") {
		s = autolink.ReplaceAllStringFunc(s, func(m string) string {
			if m[0] == ':' {
				return ":" + joiner + m[1:] + joiner
			}
			return m[:2] + joiner + m[2:]
		})
	}
	if opener.MatchString(s) {
		at := strings.IndexAny(s, "-+=.)")
		s = s[:at] + `\` + s[at:]
	}
	return s
}

// Code returns s as inline code on one line, or "" for an empty s.
func Code(s string) string {
	if s = strings.TrimSpace(line(s)); s == "" {
		return ""
	}
	ticks := strings.Repeat("`", longestTicks(s)+1)
	if len(ticks) > 1 {
		s = " " + s + " "
	}
	return ticks + s + ticks
}

// Fence returns s as a fenced block that s cannot close, followed by a blank line. It must start a line.
func Fence(language, s string) string {
	s = strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && hidden(r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(s, "\r\n", "\n"))
	ticks := strings.Repeat("`", max(3, longestTicks(s)+1))
	return ticks + language + "\n" + strings.TrimSuffix(s, "\n") + "\n" + ticks + "\n\n"
}

var destination = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C",
	"`", "%60", `"`, "%22", "|", "%7C", "&", "&amp;")

// Link returns a link with a label, which is text. An address that is not http or https comes back as inline code.
func Link(label, address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || line(address) != address {
		return Code(address)
	}
	return "[" + Text(label) + "](" + destination.Replace(address) + ")"
}

// Row returns a line of a table. The cells are Markdown already, as Text, Code and Link return it.
func Row(cells ...string) string {
	var row strings.Builder
	for _, cell := range cells {
		row.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	return row.String() + "|\n"
}

// Header returns the two lines that open a table.
func Header(cells ...string) string {
	return Row(cells...) + strings.Repeat("|---", len(cells)) + "|\n"
}

// line puts a space for each line break and each character that does not show.
func line(s string) string {
	return strings.Map(func(r rune) rune {
		if hidden(r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(s, "\r\n", "\n"))
}

func hidden(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

func longestTicks(s string) int {
	longest, run := 0, 0
	for i := range len(s) {
		if run++; s[i] != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}
