package findings

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/metadata"
)

// toLiveDefault is for a setting whose GET tells its default, as a defaultValue beside a value.
func toLiveDefault(p *Pass, properties *specs.Property) *reset {
	for _, member := range writable(properties) {
		if member.Name == "" {
			continue
		}
		source := "default" + strings.ToUpper(member.Name[:1]) + member.Name[1:]
		if p.returns(source) && !slices.Contains(writable(properties), properties.Object.Property(source)) {
			return &reset{confidence: High, fromLive: map[string]string{member.Name: source},
				evidence: fmt.Sprintf("A GET returns the read-only %s, which can be sent as %s.", source, member.Name)}
		}
	}
	return nil
}

var (
	switches = prose.Phrases("state, status, enabled")
	// safeguards are mostly on from the start, and turning one off is no way to undo a setting.
	safeguards = prose.Phrases("encryption, backup")
)

// switchedOff is for a feature with a main switch: one that is called just that, or else the only one that is required.
func switchedOff(p *Pass, properties *specs.Property) *reset {
	members := writable(properties)
	main := slices.DeleteFunc(slices.Clone(members), func(member *specs.Property) bool {
		words := prose.Words(member.Name)
		plain := len(words) == 1 || len(words) == 2 && words[0] == "is"
		return !switches.Ends(words) || offValue(member) == "" || !plain && !member.Required && len(members) > 1
	})
	if len(main) != 1 || p.Names != nil && safeguards.In(prose.Words(path.Base(p.Type))) {
		return nil
	}
	name, value := main[0].Name, offValue(main[0])
	evidence := fmt.Sprintf("%s looks like its main switch, and %s turns that off. "+
		"Check that a new parent starts that way.", name, value)
	if initial := shapes.Default(main[0]); initial != "" {
		value, evidence = initial, fmt.Sprintf("%s looks like its main switch, and has the default %s.", name, initial)
	}
	return &reset{Medium, evidence, map[string]json.RawMessage{name: json.RawMessage(value)}, map[string]string{}}
}

func offValue(p *specs.Property) metadata.JSON {
	if p.Kind == metadata.KindBoolean && shapes.Check(p, "false") == nil {
		return "false"
	}
	if p.Constraints != nil {
		for _, value := range p.Constraints.Enum {
			off := metadata.JSON(`"` + value + `"`)
			if (strings.EqualFold(value, "disabled") || strings.EqualFold(value, "off")) &&
				shapes.Check(p, off) == nil {
				return off
			}
		}
	}
	return ""
}

// emptied is for a resource that holds nothing but collections and values with a default.
func emptied(p *Pass, properties *specs.Property) *reset {
	r := &reset{Medium, "Its properties are a map, which an empty one clears.", map[string]json.RawMessage{},
		map[string]string{}}
	if properties.Object == nil && properties.Elem != nil && p.Put != nil {
		return r
	}
	for _, member := range writable(properties) {
		value := shapes.Default(member)
		if value == "" && member.Kind == metadata.KindArray && shapes.Check(member, "[]") == nil {
			value = "[]"
		}
		if value == "" || member.Object != nil || member.Elem != nil && value != "[]" {
			return nil
		}
		r.values[member.Name] = json.RawMessage(value)
	}
	if len(r.values) == 0 {
		return nil
	}
	r.confidence, r.evidence = Low, "Each of its properties has a default or is a list, so all can be put back."
	return r
}
