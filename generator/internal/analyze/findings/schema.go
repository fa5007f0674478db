package findings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// The keys of a Fix that a patch must tell apart. The others are a schema's bounds and its pattern.
const (
	KeyDefault    = defaultKey
	KeyMutability = mutabilityKey
	KeySecret     = "x-ms-secret"
	KeyType       = "type"
	KeyEnum       = "enum"
	KeyReadOnly   = "readOnly"
	// KeyRequired is true or false for a property, although a spec lists it in the schema around the property.
	KeyRequired = "required"
)

var wrongSchema = &Rule{
	Name: "wrong-schema",
	Doc: "The property's type, bound, pattern or enum is not the service's, " +
		"or it is wrongly required or read-only. An override corrects it.",
	Run: func(p *Pass) { p.judgeCorrections(metadata.FactSchema, wrongKey, "The spec has the same schema.") },
}

// judgeCorrections reports what the overrides of a kind correct, and as obsolete those of which the spec says all.
func (p *Pass) judgeCorrections(kind metadata.FactKind, summary func(fix Fix, was metadata.JSON) string,
	obsolete string) {
	unstatable := func(f resolve.Fact) bool { return Corrections(f) == nil }
	for use := range p.inForce() {
		if c := use.Claim; c.Kind == kind && !c.Disabled && !p.confirmCorrections(use, summary) &&
			!slices.ContainsFunc(use.Facts, unstatable) && !p.correctsWeaker(c) {
			asObsolete := *p
			asObsolete.rule = obsoleteOverride
			asObsolete.confirm(use.Facts[0].Place.Pos, c, Finding{Path: c.Path, Summary: obsolete})
			p.found = asObsolete.found
		}
	}
}

func wrongKey(fix Fix, was metadata.JSON) string {
	switch {
	case fix.Key == KeyRequired:
		return map[metadata.JSON]string{"true": "It is required.", "false": "It is optional."}[fix.Value]
	case fix.Key == KeyReadOnly:
		return map[metadata.JSON]string{"true": "It is read-only.", "false": "It is writable."}[fix.Value]
	case fix.Value == "":
		return fmt.Sprintf("It has no fixed %s.", fix.Key)
	case was == "" || fix.Key == KeyEnum:
		return fmt.Sprintf("Its %s is %s.", fix.Key, fix.Value)
	}
	return fmt.Sprintf("Its %s is %s, not %s.", fix.Key, fix.Value, was)
}

// correctsWeaker reports whether a claim replaces one of a weaker layer, and so matters whatever the spec says.
func (p *Pass) correctsWeaker(c *override.Claim) bool {
	return slices.ContainsFunc(p.Uses, func(other resolve.Use) bool {
		return other.Claim.Key == c.Key && other.Claim.Path == c.Path && other.Claim.Entry.Layer < c.Entry.Layer
	})
}

// confirmCorrections reports each fix that the facts of a use have and the spec lacks. It returns whether it did.
func (p *Pass) confirmCorrections(use resolve.Use, summary func(fix Fix, was metadata.JSON) string) (differs bool) {
	for _, f := range use.Facts {
		places := specs.Root(p.Body()).Find(f.Path)
		for _, fix := range Corrections(f) {
			// An override holds in every variant that has its path, so the spec must too.
			if i := slices.IndexFunc(places, func(at *specs.Place) bool { return !fix.HoldsFor(at.Property) }); i >= 0 {
				p.confirm(places[i].Pos, use.Claim,
					Finding{Path: f.Path, Summary: summary(fix, stated(places[i].Property, fix.Key)), Fix: &fix})
				differs = true
			}
		}
	}
	return differs
}

// Corrections returns the fixes that would state a fact about a schema or a secret, sorted by key.
// Other facts have none.
func Corrections(f resolve.Fact) (fixes []Fix) {
	if f.Kind == metadata.FactSecret && f.If == "" && f.Place.Name != "" {
		return []Fix{{Key: KeySecret, Value: "true"}}
	}
	if f.Kind != metadata.FactSchema {
		return nil
	}
	keys := jsonvalue.AsObject(jsonvalue.Decode(f.Value))
	for _, key := range jsonvalue.Names(keys) {
		fix := Fix{Key: key}
		if value := keys[key]; key == KeyEnum && value != nil {
			fix.Value = typedEnum(jsonvalue.AsArray(value),
				cmp.Or(keys[KeyType], any(string(f.Place.Kind))) == "string")
		} else if value != nil && (key != KeyType || value != "any") {
			fix.Value = metadata.JSON(jsonvalue.Encode(value))
		}
		fixes = append(fixes, fix)
	}
	return fixes
}

// typedEnum spells the values of an enum, which a fact holds as texts, as a spec does.
func typedEnum(values []any, ofStrings bool) metadata.JSON {
	for i, value := range values {
		if typed := jsonvalue.Decode(fmt.Sprint(value)); !ofStrings && jsonvalue.IsScalar(typed) {
			values[i] = typed
		}
	}
	return metadata.JSON(jsonvalue.Encode(values))
}

// EnumValues returns the values that a fix gives to an enum, as the constraints of a property hold them.
func EnumValues(list metadata.JSON) (values []string) {
	for _, value := range jsonvalue.AsArray(jsonvalue.Decode(list)) {
		values = append(values, fmt.Sprint(value))
	}
	return values
}

// Corrects reports whether a fix is of what a value is, such as its type or that it is secret.
func (fix Fix) Corrects() bool { return fix.Key != KeyDefault && fix.Key != KeyMutability }

// HoldsFor reports whether a property already says what a correction does.
func (fix Fix) HoldsFor(p *specs.Property) bool {
	was := stated(p, fix.Key)
	if fix.Key == KeyEnum {
		return slices.Equal(slices.Sorted(slices.Values(EnumValues(was))),
			slices.Sorted(slices.Values(EnumValues(fix.Value))))
	}
	if a, b := jsonvalue.Number(was), jsonvalue.Number(fix.Value); a != nil && b != nil {
		return a.Cmp(b) == 0
	}
	return jsonvalue.Identical(jsonvalue.Decode(was), jsonvalue.Decode(fix.Value))
}

// stated returns the value that a property has for the key of a correction, or "".
func stated(p *specs.Property, key string) metadata.JSON {
	c := cmp.Or(p.Constraints, &metadata.Constraints{})
	if bound, ok := map[string]metadata.JSON{
		"minimum": c.Minimum, "maximum": c.Maximum, "minLength": c.MinLength, "maxLength": c.MaxLength,
		"minItems": c.MinItems, "maxItems": c.MaxItems,
	}[key]; ok {
		return bound
	}
	text := jsonvalue.Encode(map[string]any{
		KeyType: p.Kind, "pattern": c.Pattern, KeyEnum: c.Enum, KeyRequired: p.Required, KeyReadOnly: p.ReadOnly,
		KeySecret: p.Secret,
	}[key])
	if text == `""` || text == "null" {
		return ""
	}
	return metadata.JSON(text)
}
