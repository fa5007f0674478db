package generator

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/diff"
)

// Upgradable returns the types whose pins hold them back from newer API versions, those with the worst changes first.
// Only ChangesSince looks for any. Write shows what a move would change; List, Count and Empty leave that out.
func (c *Changes) Upgradable() (types []string) {
	for _, u := range c.result.Upgrades {
		types = append(types, u.Type)
	}
	return types
}

// upgrades compares the project's side with the one that an upgrade would give it.
// A fault is only a warning, since it lies in versions that the project does not use.
func (p *Project) upgrades(pinned side) []diff.Upgrade {
	unpinned := p.selection.Unpinned()
	from, to := side{types: map[string]sideType{}, load: pinned.load}, side{types: map[string]sideType{}, load: pinned.load}
	var all []diff.Upgrade
	for key, t := range pinned.types {
		added := slices.DeleteFunc(unpinned.Among(t.name, t.Have), func(version string) bool { return slices.Contains(t.Picked, version) })
		if len(added) > 0 {
			all = append(all, diff.Upgrade{Type: t.name, From: t.Picked, To: added})
			from.types[key] = t
			t.Picked = slices.Concat(t.Picked, added)
			to.types[key] = t
		}
	}
	if all == nil {
		return nil
	}
	var c comparison
	err := unpinned.Readable(p.index)
	if err == nil {
		c, err = compare(p.ctx, from, to, p.config.stage("comparing upgrades"))
	}
	if err != nil && p.ctx.Err() == nil {
		p.config.Warn(fmt.Sprintf("an upgrade would fail: %v", err))
	}
	return diff.Upgrades(all, c.changes, err == nil)
}
