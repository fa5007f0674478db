// Package prose finds words and phrases in the English of names and descriptions.
// It uses no regular expression, because it runs on every property of every version.
package prose

import (
	"bytes"
	"iter"
	"strconv"
	"strings"
)

func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isUpper(c) || isLower(c) }

// AppendLower appends a text with its ASCII letters in lower case.
func AppendLower(out []byte, text string) []byte {
	out = append(out, text...)
	added := out[len(out)-len(text):]
	for i, c := range added {
		if isUpper(c) {
			added[i] = c | ' '
		}
	}
	return out
}

// Words returns the words of a text in lower case. Anything but an ASCII letter parts words,
// and so does a change of case: "publicIPAddress" has three.
func Words(text string) []string {
	all := string(AppendLower(make([]byte, 0, 256), text))
	words := make([]string, 0, len(text)/5+1)
	for start, i := 0, 0; i <= len(text); i++ {
		letter := i < len(text) && isLetter(text[i])
		if letter && (i == start || !startsWord(text, i)) {
			continue
		}
		if i > start {
			words = append(words, all[start:i])
		}
		if start = i; !letter {
			start++
		}
	}
	return words
}

// startsWord is for a letter that follows a letter. The s of "IPs" starts no word with the P.
func startsWord(text string, i int) bool {
	if !isUpper(text[i]) || isLower(text[i-1]) {
		return isUpper(text[i])
	}
	return i+2 < len(text) && isLower(text[i+1]) && isLower(text[i+2])
}

// NameWords returns the words of a name, each made singular.
func NameWords(name string) []string {
	words := Words(name)
	for i, word := range words {
		words[i] = Singular(word)
	}
	return words
}

// Singular drops the regular plural ending of a word in lower case.
func Singular(word string) string {
	ends := func(ending string) bool { return strings.HasSuffix(word, ending) }
	switch {
	case word == "ids" || word == "ips" || word == "skus":
	case len(word) <= 3 || !ends("s") || ends("ss") || ends("us"):
		return word
	case ends("ies"):
		return word[:len(word)-3] + "y"
	case ends("sses") || ends("xes"):
		return word[:len(word)-2]
	}
	return word[:len(word)-1]
}

// HasStem reports whether a text contains one of some lower-case strings, in any case.
func HasStem(text string, stems ...string) bool {
	lower := AppendLower(make([]byte, 0, 512), text)
	for _, stem := range stems {
		if bytes.Contains(lower, []byte(stem)) {
			return true
		}
	}
	return false
}

// Sentences yields the parts of a text that end in a blank line, or in a full stop or semicolon before white space or a
// tag.
func Sentences(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := 0
		for i := range len(text) {
			if i == len(text)-1 || endsSentence(text[i], text[i+1:]) {
				if sentence := strings.TrimSpace(text[start : i+1]); sentence != "" && !yield(sentence) {
					return
				}
				start = i + 1
			}
		}
	}
}

func endsSentence(c byte, rest string) bool {
	if c == '\n' {
		return strings.HasPrefix(strings.TrimPrefix(rest, "\r"), "\n")
	}
	return (c == '.' || c == ';') && strings.IndexByte(" \r\n<", rest[0]) >= 0
}

// maxQuote bounds the characters of a quotation.
const maxQuote = 240

// Quote returns a text on one line, in quotation marks, and cut short if it is long.
func Quote(text string) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > maxQuote {
		runes = append(runes[:maxQuote], '…')
	}
	return `"` + string(runes) + `"`
}

// Count words a number of things, as in "1 finding" and "2 findings".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}
