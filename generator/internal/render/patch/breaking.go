package patch

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/metadata"
)

// The rules of openapi-diff, with which upstream compares a changed API version with the published one.
// It reads neither x-ms-mutability nor x-ms-secret.
const (
	removedEnumValue      = "1019 RemovedEnumValue"
	addedEnumValue        = "1020 AddedEnumValue"
	typeFormatChanged     = "1023 TypeFormatChanged"
	typeChanged           = "1026 TypeChanged"
	defaultValueChanged   = "1027 DefaultValueChanged"
	readonlyChanged       = "1029 ReadonlyPropertyChanged"
	removedProperty       = "1033 RemovedProperty"
	addedRequiredProperty = "1034 AddedRequiredProperty"
	// The check picks among three rules by where it meets the schema.
	constraintChanged = "1036 ConstraintChanged (or 1024 or 1037, for a stronger or a weaker one)"
)

// flagged names the rules that a proposal meets, given the fixes of sources that make it.
func flagged(pr proposal, inSources []*traced) string {
	fix, was := *pr.finding.Fix, pr.property.Constraints
	if was == nil {
		was = &metadata.Constraints{}
	}
	var rules []string
	meets := func(rule string, met bool) {
		if met {
			rules = append(rules, rule)
		}
	}
	switch fix.Key {
	case findings.KeyMutability:
	case findings.KeySecret:
		meets(typeFormatChanged, inSources != nil) // @secret also gives the format "password".
	case findings.KeyDefault:
		meets(defaultValueChanged, true)
	case findings.KeyType:
		meets(typeFormatChanged, was.Format != "")
		meets(typeChanged, true)
	case findings.KeyEnum:
		values := findings.EnumValues(fix.Value)
		meets(removedEnumValue, values != nil && !within(was.Enum, values))
		meets(addedEnumValue, was.Enum != nil && !within(values, was.Enum))
	case findings.KeyReadOnly:
		meets(readonlyChanged, true)
	case findings.KeyRequired:
		meets(addedRequiredProperty, fix.Value == "true")
	default:
		meets(constraintChanged, true)
	}
	meets(removedProperty, slices.ContainsFunc(inSources, func(t *traced) bool { return t.leaves() != nil }))
	return strings.Join(rules, ", ")
}

func within(some, all []string) bool {
	return !slices.ContainsFunc(some, func(value string) bool { return !slices.Contains(all, value) })
}
