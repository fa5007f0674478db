package generator

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/apiversion"
	"github.com/azmend/azmend/metadata"
)

func allCatalogEntries(t *testing.T) []*override.Entry {
	t.Helper()
	return slices.Concat(slices.Collect(maps.Values(catalogEntries(t)))...)
}

// claimsReplace reports whether a claim can make a plan delete the resource.
func claimsReplace(c *override.Claim) bool {
	return c.Kind == metadata.FactForceNew && !c.Disabled ||
		c.Key == override.KeyUpdate && c.Setting == string(metadata.VerbNone) ||
		c.Key == override.KeyUnpatchable && c.Setting == string(metadata.UnpatchableReplace)
}

// The rule is the one of docs/catalog.md.
func TestCatalogKeepsTheEvidenceRule(t *testing.T) {
	entries, holdsData := allCatalogEntries(t), map[string]bool{}
	for _, e := range entries {
		if slices.ContainsFunc(e.Claims, func(c *override.Claim) bool { return c.Kind == metadata.FactHoldsData }) {
			holdsData[strings.ToLower(e.Resource)] = true
		}
	}
	for _, e := range entries {
		if e.Evidence == "" {
			t.Errorf("%s: the entry has no grade", e.Pos)
		}
		data, weakest := holdsData[strings.ToLower(e.Resource)], override.Spec
		if data {
			weakest = override.Statement
		}
		for _, c := range e.Claims {
			if !claimsReplace(c) {
				continue
			}
			if slices.Index(override.Grades, e.Evidence) > slices.Index(override.Grades, weakest) {
				t.Errorf("%s: %s %s replaces %s on the grade %s, and needs at least %s", c.Pos, c.Key, c.Path, e.Resource, e.Evidence, weakest)
			}
			if data && c.When == metadata.WhenDecreases {
				t.Errorf("%s: %s holds data, so a smaller %s must be refused", c.Pos, e.Resource, c.Path)
			}
		}
	}
}

// requireLastingRefusals checks, on the types that hold data, that a change which the catalog refuses in one version
// does not replace in a later one on the spec's annotation alone. A NetApp volume's security style is the one exception:
// only the annotation makes a PUT go on carrying a dropped value, and one that left the style out would ask for the default.
func requireLastingRefusals(t *testing.T, resources []*resolve.Resource) {
	type property struct{ resource, path string }
	excepted := property{"microsoft.netapp/netappaccounts/capacitypools/volumes", "properties.securityStyle"}
	refusedFrom := map[property]string{}
	for _, r := range resources {
		for _, f := range r.Behavior.Facts {
			at := property{strings.ToLower(r.Type), f.Path}
			if from, has := refusedFrom[at]; f.Claim != nil && f.Kind == metadata.FactRefuse && (!has || apiversion.Compare(r.Version, from) < 0) {
				refusedFrom[at] = r.Version
			}
		}
	}
	for _, r := range resources {
		if !slices.ContainsFunc(r.Behavior.Facts, func(f resolve.Fact) bool { return f.Kind == metadata.FactHoldsData }) {
			continue
		}
		for _, f := range r.Behavior.Facts {
			at := property{strings.ToLower(r.Type), f.Path}
			from, has := refusedFrom[at]
			if has && at != excepted && f.Kind == metadata.FactForceNew && f.Source == metadata.SourceSpec && apiversion.Compare(from, r.Version) < 0 {
				t.Errorf("%s: a change of %s is refused in %s, and replaces in %s", r.Type, f.Path, from, r.Version)
			}
		}
	}
}
