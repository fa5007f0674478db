// Package namerule holds what is known of Azure from the name of a property alone: how its strings compare, and whether
// they are secret.
package namerule

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/metadata"
)

// A Name is all that a rule knows of a value. The items of an array have its name.
type Name struct {
	// Own is the name of the property or, if IsKey is set, the key of a map. Owner is the name of what holds it.
	Own, Owner string
	IsKey      bool
}

// A Rule is knowledge of Azure that goes by a property's name, and so takes no room in generated code.
// An override cancels a spelling rule with the form Exact, and a secret rule with a Public fact.
type Rule struct {
	// Says words the rule for a property that it applies to.
	Says string
	// Form is that of a spelling rule. Unless Sure is set, another spelling is no drift, but an edit of it is an
	// update.
	Form metadata.Form
	Sure bool

	applies func(Name) bool
}

var spellingRules = []*Rule{
	{Says: "It is a location, so a region's display name is the same value.", Form: metadata.FormLocation, Sure: true,
		applies: func(n Name) bool {
			return strings.EqualFold(n.Own, "location") || n.Own == "locations" || n.Own == "locationName"
		}},
	{Says: "Its name suggests a location, so a region's display name is no drift.", Form: metadata.FormLocation,
		applies: func(n Name) bool { return endsIn(n.Own, "location", "locations", "region", "regions") }},
	{Says: "Azure ignores letter case in such a name, so another case is no drift.", Form: metadata.FormCaseless,
		applies: func(n Name) bool {
			return endsIn(n.Own, "resourceGroup", "resourceGroupName", "vmSize") ||
				n.Own == "type" && n.Owner == "extendedLocation" || n.Owner == "sku"
		}},
	{Says: "It is an identity's type, so None reads back as no identity, and the order of types is no drift.",
		Form:    metadata.FormIdentityType,
		applies: func(n Name) bool { return n.Own == "type" && n.Owner == "identity" }},
}

// SpellingRule returns the rule that says how the strings of a property compare, or nil.
func SpellingRule(n Name) *Rule {
	if n.IsKey {
		return nil
	}
	return first(spellingRules, n)
}

func first(rules []*Rule, n Name) *Rule {
	if i := slices.IndexFunc(rules, func(r *Rule) bool { return r.applies(n) }); i >= 0 {
		return rules[i]
	}
	return nil
}

func endsIn(name string, endings ...string) bool {
	const lower = 'a' - 'A'
	for _, ending := range endings {
		if at := len(name) - len(ending); at >= 0 && name[at]|lower == ending[0]|lower &&
			strings.EqualFold(name[at:], ending) {
			return true
		}
	}
	return false
}
