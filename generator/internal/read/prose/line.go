package prose

import (
	"strings"
	"unicode"
)

// Line turns control characters into spaces, so that a text stays on one line and cannot steer a terminal.
func Line(text string) string {
	return strings.TrimRight(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text), " ")
}
