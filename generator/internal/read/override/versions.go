package override

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/apiversion"
)

// A Range is a set of API versions: those that meet all the bounds of any one alternative.
// The nil Range holds every version.
type Range [][]bound

type bound struct{ operator, version string }

var boundSyntax = regexp.MustCompile(`^(?:([<>]=?)|=?=?)\s*(\d{4}-\d\d-\d\d(?:[-.][\w.-]+)?|v?\d+(?:\.\d+)+[\w.-]*)$`)

// ParseRange parses one version, or bounds joined by commas such as ">=2023-05-01, <2025-01-01".
func ParseRange(text string) (Range, error) {
	var bounds []bound
	for part := range strings.SplitSeq(text, ",") {
		m := boundSyntax.FindStringSubmatch(strings.TrimSpace(part))
		if m == nil {
			return nil, fmt.Errorf("%q is no version or bound; write 2023-05-01, "+
				"or bounds joined by commas such as \">=2023-05-01, <2025-01-01\"", strings.TrimSpace(part))
		}
		if m[1] == "" && strings.Contains(text, ",") {
			return nil,
				fmt.Errorf("a comma joins bounds that must all hold; write several versions as a list: [%s]", text)
		}
		bounds = append(bounds, bound{m[1], m[2]})
	}
	return Range{bounds}, nil
}

// Contains reports whether a version is in the range. A preview comes before the stable version of its date.
func (r Range) Contains(version string) bool {
	return r == nil || slices.ContainsFunc(r, func(bounds []bound) bool {
		return !slices.ContainsFunc(bounds, func(b bound) bool { return !b.holds(version) })
	})
}

func (b bound) holds(version string) bool {
	switch order := apiversion.Compare(version, b.version); {
	case order < 0:
		return strings.HasPrefix(b.operator, "<")
	case order > 0:
		return strings.HasPrefix(b.operator, ">")
	}
	return b.operator == "" || strings.HasSuffix(b.operator, "=")
}

func (r Range) String() string { return strings.Join(r.Alternatives(), " or ") }

// Alternatives returns the range as the items of versions spell it.
func (r Range) Alternatives() (alternatives []string) {
	for _, bounds := range r {
		parts := make([]string, len(bounds))
		for j, b := range bounds {
			parts[j] = b.operator + b.version
		}
		alternatives = append(alternatives, strings.Join(parts, ", "))
	}
	return alternatives
}
