package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	md "github.com/azmend/azmend/generator/internal/render/markdown"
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
		return u.Changes[0].Severity.Rank()
	}
	slices.SortFunc(all, func(a, b Upgrade) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a.Type, b.Type)) })
	return all
}

const upgradesTitle = "Types that could move, with sync --upgrade"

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

// shown returns the changes that text and Markdown have room for, and a note on the others or "".
// A destructive change is never left out.
func (u Upgrade) shown() (changes []Change, note string) {
	most := max(5, countOf(u.Changes, Destructive))
	if len(u.Changes) <= most+1 {
		return u.Changes, ""
	}
	return u.Changes[:most], fmt.Sprintf("and %d more", len(u.Changes)-most)
}

// limits words what a change is limited to, among the new versions and inside one.
func (u Upgrade) limits(c Change) (text string) {
	if len(u.To) > 1 {
		text = "; in " + c.APIVersion
	}
	return text + prefixed("; only ", abridge(c.Only)) + prefixed("; at ", c.Template)
}

func (r *Result) upgradesText(line func(format string, args ...any)) {
	if len(r.Upgrades) == 0 {
		return
	}
	line("%s (%d)", upgradesTitle, len(r.Upgrades))
	for _, u := range r.Upgrades {
		line("  %s  %s", u.Type, u.move())
		changes, note := u.shown()
		for _, c := range changes {
			line("    %s: %s%s%s", c.Severity, c.Detail, prefixed("  ", c.Path), u.limits(c))
		}
		if note != "" {
			line("    %s", note)
		}
	}
	line("")
}

// upgradesSection counts the changes of every type before it lists any, so that a long list crowds out no type.
func (r *Result) upgradesSection() []md.Section {
	if len(r.Upgrades) == 0 {
		return nil
	}
	types := md.Section{Head: fmt.Sprintf("## %s (%d)\n\nNone of this is part of the changes above.\n\n", upgradesTitle, len(r.Upgrades)), Omitted: omitted("type")}
	details := md.Section{Open: "### What would change\n\n", Omitted: omitted("change")}
	for _, u := range r.Upgrades {
		types.Blocks = append(types.Blocks, md.Block{Text: fmt.Sprintf("- %s %s\n", md.Code(u.Type), md.Text(u.move()))})
		changes, note := u.shown()
		if len(changes) == 0 {
			continue
		}
		text := fmt.Sprintf("- %s\n", md.Code(u.Type))
		for _, c := range changes {
			text += fmt.Sprintf("  - %s: **%s**%s%s\n", c.Severity, md.Text(c.Detail), prefixed(" ", md.Code(c.Path)), md.Text(u.limits(c)))
		}
		if note != "" {
			text += "  - " + note + "\n"
		}
		details.Blocks = append(details.Blocks, md.Block{Text: text, Items: len(u.Changes)})
	}
	return []md.Section{types, details}
}
