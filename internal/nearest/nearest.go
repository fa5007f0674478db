// Package nearest finds the name that a user probably meant. It is the one measure of how alike two names are,
// and stands here because package lifecycle may use only the standard library.
package nearest

import "strings"

// distance counts the letters that must be added, dropped, changed or swapped to turn one name into another,
// without regard to case.
func distance(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	// The rows hold the distances from the last three prefixes of a to each prefix of b.
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for i := range len(a) + 1 {
		older, last, row = last, row, older
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = last[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(last[j], row[j-1], last[j-1], older[j-2])
			default:
				row[j] = 1 + min(last[j], row[j-1], last[j-1])
			}
		}
	}
	return row[len(b)]
}

// Within returns the candidate that is nearest to a word and within a distance of it, or "".
// Of equally near candidates the first wins.
func Within(limit int, word string, candidates []string) (best string) {
	for _, candidate := range candidates {
		if len(word)-len(candidate) > limit || len(candidate)-len(word) > limit {
			continue
		}
		if d := distance(word, candidate); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best
}

// Typo returns the candidate that a word is most likely a slip of the keyboard for, or "".
func Typo(word string, candidates []string) string {
	return Within(min(2, len(word)/4), word, candidates)
}
