package prose

import (
	"slices"
	"strings"
)

// A PhraseSet holds runs of words, by their first word. The nil set holds none.
type PhraseSet map[string][][]string

// Phrases reads a list of lower-case phrases with commas between them.
func Phrases(list string) PhraseSet {
	set := PhraseSet{}
	for phrase := range strings.SplitSeq(list, ",") {
		words := strings.Fields(phrase)
		set[words[0]] = append(set[words[0]], words)
	}
	return set
}

// In reports whether one of the phrases stands in a run of words.
func (set PhraseSet) In(words []string) bool {
	return InOrder(words, 0, set)
}

// Ends reports whether a run of words ends in one of the phrases.
func (set PhraseSet) Ends(words []string) bool {
	for i, word := range words {
		if slices.ContainsFunc(set[word], func(phrase []string) bool { return slices.Equal(phrase, words[i:]) }) {
			return true
		}
	}
	return false
}

// InOrder reports whether a phrase of each set stands in a run of words, in order and with at most gap words between
// two.
func InOrder(words []string, gap int, sets ...PhraseSet) bool {
	for i := range words {
		if begins(words[i:], gap, sets) {
			return true
		}
	}
	return false
}

// begins is InOrder for a first phrase that starts at the first word.
func begins(words []string, gap int, sets []PhraseSet) bool {
	for _, phrase := range sets[0][words[0]] {
		if len(phrase) > len(words) || !slices.Equal(phrase, words[:len(phrase)]) {
			continue
		}
		if len(sets) == 1 {
			return true
		}
		for next := len(phrase); next <= len(phrase)+gap && next < len(words); next++ {
			if begins(words[next:], gap, sets[1:]) {
				return true
			}
		}
	}
	return false
}
