package patch

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/metadata"
)

// flagged names the rules of openapi-diff that a proposal meets, given the fixes of sources that make it. Upstream
// compares a changed API version with the published one by that tool, which ignores x-ms-mutability and x-ms-secret.
func flagged(pr proposal, inSources []*traced) string {
	fix, was := *pr.finding.Fix, cmp.Or(pr.property.Constraints, &metadata.Constraints{})
	var rules []string
	meets := func(rule string, met bool) {
		if met {
			rules = append(rules, rule)
		}
	}
	switch fix.Key {
	case findings.KeyMutability:
	case findings.KeySecret:
		meets("1023 TypeFormatChanged", inSources != nil) // @secret also gives the format "password".
	case findings.KeyDefault:
		meets("1027 DefaultValueChanged", true)
	case findings.KeyType:
		meets("1023 TypeFormatChanged", was.Format != "")
		meets("1026 TypeChanged", true)
	case findings.KeyEnum:
		values := findings.EnumValues(fix.Value)
		meets("1019 RemovedEnumValue", values != nil && !within(was.Enum, values))
		meets("1020 AddedEnumValue", was.Enum != nil && !within(values, was.Enum))
	case findings.KeyReadOnly:
		meets("1029 ReadonlyPropertyChanged", true)
	case findings.KeyRequired:
		meets("1034 AddedRequiredProperty", fix.Value == "true")
	default:
		meets("1036 ConstraintChanged (or 1024 or 1037, for a stronger or a weaker one)", true)
	}
	meets("1033 RemovedProperty", slices.ContainsFunc(inSources, func(t *traced) bool { return t.leaves() != nil }))
	return strings.Join(rules, ", ")
}

func within(some, all []string) bool {
	return !slices.ContainsFunc(some, func(value string) bool { return !slices.Contains(all, value) })
}
