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
