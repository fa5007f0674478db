package findings

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/metadata"
)

// setOf returns the set that the facts of one claim form at the first of its paths.
func setOf(facts []resolve.Fact) effect.Set {
	return effect.Sets((&resolve.Behavior{Facts: facts}).Metadata().Facts)[0]
}

// cancel returns the override that takes back one claim of the catalog and nothing else. There is none
// for a claim of the user's, which is corrected where it stands, or where a plan would then destroy more.
func (p *Pass) cancel(claim *override.Claim) *Draft {
	switch {
	case claim.Entry.Layer != override.Catalog || p.rule.AboutOverride:
		return nil
	case claim.Key == override.KeyUpdate && p.Baseline.Update.Verb != metadata.VerbNone:
		return p.draft(claim.Key, p.Baseline.Update.Verb)
	case claim.Kind != metadata.FactForceNew && claim.Kind != metadata.FactRefuse:
		return nil
	}
	s := setOf(p.Uses[slices.IndexFunc(p.Uses, func(use resolve.Use) bool { return use.Claim == claim })].Facts)
	item := map[string]any{"path": claim.Path, "enabled": false}
	for key, values := range map[string][]metadata.JSON{"from": s.Froms, "to": s.Tos, "item": s.Items, "if": {s.If}} {
		if len(values) > 1 {
			item[key] = values
		} else if len(values) == 1 && values[0] != "" {
			item[key] = values[0]
		}
	}
	if s.When != "" {
		item["when"] = s.When
	}
	return p.draft(claim.Key, []any{item})
}
