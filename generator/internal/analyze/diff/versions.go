package diff

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/apiversion"
)

// Versions are those of one type on one side, oldest first.
type Versions struct {
	// Have lists all that the side has, and Picked those of them that are selected.
	Have, Picked []string
	// Shipped is set on an older side whose picks a provider has had, so that its users' state may name them.
	Shipped bool
}

// A Step is what has to be said of one version of a type.
type Step struct {
	Type, Version string
	// kind is empty for a version that both sides have.
	kind Kind
	// retired is set for a removed version that the newer side has, but does not pick.
	retired bool
	// Base is the version that Version is compared with, or "" for none.
	// It is taken from the older side, unless BaseIsNewer is set.
	Base        string
	BaseIsNewer bool
}

// Steps pairs the versions of a type. A version that both sides pick is compared with itself,
// and a new one with the version that its users come from.
func Steps(name string, from, to Versions) []Step {
	var steps []Step
	dropped, added := without(from.Picked, to.Picked), without(to.Picked, from.Picked)
	for _, version := range to.Picked {
		step := Step{Type: name, Version: version, Base: version}
		switch {
		case len(from.Have) == 0:
			step.kind, step.Base = resourceAdded, ""
		case has(added, version):
			step.kind = versionAdded
			step.Base, step.BaseIsNewer = base(version, dropped, from, to)
		}
		steps = append(steps, step)
	}
	for _, version := range dropped {
		switch {
		case len(to.Have) == 0:
			steps = append(steps, Step{Type: name, Version: version, kind: resourceRemoved})
		// Between two spec trees, a version that merely gave way to a newer one has not been removed.
		case from.Shipped || !has(to.Have, version) || len(added) == 0:
			steps = append(steps, Step{Type: name, Version: version, kind: versionRemoved,
				retired: has(to.Have, version)})
		}
	}
	return steps
}

// base returns the picked version before a new one that has the same stability. Failing that it returns
// the version that a provider has had or that the new one replaces, and then an earlier one that is not picked.
func base(version string, dropped []string, from, to Versions) (base string, isNewer bool) {
	if base = previous(version, slices.Concat(from.Picked, to.Picked)); base != "" {
		return base, has(to.Picked, base)
	}
	if from.Shipped && len(from.Picked) > 0 {
		base = slices.MaxFunc(from.Picked, apiversion.Prefer)
		return base, has(to.Picked, base)
	}
	if len(dropped) > 0 {
		return slices.MaxFunc(dropped, apiversion.Prefer), false
	}
	base = previous(version, slices.Concat(from.Have, to.Have))
	return base, has(to.Have, base)
}

func previous(version string, candidates []string) (best string) {
	for _, c := range candidates {
		if apiversion.Stable(c) == apiversion.Stable(version) && apiversion.Compare(c, version) < 0 &&
			(best == "" || apiversion.Compare(c, best) > 0) {
			best = c
		}
	}
	return best
}

// Needs reports whether the step reads a version of its type on the newer side, or on the older one.
func (s Step) Needs(version string, newer bool) bool {
	return s.Base != "" && (newer && strings.EqualFold(version, s.Version) ||
		newer == s.BaseIsNewer && strings.EqualFold(version, s.Base))
}

func has(list []string, s string) bool {
	return slices.ContainsFunc(list, func(item string) bool { return strings.EqualFold(item, s) })
}

// without returns the items of a list that another lacks, in any letter case.
func without(list, other []string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(s string) bool { return has(other, s) })
}
