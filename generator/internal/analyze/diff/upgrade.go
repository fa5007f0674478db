package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/apiversion"
)

// An Upgrade is a move to newer API versions that a type's pin holds back.
type Upgrade struct {
	Type string `json:"type"`
	// From lists the pinned versions, and To those that an upgrade would add.
	From []string `json:"from"`
	To   []string `json:"to"`
	// Changes are in the order that Arrange gives. Unknown is set when they could not be worked out.
	Changes []Change `json:"changes"`
	Unknown bool     `json:"unknown,omitempty"`
}

// Upgrades gives each upgrade the changes of its type, if those are known, and puts the worst first.
func Upgrades(all []Upgrade, changes []Change, known bool) []Upgrade {
	byType := map[string][]Change{}
	for _, c := range Arrange(changes) {
		if c.Kind != versionAdded {
			byType[c.Type] = append(byType[c.Type], c)
		}
	}
	for i, u := range all {
		all[i].Changes, all[i].Unknown = append([]Change{}, byType[u.Type]...), !known
	}
	rank := func(u Upgrade) int {
		if len(u.Changes) == 0 {
			return len(Severities)
		}
		return severityRank(u.Changes[0].Severity)
	}
	slices.SortFunc(all, func(a, b Upgrade) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a.Type, b.Type)) })
	return all
}

// upgradeSections counts the changes of every type before it lists any, so that a long list crowds out no type.
func upgradeSections(upgrades []Upgrade) []section {
	types := section{title: "Types that could move, with sync --upgrade", count: len(upgrades), thing: "type"}
	details := section{title: "What those moves would change, none of which is counted above", thing: "change"}
	for _, u := range upgrades {
		types.entries = append(types.entries, entry{line: line{typeName: u.Type, text: u.move(), count: 1}})
		var lines []line
		for _, c := range u.Changes {
			l := line{bold: c.Severity + ": " + c.Detail, path: c.Path, count: 1}
			if c.PreviousVersion = ""; len(u.To) > 1 || c.Only != nil || c.Template != "" {
				l.text = "(" + where([]Change{c}) + ")"
			}
			lines = append(lines, l)
		}
		if details.count += len(lines); lines != nil {
			shown := cut(lines, max(5, countOf(u.Changes, Destructive)))
			details.entries = append(details.entries, entry{line{typeName: u.Type}, shown})
		}
	}
	return []section{types, details}
}

// move words the versions, and how much changes between them.
func (u Upgrade) move() string {
	var counts []string
	for _, severity := range Severities {
		if n := countOf(u.Changes, severity); n > 0 {
			counts = append(counts, fmt.Sprint(n, " ", severity))
		}
	}
	outcome := cmp.Or(strings.Join(counts, ", "), "no changes")
	if u.Unknown {
		outcome = "changes unknown, since the upgrade would fail"
	}
	from := "none"
	if len(u.From) > 0 {
		from = slices.MaxFunc(u.From, apiversion.Prefer)
	}
	return fmt.Sprintf("%s → %s: %s", from, abridge(u.To), outcome)
}
