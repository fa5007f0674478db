package findings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// dismissed returns the rule that a claim dismisses or reviews. It is nil for any other claim, and for an unknown name.
func dismissed(c *override.Claim) *Rule {
	for _, rule := range Rules {
		if c.AboutReport() && strings.EqualFold(rule.Name, c.Setting) {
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
			if c.AboutReport() && dismissed(c) == nil {
				message := fmt.Sprintf("the report has no rule %q%s", c.Setting, prose.Hint(c.Setting, names))
				misses = append(misses, resolve.Miss{Entry: e, Pos: c.Pos, Path: c.Path, Message: message})
			}
		}
	}
	return misses
}

// DismissesStale reports whether an entry only dismisses stale overrides.
// It then names what the specs lack, and so need not fit them.
func DismissesStale(e *override.Entry) bool {
	return !slices.ContainsFunc(e.Claims, func(c *override.Claim) bool { return dismissed(c) != staleOverride })
}

// Dismiss takes out of some findings the sites that an override dismisses or rejects, and drops those that have none
// left. It marks those that a review accepts. Each site comes back as a finding of its own, for Merge to join.
// It heeds the claims of the resources, and for what shows in no resource those of some entries.
func Dismiss(all []Finding, resources []*resolve.Resource, entries []*override.Entry) []Finding {
	type resource struct{ typ, version, template string }
	claims := map[resource][]*override.Claim{}
	for _, r := range resources {
		for _, use := range r.Uses {
			if key := (resource{r.Type, r.Version, r.Template}); use.Claim.AboutReport() {
				claims[key] = append(claims[key], use.Claim)
			}
		}
	}
	verdict := func(f *Finding, at Site) *override.Claim {
		among := claims[resource{f.Type, at.Version, at.Template}]
		if f.Rule == staleOverride { // It may show in versions that are not selected, or in none.
			among = claimsOn(entries, f.Type, at.Version)
		}
		// A guess that the user's own file puts in force stays in sight: a dismissal would not stop it deciding plans.
		ownGuess := f.Status() == Mended && f.Confidence != Confirmed && !f.Override.InCatalog
		for _, c := range among {
			if c.Path != f.Path || dismissed(c) != f.Rule {
				continue
			}
			if c.Key == override.KeyDismiss && !ownGuess || c.Key == override.KeyReview && reviews(c.Entry, f) {
				return c
			}
		}
		return nil
	}
	kept := slices.Grow([]Finding(nil), len(all))
	keep := func(f Finding, c *override.Claim) {
		if c == nil {
			kept = append(kept, f)
		} else if c.Key == override.KeyReview && c.Entry.Review.Decision == override.Accepted {
			f.AcceptedBy, f.Draft = c.Entry.Pos, nil
			kept = append(kept, f)
		}
	}
	for _, f := range all {
		if len(f.Sites) == 0 {
			keep(f, verdict(&f, Site{}))
		}
		for _, site := range f.Sites {
			f.Sites = []Site{site}
			keep(f, verdict(&f, site))
		}
	}
	return kept
}

// reviews tells the finding of an entry's review from the others of its rule and path. An entry with a name also
// selects the template that takes any name, whose finding is another.
func reviews(e *override.Entry, f *Finding) bool {
	return e.Review.Summary == strings.TrimSpace(f.Summary) &&
		(f.Draft == nil || strings.EqualFold(f.Draft.Name, e.Name))
}

// claimsOn returns the claims of the entries of a type that hold in a version, or in any if that is "".
func claimsOn(entries []*override.Entry, typeName, version string) (claims []*override.Claim) {
	for _, e := range entries {
		if strings.EqualFold(e.Resource, typeName) && (version == "" || e.Versions.Contains(version)) {
			claims = append(claims, e.Claims...)
		}
	}
	return claims
}
