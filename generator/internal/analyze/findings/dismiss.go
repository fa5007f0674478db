package findings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/nearest"
)

// dismissed returns the rule that a claim dismisses. It is nil for any other claim, and for an unknown name.
func dismissed(c *override.Claim) *Rule {
	for _, rule := range Rules {
		if c.Key == override.KeyDismiss && strings.EqualFold(rule.Name, c.Setting) {
			return rule
		}
	}
	return nil
}

// UnknownRules returns a miss for each claim that dismisses a rule which does not exist.
func UnknownRules(entries []*override.Entry) (misses []resolve.Miss) {
	var names []string
	for _, rule := range Rules {
		names = append(names, rule.Name)
	}
	for _, e := range entries {
		for _, c := range e.Claims {
			if c.Key == override.KeyDismiss && dismissed(c) == nil {
				message := fmt.Sprintf("the report has no rule %q%s", c.Setting, nearest.Hint(c.Setting, names))
				misses = append(misses, resolve.Miss{Entry: e, Pos: c.Pos, Path: c.Path, Message: message})
			}
		}
	}
	return misses
}

// DismissesStale reports whether an entry only dismisses stale overrides. It then names what the specs lack, and so need not fit them.
func DismissesStale(e *override.Entry) bool {
	return !slices.ContainsFunc(e.Claims, func(c *override.Claim) bool { return dismissed(c) != staleOverride })
}

// Dismiss takes out of some findings the sites that an override dismisses, and drops those that have none left.
// It heeds the claims of the resources, and for what shows in no resource those of some entries.
func Dismiss(all []Finding, resources []*resolve.Resource, entries []*override.Entry) []Finding {
	type subject struct {
		rule                         *Rule
		typ, path, version, template string
	}
	gone := map[subject]bool{}
	for _, r := range resources {
		for _, use := range r.Uses {
			if rule := dismissed(use.Claim); rule != nil {
				gone[subject{rule, r.Type, use.Claim.Path, r.Version, r.Template}] = true
			}
		}
	}
	// A stale override may show in versions that are not selected, or in none.
	stale := func(f *Finding, version string) bool {
		return f.Rule == staleOverride && slices.ContainsFunc(entries, func(e *override.Entry) bool {
			return strings.EqualFold(e.Resource, f.Type) && (version == "" || e.Versions.Contains(version)) &&
				slices.ContainsFunc(e.Claims, func(c *override.Claim) bool { return dismissed(c) == f.Rule && c.Path == f.Path })
		})
	}
	kept := slices.Grow([]Finding(nil), len(all))
	for _, f := range all {
		sites := slices.DeleteFunc(slices.Clone(f.Sites), func(s Site) bool {
			return gone[subject{f.Rule, f.Type, f.Path, s.Version, s.Template}] || stale(&f, s.Version)
		})
		if len(sites) > 0 || len(f.Sites) == 0 && !stale(&f, "") {
			f.Sites = sites
			kept = append(kept, f)
		}
	}
	return kept
}
