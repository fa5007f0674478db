package resolve

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/metadata"
)

// Name returns the name that a typed provider gives a resource. The entries are those of its type, weakest first.
// No name depends on what is selected.
//
// Where one version of a type has several templates, each has what tells it from the others after the type's name:
// web_site_config_appsettings, authorization_policy_definition_at_management_group.
func Name(index *specs.Index, e specs.Entry, entries []*override.Entry) string {
	t := index.Type(e.Type)
	name, whole := t.SnakeName, ""
	id, _ := armid.Parse(e.Template)
	for _, entry := range entries {
		for _, c := range entry.Claims {
			switch {
			case c.Kind != metadata.FactName || c.Path != "" || !entry.Versions.Contains(e.Version):
			case entry.Scope == "" && entry.Name == "":
				name = metadata.Payload[string](c.Given)
			case (entry.Scope == "" || string(entry.Scope) == id.ScopeKind()) &&
				(entry.Name == "" || strings.EqualFold(entry.Name, path.Base(e.Template))):
				whole = metadata.Payload[string](c.Given)
			}
		}
	}
	var all []armid.ID
	own := 0
	for _, other := range t.Entries {
		if other.Version == e.Version {
			if other.Template == e.Template {
				own = len(all)
			}
			id, _ := armid.Parse(other.Template)
			all = append(all, id)
		}
	}
	suffix, same := distinction(all[own], all), 1
	for _, earlier := range all[:own] {
		if distinction(earlier, all) == suffix {
			same++
		}
	}
	if same > 1 {
		suffix += fmt.Sprint("_", same)
	}
	return cmp.Or(whole, name+suffix)
}

// scopes are the kinds of scope, the most usual first. The empty one is any.
var scopes = []string{"", "resourceGroup", "subscription", "managementGroup", "tenant"}

// distinction returns the words for the fixed names and the scope in which a template differs from some others.
func distinction(id armid.ID, all []armid.ID) (suffix string) {
	for i, segment := range id.Rest {
		differs := func(other armid.ID) bool {
			return i >= len(other.Rest) || !strings.EqualFold(other.Rest[i], segment)
		}
		if i%2 == 1 && !armid.IsParameter(segment) && slices.ContainsFunc(all, differs) {
			suffix += "_" + typed.Terraform.Spell(segment)
		}
	}
	usual := slices.IndexFunc(scopes, func(kind string) bool {
		return slices.ContainsFunc(all, func(other armid.ID) bool { return other.ScopeKind() == kind })
	})
	kind := id.ScopeKind()
	if len(all) == 1 || usual >= 0 && scopes[usual] == kind {
		return suffix
	}
	if scope, ok := armid.Parse(strings.Join(id.Scope, "/")); ok && kind == "resource" &&
		!armid.IsParameter(scope.Type()) {
		kind = typed.ResourceName(scope.Type())
	}
	return suffix + "_at_" + typed.Terraform.Spell(kind)
}
