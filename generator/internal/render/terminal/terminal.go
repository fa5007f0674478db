// Package terminal makes text from specs, overrides and bodies safe to print.
package terminal

import (
	"strings"
	"unicode"
)

// Line turns control characters into spaces, so the text stays on one line and cannot steer the terminal.
func Line(text string) string {
	return strings.TrimRight(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text), " ")
}
