package specs

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/apiversion"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/typed"
)

// setSnakeNames names the types. Where several would have one name, the oldest keeps it, so that no new type
// renames another. The others have their own spelled out, with every word as the type has it.
func (x *Index) setSnakeNames() {
	namesakes := map[string][]*Type{}
	for _, t := range x.Types {
		t.SnakeName = typed.ResourceName(t.spelled())
		namesakes[t.SnakeName] = append(namesakes[t.SnakeName], t)
	}
	older := func(a, b *Type) int { return apiversion.Compare(a.Entries[0].Version, b.Entries[0].Version) }
	for _, t := range x.Types {
		if slices.MinFunc(namesakes[t.SnakeName], older) == t {
			continue
		}
		namespace, levels, _ := strings.Cut(t.Name, "/")
		t.SnakeName = typed.ServiceName(namespace) + "_" + typed.Terraform.Spell(levels)
		if namesakes[t.SnakeName] != nil {
			t.SnakeName = typed.Terraform.Spell(t.Name)
		}
	}
}

// spelled returns the type's name with the capitals that the parameters of its oldest template have, where the name
// lacks them: resourcegroups/{resourceGroupName} is resourceGroups.
func (t *Type) spelled() string {
	levels := strings.Split(t.Name, "/")
	id, _ := armid.Parse(t.Entries[0].Template)
	for i := 1; i < len(levels) && 2*i-1 < len(id.Rest); i++ {
		parameter := strings.TrimSuffix(strings.Trim(id.Rest[2*i-1], "{}"), "Name")
		if rest, ok := strings.CutPrefix(levels[i], strings.ToLower(parameter)); ok {
			levels[i] = parameter + rest
		}
	}
	return strings.Join(levels, "/")
}
