package generator

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator/internal/read/override"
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
	for _, e := range asWritten(allCatalogEntries(t)) {
		if e.Evidence == "" {
			t.Errorf("%s: the entry has no grade", e.Pos)
		}
		onlyJudgesData := len(e.Claims) == 1 && hasKey(e, "holdsData")
		if len(e.Links) == 0 && !onlyJudgesData {
			t.Errorf("%s: the entry has no link", e.Pos)
		}
		weak := slices.Index(override.Grades, e.Evidence) > slices.Index(override.Grades, override.Spec)
		if weak && slices.ContainsFunc(e.Claims, claimsReplace) {
			t.Errorf("%s: the entry replaces on the grade %s, and needs at least %s", e.Pos, e.Evidence, override.Spec)
		}
	}
}

var otherTools = regexp.MustCompile(`(?i)\b(ansible|azurerm|azapi|azure.native|pulumi|terraform|opentofu|bicep|` +
	`crossplane|service operator|ASO|(an)?other (provider|tool)s?)\b`)

// A provider's user reads a reason in a plan. What other tools do belongs in the links.
func TestCatalogReasonsAreForUsers(t *testing.T) {
	for _, e := range asWritten(allCatalogEntries(t)) {
		if !strings.HasSuffix(e.Reason, ".") {
			t.Errorf("%s: the reason is not in full sentences", e.Pos)
		}
		if tool := otherTools.FindString(e.Reason); tool != "" {
			t.Errorf("%s: the reason speaks of %s, and should say what the service does", e.Pos, tool)
		}
	}
}
