package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/apiversion"
)

// A leftOutGroup holds the PUTs, oldest first, that share a template and a reason.
type leftOutGroup struct {
	puts     []specs.LeftOut
	versions []string
}

func groupLeftOut(all []specs.LeftOut) (groups []leftOutGroup) {
	cause := func(a, b specs.LeftOut) int {
		return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Template, b.Template),
			strings.Compare(a.Reason, b.Reason))
	}
	sorted := slices.SortedStableFunc(slices.Values(all), func(a, b specs.LeftOut) int {
		return cmp.Or(cause(a, b), apiversion.Compare(a.Version, b.Version))
	})
	for i, l := range sorted {
		if i == 0 || cause(sorted[i-1], l) != 0 {
			groups = append(groups, leftOutGroup{})
		}
		g := &groups[len(groups)-1]
		g.puts, g.versions = append(g.puts, l), slices.Compact(append(g.versions, l.Version))
	}
	return groups
}
