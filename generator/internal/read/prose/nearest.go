package prose

import (
	"fmt"
	"strings"

	"github.com/azmend/azmend/internal/nearest"
)

// Nearest returns the candidate closest to word without regard to case, or "" when none is close.
// Of equally close candidates the first wins.
func Nearest(word string, candidates []string) string {
	return nearest.Within(max(2, len(word)/2), word, candidates)
}

// Hint returns a clause to end an error with: the nearest candidate, or else the candidates if they are few.
func Hint(word string, candidates []string) string {
	if name := Nearest(word, candidates); name != "" {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	if len(candidates) == 0 || len(candidates) > 16 {
		return ""
	}
	return "; expected one of: " + strings.Join(candidates, ", ")
}

// Similarity is 1 for names that differ only in case, and 0 for those that have nothing in common.
func Similarity(a, b string) float64 {
	return 1 - float64(nearest.Distance(a, b))/float64(max(len(a), len(b), 1))
}
