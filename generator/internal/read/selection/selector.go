package selection

import (
	"fmt"
	"regexp"
	"strings"
)

// A Selector names some types, at one API version or at any. It is written GLOB[@VERSION].
type Selector struct {
	// Text is the selector as it was given. Version is empty when it names none.
	Text, Glob, Version string

	// pattern is nil when the glob has no wildcard.
	pattern *regexp.Regexp
}

// Parse reads a selector. A * in the glob matches any characters, slashes too, and a bare namespace stands for all its
// types.
func Parse(text string) (s Selector, err error) {
	glob, version, versioned := strings.Cut(strings.TrimSpace(text), "@")
	if glob == "" || versioned && version == "" {
		return s, fmt.Errorf("selector %q must have the form GLOB or GLOB@VERSION", text)
	}
	if !strings.ContainsAny(glob, "/*") {
		glob += "/*"
	}
	s = Selector{Text: text, Glob: glob, Version: version}
	if strings.ContainsAny(glob, "*?") {
		pattern := strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(glob))
		if s.pattern, err = regexp.Compile("(?is)^" + pattern + "$"); err != nil {
			return s, fmt.Errorf("selector %q: %w", text, err)
		}
	}
	return s, nil
}

// Literal reports whether the glob is the name of one type.
func (s Selector) Literal() bool { return s.pattern == nil }

// Matches reports whether the glob matches the name of a type, without regard to case.
func (s Selector) Matches(name string) bool {
	if s.Literal() {
		return strings.EqualFold(s.Glob, name)
	}
	return s.Glob == "*" || s.pattern.MatchString(name)
}

// Allows reports whether the selector names a version, or none.
func (s Selector) Allows(version string) bool {
	return s.Version == "" || strings.EqualFold(s.Version, version)
}
