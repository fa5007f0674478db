package jsonvalue

import (
	"encoding/json"
	"math/big"
	"regexp"
	"strings"
)

// number matches a JSON number. Its length and its exponent are bounded, so that exact arithmetic on it stays quick.
var number = regexp.MustCompile(`^-?(0|[1-9]\d{0,399})(\.\d{1,400})?([eE][-+]?0*\d{1,3})?$`)

// IsNumber reports whether a text is a JSON number, of at most 400 digits on each side of the point and 3 in the
// exponent.
func IsNumber[T ~string](text T) bool {
	digits := 0
	for digits < len(text) && text[digits] >= '0' && text[digits] <= '9' {
		digits++
	}
	if digits == len(text) { // Most numbers are plain counts, which need no pattern.
		return digits == 1 || digits > 1 && digits <= 400 && text[0] != '0'
	}
	return (digits > 0 || text[0] == '-') && number.MatchString(string(text))
}

// Number returns the exact value of a JSON number, or nil for any other text.
func Number[T ~string](text T) *big.Rat {
	if !IsNumber(text) {
		return nil
	}
	value, _ := new(big.Rat).SetString(string(text))
	return value
}

var dottedVersion = regexp.MustCompile(`^[vV]?(\d{1,400}(?:\.\d{1,400})*)$`)

// Growth is positive when a number or a dotted version grows, negative when it shrinks, and zero when neither
// can be shown. Versions compare as far as both go, since "1.29" may stand for "1.29.4".
func Growth(before, after any) int {
	a, b := magnitudes(before), magnitudes(after)
	for i := range min(len(a), len(b)) {
		if order := b[i].Cmp(a[i]); order != 0 {
			return order
		}
	}
	return 0
}

func magnitudes(value any) (parts []*big.Rat) {
	switch value := value.(type) {
	case json.Number:
		if n := Number(value); n != nil {
			parts = append(parts, n)
		}
	case string:
		if match := dottedVersion.FindStringSubmatch(value); match != nil {
			for part := range strings.SplitSeq(match[1], ".") {
				n, _ := new(big.Rat).SetString(part)
				parts = append(parts, n)
			}
		}
	}
	return parts
}
